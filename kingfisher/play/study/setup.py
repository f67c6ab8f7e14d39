"""Setting up a position, square by square."""

from PySide6.QtCore import QObject

from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.play.board_state import Cue
from kingfisher.play.controller import Controller
from kingfisher.rules import Game, Move, Piece, Position, Side
from kingfisher.rules.fen import MOST_PIECES
from kingfisher.rules.piece import crowning_row
from kingfisher.storage.preferences import Settings

KINDS = [Piece(side, king) for side in Side for king in (False, True)]


class SetupController(Controller):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(settings, parent)
        self.brush: Piece | None = None  # None goes round the kinds, and then to an empty square
        self._history: list[Position] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def begin(self, position: Position) -> None:
        self.game, self._history = Game(position), []

    def activate(self) -> None:
        super().activate()
        self.say(tr("Set up a position. Press a square to change what stands on it."))

    def press(self, square: int) -> None:
        pieces, wording = self.game.position.pieces(), self.wording
        old = pieces.pop(square, None)
        new = self._next_piece(square, old, Position.from_pieces(pieces, self.game.turn))
        if new and (problem := self._objection(square, new, pieces)):
            self.refuse(problem)
            return
        self.change(Position.from_pieces(pieces | ({square: new} if new else {}), self.game.turn))
        self.cued.emit(Cue.STEP)
        self.say(f"{wording.square(square, new)}.", spoken="")  # The square reads itself out.

    def change(self, position: Position) -> None:
        if position != self.game.position:
            self._history.append(self.game.position)
            self.game = Game(position)
            self._refresh()

    def undo(self) -> None:
        self.game = Game(self._history.pop())
        self._refresh()
        self.say(sentences(tr("Undone."), self.wording.score(self.game.position)))

    def problem(self) -> str:
        """Why no game could go on from here, or nothing."""
        position, wording = self.game.position, self.wording
        for side in Side:
            if not position.piece_count(side):
                return tr("{side} needs at least one piece.").format(side=wording.side(side))
        if not position.legal_moves():
            text = tr("{side} is to move but has no move, so the game is already over.")
            return text.format(side=wording.side(position.turn))
        return ""

    def _playable_moves(self) -> list[Move]:
        return []

    def _why_no_move(self) -> str:
        return tr("Finish setting up first.")

    def _next_piece(self, square: int, old: Piece | None, rest: Position) -> Piece | None:
        if self.brush:
            return None if old == self.brush else self.brush
        later = KINDS[KINDS.index(old) + 1 :] if old else KINDS
        possible = [kind for kind in later if not self._objection(square, kind, rest.pieces())]
        # With nothing possible on an empty square, try a king so that the reason is given.
        return next(iter(possible), None if old else KINDS[1])

    def _objection(self, square: int, piece: Piece, others: dict[int, Piece]) -> str:
        if sum(other.side is piece.side for other in others.values()) >= MOST_PIECES:
            text = tr("{side} already has twelve pieces. Take one off first.")
        elif not piece.king and square in crowning_row(piece.side):
            text = tr("{side} is crowned on this row, so only its kings can stand here.")
        else:
            return ""
        return text.format(side=self.wording.side(piece.side))
