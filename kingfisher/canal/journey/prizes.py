"""What stars earn, and which of it the player has put on their boat and their cookies."""

from typing import Annotated

from msgspec import Meta, Struct
from PySide6.QtCore import QObject, Signal

from kingfisher.i18n import tr
from kingfisher.storage.profile import Profile
from kingfisher.ui.boat import TOPPINGS

VERSION = 1
# The stars that each takes, by the name of its picture. They are never spent.
PRIZES = {
    "flag": 3,
    "sprinkles": 8,
    "duckling": 14,
    "bunting": 22,
    "hearts": 32,
    "lantern": 44,
    "balloons": 58,
    "kitten": 74,
    "pearls": 92,
    "rainbow": 112,
}


def prize_words(prize: str) -> tuple[str, str]:
    """Its name, and the news of it."""
    return {
        "flag": (tr("Flag"), tr("A flag for your boat!")),
        "sprinkles": (tr("Sprinkles"), tr("Sprinkles for your cookies!")),
        "duckling": (tr("Duckling"), tr("A duckling for your boat!")),
        "bunting": (tr("Bunting"), tr("Bunting for your boat!")),
        "hearts": (tr("Hearts"), tr("Hearts for your cookies!")),
        "lantern": (tr("Lantern"), tr("A lantern for your boat!")),
        "balloons": (tr("Balloons"), tr("Balloons for your boat!")),
        "kitten": (tr("Kitten"), tr("A kitten for your boat!")),
        "pearls": (tr("Pearls"), tr("Sugar pearls for your cookies!")),
        "rainbow": (tr("Rainbow"), tr("A rainbow for your boat!")),
    }[prize]


def stars_won(stars: int) -> str:
    return tr("You have {count} star.|You have {count} stars.", "", stars).format(count=stars)


class _Stored(Struct):
    stars: Annotated[int, Meta(ge=0, le=10_000)]
    worn: list[str]


class Prizes(QObject):
    """It keeps the count of stars as well, so that the home need not work it out."""

    changed = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._file = profile.json_file("boat.json")
        stored = self._file.load(VERSION, _Stored) or _Stored(0, [])
        self.stars = stored.stars
        self.worn = tuple(prize for prize in self.earned if prize in stored.worn)

    @property
    def earned(self) -> list[str]:
        return [prize for prize, stars in PRIZES.items() if stars <= self.stars]

    def count(self, stars: int) -> list[str]:
        """Returns what is newly earned, which is put on at once."""
        if stars <= self.stars:
            return []
        before, self.stars = len(self.earned), stars
        for prize in (new := self.earned[before:]):
            self._put_on(prize)
        self._store()
        return new

    def toggle(self, prize: str) -> None:
        if prize in self.worn:
            self.worn = tuple(each for each in self.worn if each != prize)
        else:
            self._put_on(prize)
        self._store()

    def _put_on(self, prize: str) -> None:
        """A cookie has room for one topping."""
        kept = (each for each in self.worn if not (prize in TOPPINGS and each in TOPPINGS))
        self.worn = (*kept, prize)

    def _store(self) -> None:
        self._file.save(VERSION, _Stored(self.stars, list(self.worn)))
        self.changed.emit()
