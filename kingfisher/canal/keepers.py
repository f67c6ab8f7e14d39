"""The ten locks, and the animal who keeps each. Off the map, a keeper's rung is the lock's."""

from enum import Enum

from kingfisher.i18n import tr


class Place(Enum):
    """Where each lock lies, from the first to the last. Its value names its pictures."""

    BAKERY = "bakery"
    POND = "pond"
    WILLOW = "willow"
    ORCHARD = "orchard"
    MEADOW = "meadow"
    WINDMILL = "windmill"
    HERON = "heron"
    VILLAGE = "village"
    CASTLE = "castle"
    LIGHTHOUSE = "lighthouse"

    @classmethod
    def nearest(cls, rung: float) -> "Place":
        return list(cls)[min(max(int(rung + 0.5), 1), len(cls)) - 1]

    @property
    def number(self) -> int:
        return list(Place).index(self) + 1

    @property
    def portrait(self) -> str:
        return f"keeper-{self.value}"


def keeper_name(place: Place) -> str:
    return _names(place)[0]


def keeper_in_full(place: Place) -> str:
    return _names(place)[1]


def lock_name(place: Place) -> str:
    return _names(place)[2]


def _names(place: Place) -> tuple[str, str, str]:
    return {
        Place.BAKERY: (tr("Pip"), tr("Pip the mouse"), tr("Bakery Lock")),
        Place.POND: (tr("Dot"), tr("Dot the goose"), tr("Duckling Lock")),
        Place.WILLOW: (tr("Hazel"), tr("Hazel the squirrel"), tr("Willow Lock")),
        Place.ORCHARD: (tr("Russet"), tr("Russet the pig"), tr("Orchard Lock")),
        Place.MEADOW: (tr("Clover"), tr("Clover the sheep"), tr("Meadow Lock")),
        Place.WINDMILL: (tr("Dusty"), tr("Dusty the cat"), tr("Windmill Lock")),
        Place.HERON: (tr("Quill"), tr("Quill the heron"), tr("Heron Lock")),
        Place.VILLAGE: (tr("Penny"), tr("Penny the dog"), tr("Village Lock")),
        Place.CASTLE: (tr("Bruno"), tr("Bruno the bear"), tr("Castle Lock")),
        Place.LIGHTHOUSE: (tr("Skipper"), tr("Skipper the puffin"), tr("Lighthouse Lock")),
    }[place]


def keeper_sentence(place: Place) -> str:
    """What they are like, for somebody who is choosing."""
    return {
        Place.BAKERY: tr("Pip the mouse bakes the cookies, and has only just learned to play."),
        Place.POND: tr("Dot the goose has one eye on her goslings, and misses a lot."),
        Place.WILLOW: tr("Hazel the squirrel is quick, and does not always look first."),
        Place.ORCHARD: tr("Russet the pig gobbles up any cookie that you leave out."),
        Place.MEADOW: tr("Clover the sheep keeps her cookies safe together."),
        Place.WINDMILL: tr("Dusty the cat likes to give one and take two."),
        Place.HERON: tr("Quill the heron waits, and thinks a long way ahead."),
        Place.VILLAGE: tr("Penny the dog plays at the village club every week."),
        Place.CASTLE: tr("Bruno the bear is the champion of the castle."),
        Place.LIGHTHOUSE: tr("Skipper the puffin sees everything. Even a draw is a triumph."),
    }[place]
