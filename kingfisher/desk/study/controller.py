"""Stepping through a game, and editing its variations and comments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.facts import Fact, Played
from kingfisher.coach.review import Verdict
from kingfisher.desk.study import grafting, words  # noqa: F401
from kingfisher.desk.study.document import Document
from kingfisher.desk.study.facts import (
    Edited,
    EditKind,
    Ended,
    GameNumber,
    OpeningReached,
    Quoted,
    Reached,
    Rearranged,
    StudyRemark,
)
from kingfisher.desk.study.history import Edit
from kingfisher.narration.tag_words import cast_of, credit
from kingfisher.pdn import GameTree, Node, opening_name
from kingfisher.pdn.typed_run import Run, Step, read_run
from kingfisher.play.announcer import Announcer
from kingfisher.play.engines import Engines
from kingfisher.play.hinting import Hinting
from kingfisher.play.move_input import MoveInput
from kingfisher.play.own_games import own_side
from kingfisher.rules import Move
from kingfisher.storage.preferences import Settings

SPOKEN_WARNINGS = 3


class StudyController(QObject):
    updated = Signal()
    restructured = Signal()  # another game, or a move added or removed

    def __init__(self, settings: Settings, engines: Engines) -> None:
        super().__init__()
        self.announcer = Announcer(settings, self, in_notation=True)
        self.board = MoveInput(settings, self.announcer)
        self.hinting = Hinting(self.board, self.announcer, engines)
        self._replacing: Node | None = None  # The board stands before it.
        self.board.chosen.connect(self.add_move)
        self.load(Document.of_tree(GameTree()))

    @property
    def tree(self) -> GameTree:
        return self.document.tree

    @property
    def blamed(self) -> Verdict | None:
        """What the review holds against the move on the board."""
        verdict = self.verdicts.get(self.node)
        return verdict if verdict and verdict.is_blamed else None

    @property
    def opening(self) -> str | None:
        return opening_name(node.position for node in self.node.path())

    @property
    def can_undo(self) -> bool:
        return self.board.selection.mid_jump or self.document.can_undo

    def load(self, document: Document, ply: int = 0) -> None:
        self.document, self.verdicts = document, dict[Node, Verdict]()
        self._introduce()
        self._edited([self.tree.root, *self.tree.root.line()][: ply + 1][-1])

    def resume(self, document: Document, node: Node | None, verdicts: dict[Node, Verdict]) -> None:
        """Where it was left, unless a save has since brought in another version of the game."""
        self.document, self.verdicts, root = document, verdicts, document.tree.root
        self._introduce()
        self._edited(node if node and node.path()[0] is root else root)

    def activate(self) -> None:
        self._arrive(self.node)
        troubles = self._troubles()
        spoken, here = [self.tree, *troubles, self.account_of(self.node)], Reached(self.node)
        self.announcer.tell(here, spoken=spoken, read=[self.tree, here])

    def turn_to(self, ply: int) -> None:
        """Another game of the document has been selected."""
        self.load(self.document, ply)
        number = GameNumber(self.document.index + 1, self.document.count)
        self.announcer.tell(Reached(self.node), spoken=[number, self.tree, *self._troubles()])

    def deactivate(self) -> None:
        self.board.show(self.board.game)

    def account_of(self, node: Node) -> Reached:
        return Reached(node, True, self.verdicts.get(node))

    def ending_at(self, node: Node) -> Ended | None:
        last = node.parent and not node.children and node.in_main_line
        return Ended(self.tree.tags.get("Result", "")) if last else None

    def go(self, node: Node, *, aloud: bool = True) -> None:
        before = self.opening
        self._arrive(node, node.move if node.parent is self.node else None)
        named = OpeningReached(self.opening) if self.opening and self.opening != before else None
        spoken = (self.account_of(node), named, self.ending_at(node))
        self.announcer.tell(Reached(node), self.ending_at(node), spoken=spoken if aloud else [])

    def go_back(self) -> None:
        if self.board.selection.mid_jump:
            self.board.cancel()
        elif self.node.parent:
            self.go(self.node.parent)

    def go_forward(self) -> None:
        if self.node.children:
            self.go(self.node.children[0])

    def go_to_start(self) -> None:
        self.go(self.tree.root)

    def go_to_end(self) -> None:
        self.go(self.node.end())

    def alternatives(self) -> list[Node]:
        """The other moves from the position before, starting with the next."""
        siblings = self.node.parent.children if self.node.parent else [self.node]
        return (siblings * 2)[siblings.index(self.node) + 1 :][: len(siblings) - 1]

    def add_move(self, move: Move) -> None:
        if self._replacing:
            self._replace(self._replacing, move)
            return
        moved, branches = self.board.account_of(move), list(self.node.children)
        child = self.document.add_move(self.node, move)
        (self._arrive if child in branches else self._edited)(child, move)
        new = StudyRemark.NEW_VARIATION if branches and child not in branches else None
        self.announcer.tell(moved, new, self.board.duty)

    def take_typed(self, text: str) -> str:
        """Play a move or a run of them, with marks, comments and a result, as one edit.

        Returns the part that was refused, if moves before it were played.
        """
        selection, start = self.board.selection, self.node
        if selection.mid_jump:
            self.board.type_move(text)
            return ""
        numbered = self.announcer.narrator.squares.to_numbers
        before = start.parent.position if start.parent else None
        run = read_run(text, start.position, self.tree.captures_optional, numbered, before)
        first = run.steps[0]
        if not (
            run.moves
            or run.result
            or (start.move and first.mark)
            or first.comment
            or first.variations
        ):
            fault: Fact = run.fault or StudyRemark.NO_MOVE_TO_MARK
            self.announcer.refuse(fault if selection.moves else self.board.why_no_moves)
            return run.rest if run.rest.startswith(("(", "[")) else ""
        self.board.hold()
        if self._replacing and run.moves and not (len(run.moves) == 1 and run.is_bare):
            self.add_move(run.moves[0])
            start, run = (
                self.node,
                replace(run, steps=[replace(run.steps[1], move=None), *run.steps[2:]]),
            )
        if len(run.moves) == 1 and run.is_bare:
            self.add_move(run.moves[0])
            return ""
        self._edited(self.document.add_run(start, run))
        if earlier := tuple(run.moves[:-1]):
            self.announcer.tell(Played(start.position.turn, earlier, start.position))
        told = (self.account_of(self.node), Ended(run.result) if run.result else self.board.duty)
        if run.fault:
            self.announcer.refuse(Reached(self.node), run.fault)
        else:
            self.announcer.tell(*told)
        return run.rest

    def add_line(self, line: Sequence[Move]) -> None:
        """From the position on the board, which stays there."""
        self.document.add_run(self.node, Run([Step(), *map(Step, line)]))
        self._edited(self.node)
        self.announcer.tell(StudyRemark.LINE_ADDED)

    def begin_replacing(self) -> None:
        """The next move played takes the place of the one on the board."""
        if (old := self.node).parent:
            self._arrive(old.parent)
            self._replacing = old
            self.announcer.tell(StudyRemark.PLAY_THE_RIGHT_MOVE)

    def give_up_replacing(self) -> bool:
        if old := self._replacing:
            self._arrive(old)
            self.announcer.tell(StudyRemark.NOT_REPLACED)
        return old is not None

    def merge(self, games: Sequence[GameTree]) -> None:
        """From where each meets this one. The board goes to the first move that is new."""
        tree = self.tree

        def change() -> Node | None:
            firsts = [
                grafting.merge(*met, tree, credit(game.tags))
                for game in games
                if (met := grafting.meeting(game, tree))
            ]
            return firsts[0]

        if not tree.captures_optional and any(game.captures_optional for game in games):
            self.announcer.refuse(StudyRemark.OTHER_RULES)
        elif not all(grafting.meeting(game, tree) for game in games):
            self.announcer.refuse(StudyRemark.NOTHING_IN_COMMON)
        else:
            self.rework(EditKind.MERGE, change)

    def rework(self, kind: EditKind, change: Callable[[], Node | None]) -> None:
        """One edit, which may touch any move of the game."""
        latest = self.document.latest_edit
        after = self.document.rework(kind, self.node, change)
        if self.document.latest_edit is latest:
            self.announcer.tell(StudyRemark.NOTHING_NEW)
        else:
            self._edited(after)
            self.announcer.tell(Edited(kind, after), Reached(after))

    def set_mark(self, mark: str) -> None:
        self.document.set_mark(self.node, mark)
        self._edited(self.node)
        self.announcer.tell(Edited(EditKind.MARK, self.node))

    def set_tags(self, tags: Mapping[str, str]) -> None:
        if tags != self.tree.tags:
            self.document.set_tags(self.node, tags)
            self._introduce()
            self._edited(self.node)
            self.announcer.tell(Edited(EditKind.TAGS, self.node))

    def rearrange(self, change: Callable[[], Rearranged]) -> None:
        """`change` adds, deletes or moves games of the document."""
        self._show_outcome(change())

    def set_comment(self, text: str) -> None:
        if text != self.node.comment:
            self.document.set_comment(self.node, text)
            self.updated.emit()

    def promote(self) -> None:
        self.document.promote(self.node)
        self._edited(self.node)
        main = self.node.in_main_line
        self.announcer.tell(StudyRemark.NOW_MAIN_LINE if main else StudyRemark.MOVED_UP)

    def remove(self) -> None:
        removed = self.node
        self._edited(self.document.remove(removed))
        self.announcer.tell(Edited(EditKind.REMOVE, removed))

    def undo(self) -> None:
        if self.board.selection.mid_jump:
            self.board.cancel()
        else:
            self._show_outcome(self.document.undo(), undone=True)

    def redo(self) -> None:
        self._show_outcome(self.document.redo())

    def take_back_search(self) -> bool:
        """Whether any moves were played only to search for the position on the board."""
        if edit := self.document.take_back_search(self.node):
            self._edited(edit.before)
        return edit is not None

    def follow_document(self, *, same_game: bool = True) -> None:
        """The game on the board may be gone, or a save may bring in another version of it."""
        if self.node.path()[0] is not self.tree.root:
            self.load(self.document, self.node.ply if same_game else 0)
        self.updated.emit()

    def _replace(self, old: Node, move: Move) -> None:
        optional = self.tree.captures_optional
        new = self.document.rework(
            EditKind.REPLACE, old, lambda: grafting.replace_move(old, move, optional)
        )
        told = StudyRemark.REPLACED
        if old.parent and old in old.parent.children:
            told = StudyRemark.NOT_REPLACED if new is old else StudyRemark.REPLACED_IN_PART
        self._edited(new, move)
        self.announcer.tell(Reached(new), told)

    def _show_outcome(self, edit: Edit | Rearranged, *, undone: bool = False) -> None:
        if isinstance(edit, Rearranged):
            self.follow_document(same_game=False)
            self.announcer.tell(edit)
            return
        if self.node.path()[0] is not self.tree.root:
            self.load(self.document)
        if edit.kind is EditKind.TAGS:
            self._introduce()
        self._edited(edit.before if undone else edit.after)
        self.announcer.tell(Edited(edit.kind, edit.node, undone))

    def _troubles(self) -> list[Quoted]:
        reading = self.document.reading
        return [
            Quoted(text) for text in (reading.error, *reading.warnings[:SPOKEN_WARNINGS]) if text
        ]

    def _introduce(self) -> None:
        self.announcer.introduce(cast_of(self.tree.tags, own_side(self.tree.tags)))

    def _edited(self, node: Node, played: Move | None = None) -> None:
        self.node = node
        self.restructured.emit()
        self._arrive(node, played)

    def _arrive(self, node: Node, played: Move | None = None) -> None:
        self.node, self._replacing = node, None
        # Real games run past draws that nobody claimed, so the moves are the position's.
        moves = node.position.legal_moves(self.tree.captures_optional)
        arrows = (self.blamed.best,) if self.blamed else ()
        self.board.show(self.tree.game(node), moves, played=played, arrows=arrows)
        self.updated.emit()
