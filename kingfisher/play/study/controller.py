"""Stepping through a game, and editing its variations and comments."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.review import Grade, Verdict, grade_text, still_open
from kingfisher.coach.voice import Voice
from kingfisher.coach.wording import capitalised, sentences
from kingfisher.i18n import tr
from kingfisher.pdn import GameTree, Node, opening_name
from kingfisher.pdn.tags import player_name
from kingfisher.play.board_state import Message
from kingfisher.play.controller import Controller
from kingfisher.play.study.document import Document
from kingfisher.play.study.history import EditKind
from kingfisher.rules import Game, Move, Side
from kingfisher.storage.my_games import PLAYER_TAG
from kingfisher.storage.preferences import Settings


class StudyController(Controller):
    restructured = Signal()  # another game, or a move added or removed
    travelled = Signal()  # another position

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(settings, parent)
        self.document = Document.of_tree(GameTree())
        self.node = self.tree.root
        self.verdicts: dict[Node, Verdict] = {}

    @property
    def tree(self) -> GameTree:
        return self.document.tree

    @property
    def you(self) -> Side | None:
        """Set in the player's own games against Otis."""
        return next((side for side in Side if side.value == self.tree.tags.get(PLAYER_TAG)), None)

    @property
    def voice(self) -> Voice:
        voice = self.wording.voice()
        names = {} if self.you else Voice.from_tags(self.tree.tags).names
        return replace(voice, names=names) if names and all(names.values()) else voice

    @property
    def title(self) -> str:
        names = [player_name(self.tree.tags, side) for side in Side]
        if all(names):
            return tr("{black} against {white}").format(black=names[0], white=names[1])
        return self.tree.tags.get("Event", "").strip("? ") or tr("Study")

    @property
    def opening(self) -> str:
        return tr(opening_name(node.position for node in self.node.path()) or "")

    @property
    def can_undo(self) -> bool:
        return self.selection.mid_jump or self.document.can_undo

    @property
    def can_redo(self) -> bool:
        return self.document.can_redo

    def load(self, document: Document, ply: int = 0) -> None:
        self.document, self.verdicts, self.flipped = document, {}, False
        self.node = [self.tree.root, *self.tree.root.line()][: ply + 1][-1]
        self.restructured.emit()

    def activate(self) -> None:
        self.active = True
        self._arrive(self.node)
        reading, opening = self.document.reading, f"{self.title}."
        place = sentences(opening, self.describe(self.node))
        self.say(
            place,
            sentences(opening, reading.error or "", *reading.warnings[:3], self.narrate(self.node)),
        )

    def go(self, node: Node, *, aloud: bool = True) -> None:
        opening = self.opening
        self._arrive(node, node.move if node.parent is self.node else None)
        named = f"{self.opening}." if self.opening not in ("", opening) else ""
        self.say(self.describe(node), sentences(self.narrate(node), named) if aloud else "")

    def undo(self) -> None:
        if self.selection.mid_jump:
            self.cancel()
        elif self.can_undo:
            edit = self.document.undo()
            self._edited(edit.before)
            self.say(_undone_text(edit.kind).format(move=self.describe(edit.node)))

    def redo(self) -> None:
        if self.can_redo:
            edit = self.document.redo()
            self._edited(edit.after)
            self.say(_redone_text(edit.kind).format(move=self.describe(edit.node)))

    def take_back_search(self) -> bool:
        """Whether any moves were played only to search for the position on the board."""
        if edit := self.document.take_back_search(self.node):
            self._edited(edit.before)
        return edit is not None

    def follow_document(self) -> None:
        """A save may bring in another program's version of the game on the board."""
        if self.node.path()[0] is not self.tree.root:
            self.load(self.document, self.node.ply)
            self._arrive(self.node)

    def go_back(self) -> None:
        if self.selection.mid_jump:
            self.cancel()
        elif self.node.parent:
            self.go(self.node.parent)

    def go_forward(self) -> None:
        if self.node.children:
            self.go(self.node.children[0])

    def go_to_start(self) -> None:
        self.go(self.tree.root)

    def go_to_end(self) -> None:
        self.go(self.node.end())

    def next_variation(self) -> None:
        if parent := self.node.parent:
            siblings = parent.children
            self.go(siblings[(siblings.index(self.node) + 1) % len(siblings)])

    def add_move(self, move: Move) -> None:
        told = self.wording.move(self.node.position.turn, move)
        self._play(move, move, Message(told, told))

    def set_comment(self, text: str) -> None:
        if text != self.node.comment:
            self.document.set_comment(self.node, text)
            self.changed.emit(None)

    def promote(self) -> None:
        self.document.promote(self.node)
        self._edited(self.node)
        self.say(tr("This is now the main line.") if self.node.in_main_line else tr("Moved up."))

    def remove(self) -> None:
        removed = self.describe(self.node)
        self._edited(self.document.remove(self.node))
        self.say(tr("Removed: {move}").format(move=removed))

    def show_verdicts(self, verdicts: dict[Node, Verdict]) -> None:
        self.verdicts = verdicts
        self.restructured.emit()

    def describe(self, node: Node) -> str:
        if node.move is None:
            return sentences(tr("The start."), self.wording.turn(node.position.turn))
        return f"{node.number}. {self.wording.move(node.mover, node.move)}"

    def narrate(self, node: Node) -> str:
        """All that the move list, the comment and the review show of one move."""
        verdict, others = (
            self.verdicts.get(node),
            len(node.parent.children) - 1 if node.parent else 0,
        )
        blamed = verdict and verdict.grade is not Grade.GOOD
        return sentences(
            "" if node.in_main_line else tr("Variation."),
            node.lead_in,
            self.describe(node),
            self.judgement(verdict) if verdict and blamed else _mark_in_words(node.mark),
            node.comment,
            tr("Alternatives: {count}.").format(count=others) if others else "",
        )

    def judgement(self, verdict: Verdict) -> str:
        grade = "" if verdict.grade is Grade.GOOD else f"{capitalised(grade_text(verdict.grade))}."
        return sentences(grade, self.wording.with_names(verdict.text))

    def _playable_moves(self) -> list[Move]:
        """Real games run past draws that nobody claimed."""
        return self.node.position.legal_moves(self.tree.captures_optional)

    def _open_game(self) -> Game:
        return still_open(self.game).copy()

    def _play(self, move: Move, motion: Move, told: Message) -> None:
        branches = list(self.node.children)
        child = self.document.add_move(self.node, move)
        if child in branches:
            self._arrive(child, motion)
        else:
            self._edited(child, motion)
        new = tr("New variation.") if branches and child not in branches else ""
        self._tell(told, new, self._duty())

    def _edited(self, node: Node, motion: Move | None = None) -> None:
        self.node = node
        self.restructured.emit()
        self._arrive(node, motion)

    def _arrive(self, node: Node, motion: Move | None = None) -> None:
        self._worker.cancel()
        self.node, self.game = node, self.tree.game(node)
        self._refresh(motion)
        verdict = self.verdicts.get(node)
        if verdict and verdict.grade is not Grade.GOOD:
            self.arrows = (verdict.best,)
            self.changed.emit(None)
        self.travelled.emit()


def _undone_text(kind: EditKind) -> str:
    return {
        EditKind.ADD: tr("Taken back: {move}"),
        EditKind.REMOVE: tr("Put back: {move}"),
        EditKind.PROMOTE: tr("Moved down again: {move}"),
        EditKind.COMMENT: tr("The comment is as it was: {move}"),
    }[kind]


def _redone_text(kind: EditKind) -> str:
    return {
        EditKind.ADD: tr("Played again: {move}"),
        EditKind.REMOVE: tr("Removed: {move}"),
        EditKind.PROMOTE: tr("Moved up: {move}"),
        EditKind.COMMENT: tr("The comment is changed again: {move}"),
    }[kind]


def _mark_in_words(mark: str) -> str:
    return {
        "!": tr("Strong."),
        "!!": tr("Brilliant."),
        "?": tr("Weak."),
        "??": tr("Very weak."),
        "!?": tr("Interesting."),
        "?!": tr("Doubtful."),
    }.get(mark, "")
