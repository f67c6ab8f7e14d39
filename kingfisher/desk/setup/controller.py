"""Setting up a position, square by square."""

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.facts import Pieces, Score, SquareSeen, ToMove
from kingfisher.desk.setup import words  # noqa: F401
from kingfisher.desk.setup.facts import Flaw, Impossible, SetupRemark
from kingfisher.desk.setup.typed_position import typed_position
from kingfisher.desk.study.facts import Quoted
from kingfisher.play.announcer import Announcer, Cue
from kingfisher.play.move_input import MoveInput
from kingfisher.rules import START, Game, Piece, Position, Side
from kingfisher.rules.fen import MOST_PIECES
from kingfisher.rules.piece import crowning_row
from kingfisher.storage.preferences import Settings

KINDS = [Piece(side, king) for side in Side for king in (False, True)]


class SetupController(QObject):
    updated = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.announcer = Announcer(settings, self, in_notation=True)
        self.board = MoveInput(settings, self.announcer)
        self.brush: Piece | None = None  # None goes round the kinds, and then to an empty square
        self.begin(START)

    @property
    def position(self) -> Position:
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    def begin(self, position: Position) -> None:
        self._history = [position]

    def activate(self) -> None:
        self._show()
        self.announcer.tell(SetupRemark.SETTING_UP)

    def deactivate(self) -> None:
        """Nothing goes on in the background."""

    def press(self, square: int) -> None:
        pieces = self.position.pieces()
        new = self._next_piece(square, pieces.pop(square, None), pieces)
        if new and (objection := _objection(square, new, pieces)):
            self.announcer.refuse(objection)
            return
        self.change(
            Position.from_pieces(pieces | ({square: new} if new else {}), self.position.turn)
        )
        self.announcer.cued.emit(Cue.STEP)
        self.announcer.tell(SquareSeen(square, new), spoken=[])  # The square reads itself out.

    def take_typed(self, text: str) -> None:
        try:
            position = typed_position(text, self.position, self.announcer.narrator)
        except ValueError as error:
            self.announcer.refuse(Quoted(str(error)))
            return
        pieces = position.pieces()
        for square, piece in pieces.items():
            others = {at: other for at, other in pieces.items() if at != square}
            if objection := _objection(square, piece, others):
                self.announcer.refuse(objection)
                return
        self.change(position)
        self.announcer.tell(Pieces(position), ToMove(position.turn))

    def change(self, position: Position) -> None:
        if position != self.position:
            self._history.append(position)
            self._show()

    def undo(self) -> None:
        self._history.pop()
        self._show()
        self.announcer.tell(SetupRemark.UNDONE, Score(self.position))

    def problem(self) -> Impossible | None:
        """Why no game could go on from here."""
        for side in Side:
            if not self.position.piece_count(side):
                return Impossible(side, Flaw.NO_PIECES)
        return None if self.position.legal_moves() else Impossible(self.position.turn, Flaw.NO_MOVE)

    def _show(self) -> None:
        self.board.show(Game(self.position), (), SetupRemark.FINISH_SETTING_UP)
        self.updated.emit()

    def _next_piece(self, square: int, old: Piece | None, rest: dict[int, Piece]) -> Piece | None:
        if self.brush:
            return None if old == self.brush else self.brush
        later = KINDS[KINDS.index(old) + 1 :] if old else KINDS
        possible = [kind for kind in later if not _objection(square, kind, rest)]
        # With nothing possible on an empty square, try a king so that the reason is given.
        return next(iter(possible), None if old else KINDS[1])


def _objection(square: int, piece: Piece, others: dict[int, Piece]) -> Impossible | None:
    if sum(other.side is piece.side for other in others.values()) >= MOST_PIECES:
        return Impossible(piece.side, Flaw.TOO_MANY)
    if not piece.king and square in crowning_row(piece.side):
        return Impossible(piece.side, Flaw.MAN_ON_LAST_ROW)
    return None
