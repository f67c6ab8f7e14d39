"""The games that are open for study, their edits, and how they differ from their file."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from kingfisher.coach.study_facts import EditKind
from kingfisher.library import Changes, GameFile, Saved
from kingfisher.library.game_file import only_game
from kingfisher.pdn import Collection, GameTree, Node, Reading, write_tree
from kingfisher.play.study.history import Edit, History
from kingfisher.rules import Move


@dataclass(eq=False)
class _Draft:
    """A game that has been opened. `saved_at` is its latest edit that the file has."""

    reading: Reading
    history: History = field(default_factory=History)
    saved_at: Edit | None = None
    recovered: bool = False
    _written: tuple[Edit | None, str] | None = None

    @property
    def unsaved(self) -> bool:
        return self.recovered or self.history.latest is not self.saved_at

    @property
    def text(self) -> str:
        if not self._written or self._written[0] is not self.history.latest:
            self._written = self.history.latest, write_tree(self.reading.tree)
        return self._written[1]


class Document:
    """Edits go through its methods, to the selected game. `on_change` hears of each."""

    def __init__(self, file: GameFile, path: Path | None = None) -> None:
        self.file, self.path = file, path
        self.on_change: Callable[[], object] = lambda: None
        self._drafts: dict[int, _Draft] = {}
        self.select(0)

    @classmethod
    def of_tree(cls, tree: GameTree) -> "Document":
        return cls.pasted(write_tree(tree))

    @classmethod
    def pasted(cls, text: str) -> "Document":
        records = Collection.pasted(text).records
        return cls(GameFile(records, [record.text.encode() for record in records]))

    @property
    def reading(self) -> Reading:
        return self._drafts[self.index].reading

    @property
    def tree(self) -> GameTree:
        return self.reading.tree

    @property
    def count(self) -> int:
        return max(len(self.file.records), max(self._drafts) + 1)

    @property
    def collection(self) -> Collection:
        """The games as they now stand, to list and search."""
        records = self.changes().records()
        return Collection.of(
            record if record.number == number else replace(record, number=number)
            for number, record in enumerate(records, 1)
        )

    @property
    def unsaved(self) -> bool:
        return any(draft.unsaved for draft in self._drafts.values())

    @property
    def can_undo(self) -> bool:
        return self._history.latest is not None

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def select(self, index: int) -> None:
        self._drafts = {
            other: draft
            for other, draft in self._drafts.items()
            if other == index or draft.unsaved or draft.history.latest or draft.history.can_redo
        }
        self.index = index
        if index not in self._drafts:
            # The window tells of the encoding once, for the whole file.
            self._drafts[index] = _Draft(replace(self.file.records[index], file_warning="").read())

    def add_move(self, node: Node, move: Move) -> Node:
        """The node that the move leads to. A move that is there already is no edit."""
        return self._edit(EditKind.ADD, node, lambda: node.add(move))

    def remove(self, node: Node) -> Node:
        return self._edit(EditKind.REMOVE, node, node.remove)

    def promote(self, node: Node) -> None:
        self._edit(EditKind.PROMOTE, node, node.promote)

    def set_comment(self, node: Node, text: str) -> None:
        self._edit(EditKind.COMMENT, node, lambda: setattr(node, "comment", text))

    def undo(self) -> Edit:
        """The board should then go to the edit's `before`."""
        edit = self._history.undo()
        self.on_change()
        return edit

    def redo(self) -> Edit:
        """The board should then go to the edit's `after`."""
        edit = self._history.redo()
        self.on_change()
        return edit

    def take_back_search(self, node: Node) -> Edit | None:
        """Undo the moves that were just played to reach `node`, and so ask for its position."""
        edit = self._history.undo_moves_to(node, self._drafts[self.index].saved_at)
        self.on_change()
        return edit

    def recover(self, index: int | None, text: str) -> int:
        """Put back a game's unsaved text, or with no index add it. Returns its index."""
        index = self.count if index is None else index
        self._drafts[index] = _Draft(only_game(text).read(), recovered=True)
        return index

    def changes(self) -> Changes:
        texts = {index: draft.text for index, draft in self._drafts.items() if draft.unsaved}
        return Changes(self.file, texts, [index for index in self._drafts if index not in texts])

    def begin_saving(self) -> tuple[Changes, Callable[[Path, Saved], None]]:
        """What to save, and what to call once that is done. Edits between the two stay unsaved."""
        changes = self.changes()
        marks = {draft: draft.history.seal() for draft in self._drafts.values()}

        def finish(path: Path, saved: Saved) -> None:
            drafts, selected = self._drafts, self._drafts[self.index]
            self.file, self.path, self._drafts = saved.file, path, {}
            spare = len(saved.file.records)
            for index, draft in drafts.items():
                if index in changes.texts:
                    draft.saved_at, draft.recovered = marks[draft], False
                if index in saved.places:
                    self._drafts[saved.places[index]] = draft
                elif draft.unsaved:  # It was edited meanwhile, and the file has another version.
                    self._drafts[spare], draft.recovered = draft, True
                    spare += 1
            places = (index for index, draft in self._drafts.items() if draft is selected)
            self.select(next(places, min(self.index, len(saved.file.records) - 1)))
            self.on_change()

        return changes, finish

    @property
    def _history(self) -> History:
        return self._drafts[self.index].history

    def _edit(self, kind: EditKind, node: Node, change: Callable[[], Node | None]) -> Node:
        latest = self._history.latest
        after = self._history.make(kind, node, change)
        if self._history.latest is not latest:
            self.on_change()
        return after
