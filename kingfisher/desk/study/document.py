"""The games that are open for study, their edits, and how they differ from their file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from kingfisher.desk.study import grafting
from kingfisher.desk.study.facts import EditKind, ListChange, Rearranged
from kingfisher.desk.study.game_order import Entry, GameOrder, Rearrangement
from kingfisher.desk.study.history import Edit, History
from kingfisher.library import Changes, GameFile, Saved
from kingfisher.library.game_file import only_game, portable_text, renumbered
from kingfisher.library.rereading import Rereading
from kingfisher.pdn import Collection, GameTree, Node, Reading, Record, write_tree
from kingfisher.pdn.typed_run import Run
from kingfisher.rules import START, Move


@dataclass(eq=False)
class _Draft:
    """A game that has been opened. `saved_at` is its latest edit that the file has."""

    reading: Reading
    history: History = field(init=False)
    saved_at: Edit | None = None
    recovered: bool = False
    _written: tuple[Edit | None, str] | None = None

    def __post_init__(self) -> None:
        self.history = History(self.reading.tree)

    @property
    def unsaved(self) -> bool:
        return self.recovered or self.history.latest is not self.saved_at

    @property
    def text(self) -> str:
        if not self._written or self._written[0] is not self.history.latest:
            self._written = self.history.latest, write_tree(self.reading.tree)
        return self._written[1]


class Document:
    """Edits go through its methods, to the selected game or the list. `on_change` hears of each."""

    def __init__(self, file: GameFile, path: Path | None = None) -> None:
        self.file, self.path = file, path
        self.on_change: Callable[[], object] = lambda: None
        self.order = GameOrder(file.records)
        self._drafts: dict[Entry, _Draft] = {}
        self._portable: dict[Entry, str] = {}
        self.select(0)

    @classmethod
    def of_tree(cls, tree: GameTree) -> "Document":
        return cls.pasted(write_tree(tree))

    @classmethod
    def pasted(cls, text: str) -> "Document":
        return cls.of_records(Collection.pasted(text).records)

    @classmethod
    def of_records(cls, records: Sequence[Record]) -> "Document":
        return cls(GameFile(records, [record.text.encode() for record in records]))

    @property
    def reading(self) -> Reading:
        return self._drafts[self._selected].reading

    @property
    def tree(self) -> GameTree:
        return self.reading.tree

    @property
    def count(self) -> int:
        return len(self.order.entries)

    @property
    def place(self) -> int:
        """The selected game's index in `changes()`."""
        return self._place(self._selected)

    @property
    def collection(self) -> Collection:
        """The games as they now stand, to list and search."""
        return Collection.of(renumbered(self.changes().records()))

    @property
    def unsaved(self) -> bool:
        return any(self.order.difference) or bool(self._edited())

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing in it that anybody would miss."""
        root, tags = self.tree.root, self.tree.tags
        named = any(tags.get(name, "").strip("? ") for name in ("Event", "Black", "White"))
        begun = named or root.children or root.comment or root.position != START
        return not (self.path or self.count > 1 or begun or self.unsaved or self.reading.error)

    @property
    def latest_edit(self) -> Edit | None:
        return self._history.latest

    @property
    def excerpt(self) -> bool:
        """Whether it has only one game of its file. Saving merges that in."""
        return self.file.source is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._history.latest or self.order.done)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.undone or self.order.undone)

    def select(self, index: int) -> None:
        self.index, entry = index, self.order.entries[index]
        self._selected = entry
        self._drafts = {
            other: draft
            for other, draft in self._drafts.items()
            if other is entry or draft.unsaved or draft.history.latest or draft.history.undone
        }
        if entry not in self._drafts:
            # The window tells of the encoding once, for the whole file.
            self._drafts[entry] = _Draft(replace(entry.record, file_warning="").read())

    def add_move(self, node: Node, move: Move) -> Node:
        """The node that the move leads to. A move that is there already is no edit."""
        return self._edit(EditKind.ADD, node, lambda: node.add(move))

    def add_run(self, node: Node, run: Run) -> Node:
        def change() -> Node:
            last = grafting.add_run(node, run)
            if run.result:
                self.tree.tags["Result"] = run.result
            return last

        note = EditKind.TAGS if run.result else EditKind.MARK if run.steps[0].mark else None
        adds = run.moves or run.steps[0].variations
        return self.rework(EditKind.ADD if adds else note or EditKind.COMMENT, node, change)

    def rework(self, kind: EditKind, node: Node, change: Callable[[], Node | None]) -> Node:
        """One edit, which may touch any move of the game. `node` is where the board stands."""
        self._history.seal()
        return self._edit(kind, node, change, everywhere=True)

    def remove(self, node: Node) -> Node:
        return self._edit(EditKind.REMOVE, node, node.remove)

    def promote(self, node: Node) -> None:
        self._edit(EditKind.PROMOTE, node, node.promote)

    def set_comment(self, node: Node, text: str) -> None:
        self._edit(EditKind.COMMENT, node, lambda: setattr(node, "comment", text))

    def set_mark(self, node: Node, mark: str) -> None:
        self._edit(EditKind.MARK, node, lambda: node.set_mark(mark))

    def set_tags(self, node: Node, tags: Mapping[str, str]) -> None:
        """`node` is where the board stands."""
        self._edit(EditKind.TAGS, node, lambda: setattr(self.tree, "tags", dict(tags)))

    def add_games(self, texts: Sequence[str]) -> Rearranged:
        """At the end. Each text is one game with tags and an ending. The first is selected."""
        put = {Entry(only_game(text)): index for index, text in enumerate(texts, self.count)}
        return self._follow(self.order.make(Rearrangement(ListChange.ADD, {}, put)))

    def delete_games(self, indexes: Sequence[int]) -> Rearranged:
        """Some game must be left."""
        change = Rearrangement(ListChange.DELETE, self._at(indexes), {})
        return self._follow(self.order.make(change))

    def move_games(self, indexes: Sequence[int], to: int) -> Rearranged:
        """Together and in the order given, so that the first has the index `to`."""
        taken = self._at(indexes)
        first = max(0, min(to, self.count - len(taken)))
        put = {entry: index for index, entry in enumerate(taken, first)}
        return self._follow(self.order.make(Rearrangement(ListChange.MOVE, taken, put)))

    def undo(self) -> Edit | Rearranged:
        """The later of the game's last edit and the list's. The board goes to `before`."""
        latest, changes = self._history.latest, self.order.done
        if changes and not (latest and latest.serial > changes[-1].serial):
            # A game that was added goes only after all that was entered in it.
            added = changes[-1].put if changes[-1].kind is ListChange.ADD else {}
            entered = (
                e for e, draft in self._drafts.items() if e in added and draft.history.latest
            )
            if not (indexes := self.order.indexes_of(entered)):
                return self.undo_in_list()
            self.select(indexes[0])
        edit = self._history.undo()
        self.on_change()
        return edit

    def redo(self) -> Edit | Rearranged:
        """The board should then go to an edit's `after`."""
        undone, changes = self._history.undone, self.order.undone
        if changes and not (undone and undone.serial < changes[-1].serial):
            return self.redo_in_list()
        edit = self._history.redo()
        self.on_change()
        return edit

    def undo_in_list(self) -> Rearranged:
        return self._follow(self.order.undo())

    def redo_in_list(self) -> Rearranged:
        return self._follow(self.order.redo())

    def take_back_search(self, node: Node) -> Edit | None:
        """Undo the moves that were just played to reach `node`, and so ask for its position."""
        if self._selected.place is None:  # It is being entered.
            return None
        edit = self._history.undo_moves_to(node, self._drafts[self._selected].saved_at)
        self.on_change()
        return edit

    def recover(self, index: int | None, text: str) -> int:
        """Put back a game's unsaved text, or with no index add it. Returns its index."""
        record = only_game(text)
        if index is None:
            index = self.count
            self.order.apply(Rearrangement(ListChange.ADD, {}, {Entry(record): index}))
        self._drafts[self.order.entries[index]] = _Draft(record.read(), recovered=True)
        return index

    def recover_order(self, deleted: Sequence[int], moved: Mapping[int, int]) -> None:
        """Put back unsaved deletions and moves, which Undo can then take back."""
        entries = self.order.entries
        if 0 < len(deleted) < self.count:
            self.delete_games(deleted)
        put = {entries[index]: to for index, to in moved.items()}
        taken = self._at(self.order.indexes_of(put))
        if taken and taken != put:
            self._follow(self.order.make(Rearrangement(ListChange.MOVE, taken, put)))

    def read_as(self, again: Rereading) -> None:
        """The file's letters have been put right. Edits stay, but lose Undo where theirs change."""
        file, mend = again
        self.file, self._portable = file, {}
        for entry in {*self.order.entries, *self.order.mentioned()}:
            old, draft = entry.record.text, self._drafts.get(entry)
            entry.record = (
                only_game(mend(old)) if entry.place is None else file.records[entry.place]
            )
            if draft and (entry.record.text != old or mend(draft.text) != draft.text):
                del self._drafts[entry]
                if draft.unsaved:
                    self._drafts[entry] = _Draft(only_game(mend(draft.text)).read(), recovered=True)
        self._settle()

    def changes(self) -> Changes:
        added, deleted, moved = self.order.difference
        edited = self._edited()
        for entry in added.keys() - edited - self._portable.keys():
            self._portable[entry] = portable_text(entry.record)
        texts = {self._place(entry): self._drafts[entry].text for entry in edited}
        texts |= {place: self._portable[e] for e, place in added.items() if place not in texts}
        kept = {entry.place for entry in (*self._drafts, *self.order.mentioned())} - {*deleted}
        followed = [place for place in kept - texts.keys() if place is not None]
        return Changes(
            self.file, texts, followed, deleted, {self._place(e): to for e, to in moved.items()}
        )

    def begin_saving(self) -> tuple[Changes, Callable[[Path, Saved], None]]:
        """What to save, and what to call once that is done. Edits between the two stay unsaved."""
        changes, entries, rearranged = (
            self.changes(),
            self.order.entries,
            len(self.order.since_saving),
        )
        marks = {
            self._drafts[entry]: self._drafts[entry].history.seal() for entry in self._edited()
        }

        def finish(path: Path, saved: Saved) -> None:
            for draft, mark in marks.items():
                draft.saved_at, draft.recovered = mark, False
            edited = self._edited()
            self.file, self.path, self._portable = saved.file, path, {}
            places = {entries[index]: place for index, place in saved.places.items()}
            self.order.rebase(saved.file.records, places, rearranged)
            # One that was edited meanwhile, where the file has another version, is kept beside it.
            lost = [entry for entry in edited if entry not in self.order.entries]
            self._settle(lost)

        return changes, finish

    @property
    def _history(self) -> History:
        return self._drafts[self._selected].history

    def _place(self, entry: Entry) -> int:
        return self.order.difference.added[entry] if entry.place is None else entry.place

    def _at(self, indexes: Sequence[int]) -> dict[Entry, int]:
        return {self.order.entries[index]: index for index in indexes}

    def _edited(self) -> list[Entry]:
        """The games that have unsaved edits, and are not deleted."""
        added, deleted, _ = self.order.difference
        return [
            entry
            for entry, draft in self._drafts.items()
            if draft.unsaved
            and (entry in added if entry.place is None else entry.place not in deleted)
        ]

    def _follow(self, change: Rearrangement) -> Rearranged:
        if change.put and not change.taken:
            self._selected = min(change.put, key=change.put.__getitem__)
        self._settle()
        return change.fact()

    def _settle(self, to_keep: Sequence[Entry] = ()) -> None:
        """Find the selected game in the changed list, or else select its neighbour."""
        if kept := to_keep or ([] if self.count else [self._selected]):
            put = {entry: index for index, entry in enumerate(kept, self.count)}
            self.order.apply(Rearrangement(ListChange.ADD, {}, put))
        entries = self.order.entries
        there = self._selected in entries
        self.select(entries.index(self._selected) if there else min(self.index, self.count - 1))
        self.on_change()

    def _edit(
        self,
        kind: EditKind,
        node: Node,
        change: Callable[[], Node | None],
        everywhere: bool = False,
    ) -> Node:
        latest = self._history.latest
        after = self._history.make(kind, node, change, everywhere)
        if self._history.latest is not latest:
            self.on_change()
        return after
