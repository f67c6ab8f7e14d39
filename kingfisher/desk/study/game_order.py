"""Which games a document has and in what order, with Undo and Redo for changes to that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kingfisher.desk.study.facts import ListChange, Rearranged
from kingfisher.desk.study.history import next_serial
from kingfisher.pdn import Record


@dataclass(eq=False, slots=True)
class Entry:
    """One game, wherever it is moved. `place` is its index in the file, if the file has it."""

    record: Record
    place: int | None = None


@dataclass(frozen=True, eq=False)
class Rearrangement:
    """Games are taken from some indexes, and then games are put at others."""

    kind: ListChange
    taken: Mapping[Entry, int]
    put: Mapping[Entry, int]
    undone: bool = False
    serial: int = field(default_factory=next_serial)

    def reversed(self) -> "Rearrangement":
        return replace(self, taken=self.put, put=self.taken, undone=not self.undone)

    def fact(self) -> Rearranged:
        indexes = (self.put or self.taken).values()
        return Rearranged(self.kind, len(indexes), min(indexes) + 1, self.undone)


class Difference(NamedTuple):
    """From the file's list. An added game's place is the one that it would have at the end."""

    added: Mapping[Entry, int]
    deleted: Sequence[int]
    moved: Mapping[Entry, int]  # to its index


class GameOrder:
    def __init__(self, records: Sequence[Record]) -> None:
        self.done: list[Rearrangement] = []
        self.undone: list[Rearrangement] = []
        self.since_saving: list[Rearrangement] = []
        self.entries: list[Entry] = []
        self.rebase(records, {}, 0)

    def mentioned(self) -> set[Entry]:
        """The games that Undo or Redo could touch."""
        changes = (*self.done, *self.undone, *self.since_saving)
        return {entry for change in changes for entry in (*change.taken, *change.put)}

    def make(self, change: Rearrangement) -> Rearrangement:
        self.done.append(change)
        self.undone.clear()
        return self.apply(change)

    def undo(self) -> Rearrangement:
        self.undone.append(self.done.pop())
        return self.apply(self.undone[-1].reversed())

    def redo(self) -> Rearrangement:
        self.done.append(self.undone.pop())
        return self.apply(self.done[-1])

    def apply(self, change: Rearrangement) -> Rearrangement:
        """With no Undo of its own."""
        entries = [e for e in self.entries if e not in change.taken and e not in change.put]
        for entry in sorted(change.put, key=change.put.__getitem__):
            entries.insert(change.put[entry], entry)
        self.entries = entries
        self.since_saving.append(change)
        self._compare()
        return change

    def indexes_of(self, entries: Iterable[Entry]) -> list[int]:
        """Of those that are still there."""
        indexes = {entry: index for index, entry in enumerate(self.entries)}
        return [indexes[entry] for entry in entries if entry in indexes]

    def rebase(self, records: Sequence[Record], places: Mapping[Entry, int], saved: int) -> None:
        """The file now has these games. Changes after the first `saved` are made again on them."""
        for entry in (*self.entries, *self.mentioned()):
            entry.place = None
        known = {place: entry for entry, place in places.items()}
        for place, entry in known.items():
            entry.record, entry.place = records[place], place
        self.entries = [known.get(n) or Entry(record, n) for n, record in enumerate(records)]
        self._in_file, later, self.since_saving = len(records), self.since_saving[saved:], []
        self.difference = Difference({}, [], {})
        for change in later:
            self.apply(change)

    def _compare(self) -> None:
        added = [entry for entry in self.entries if entry.place is None]
        kept = [entry.place for entry in self.entries if entry.place is not None]
        in_order = kept == sorted(kept) and added == self.entries[len(kept) :]
        put = set() if in_order else {entry for change in self.since_saving for entry in change.put}
        self.difference = Difference(
            {entry: place for place, entry in enumerate(added, self._in_file)},
            sorted(set(range(self._in_file)) - set(kept)),
            {entry: index for index, entry in enumerate(self.entries) if entry in put},
        )
