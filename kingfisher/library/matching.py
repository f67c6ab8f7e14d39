"""Finding, in a file that may have changed, the games that were read from it."""

import zlib
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from kingfisher.pdn import Record


class Origin(NamedTuple):
    """A game as its file had it. All but `text` is to tell it from its twins."""

    text: str
    place: int
    copies: int = 0  # of that text in the file, or 0 if that is not known
    rank: int | None = None  # how many of those came before it
    neighbours: Sequence[int] = ()  # the fingerprints of the games before and after


class NewText(NamedTuple):
    text: str
    copies: int | None  # that the file had of it beforehand, if that is known


class Destination(NamedTuple):
    """A moved game follows the one that it was put after, or if that is not found goes `to`."""

    to: int
    after: int | None


def fingerprint(text: str) -> int:
    return zlib.crc32(text.strip().encode(errors="replace"))


class Matcher:
    def __init__(self, records: Sequence[Record]) -> None:
        self._records = records
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, record in enumerate(records):
            self._places[record.text.strip()].append(place)

    def places_of(self, text: str) -> Sequence[int]:
        return self._places.get(text.strip(), ())

    def origin(self, place: int) -> Origin:
        twins = self.places_of(text := self._records[place].text)
        return Origin(text, place, len(twins), bisect_left(twins, place), self._around(place))

    def match(
        self, origins: Mapping[int, Origin], texts: Mapping[int, NewText], deleted: Collection[int]
    ) -> dict[int, int]:
        """Each game's place here, by its key. One with no origin was added, and has none.

        A game that something else has changed is left out. But a save may have been killed or
        cancelled after it wrote the file: then the new texts are found, so that none comes twice.
        """
        fewer = {
            key
            for key, origin in origins.items()
            if len(self.places_of(origin.text)) < max(origin.copies, 1)
        }
        found: dict[int, int] = {}
        taken: set[int] = set()
        claimed = Counter[str]()

        def written(key: int, near: int) -> int | None:
            text, before = texts[key].text.strip(), texts[key].copies or 0
            free = [place for place in self.places_of(text) if place not in taken]
            if not free or len(self.places_of(text)) <= before + claimed[text]:
                return None
            claimed[text] += 1
            return min(free, key=lambda place: abs(place - near))

        def note(key: int, place: int | None) -> None:
            if place is not None:
                found[key] = place
                taken.add(place)

        for key in sorted(fewer & texts.keys()):
            note(key, written(key, origins[key].place))
        edits_are_made = found.keys() == texts.keys() & origins.keys()
        # Where twins have become fewer, one that is left may be the one to keep.
        for key in sorted(origins.keys() - found.keys() - fewer.intersection(deleted)):
            note(key, self._find(origins[key], taken))
        from_file, added = dict(found), sorted(texts.keys() - origins.keys(), reverse=True)
        for key in added:
            if not edits_are_made or texts[key].copies is None:
                return from_file
            note(key, written(key, len(self._records)))
            if key not in found:
                return from_file
        return found

    def _find(self, origin: Origin, taken: Collection[int]) -> int | None:
        twins = self.places_of(origin.text)
        if len(twins) == origin.copies and origin.rank in range(len(twins)):
            place = twins[origin.rank or 0]
            return None if place in taken else place
        likeness = {
            place: sum(map(int.__eq__, self._around(place), origin.neighbours))
            for place in twins
            if place not in taken
        }
        # The twin that has gone may be this one.
        likely = [place for place in likeness if likeness[place] or len(twins) >= origin.copies]
        return max(likely, key=lambda p: (likeness[p], -abs(p - origin.place)), default=None)

    def _around(self, place: int) -> list[int]:
        records, sides = self._records, (place - 1, place + 1)
        return [fingerprint(records[n].text if 0 <= n < len(records) else "") for n in sides]


def reordered(
    count: int,
    places: Mapping[int, int],
    deleted: Collection[int],
    moves: Mapping[int, Destination],
) -> list[int]:
    """The places of `count` games in their new order. `places` are by key, as from `match`."""
    moved = sorted((key for key in moves if key in places), key=lambda key: moves[key].to)
    displaced = {places[key] for key in (*deleted, *moved) if key in places}
    order = [place for place in range(count) if place not in displaced]
    at = -1
    for key in moved:
        to, after = moves[key]
        anchor = None if after is None else places.get(after)
        if order[at : at + 1] == [anchor]:  # This spares a search for each game of a run.
            at += 1
        elif anchor is not None and anchor in order:
            at = order.index(anchor) + 1
        else:
            at = min(to, len(order))
        order.insert(at, places[key])
    return order
