"""A game: its history, its draw counts and its outcome."""

from collections.abc import Iterable

from kingfisher.i18n import tr
from kingfisher.rules.fen import format_fen, parse_fen
from kingfisher.rules.geometry import bit
from kingfisher.rules.move import Move
from kingfisher.rules.move_text import IllegalMoveError, find_move, parse_squares
from kingfisher.rules.outcome import Ending, Outcome
from kingfisher.rules.piece import Side
from kingfisher.rules.position import START, Position

QUIET_PLY_LIMIT = 80
REPETITION_LIMIT = 3


class Game:
    """A game of American checkers, from the usual start or from a FEN."""

    def __init__(self, fen: str | Position | None = None, captures_optional: bool = False) -> None:
        start = parse_fen(fen) if isinstance(fen, str) else fen or START
        self._captures_optional = captures_optional
        self._positions = [start]
        self._quiet_plies = [0]
        self._moves: list[Move] = []
        self._declared: Outcome | None = None

    @property
    def captures_optional(self) -> bool:
        return self._captures_optional

    @property
    def moves(self) -> list[Move]:
        """The moves played so far, as a new list."""
        return list(self._moves)

    @property
    def turn(self) -> Side:
        return self.position.turn

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> list[Position]:
        """Every position of the game, from its first to the present one."""
        return list(self._positions)

    @property
    def quiet_plies(self) -> int:
        """Plies since a piece was captured or a man moved."""
        return self._quiet_plies[-1]

    @property
    def repeatable_positions(self) -> list[Position]:
        """The positions that could occur again, oldest first, ending with the present one."""
        return self._positions[-1 - self.quiet_plies :]

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if self._declared:
            return self._declared
        position = self.position
        if not (position.steps() or position.jumps()):
            reason = Ending.BLOCKED if position.occupied_by(position.turn) else Ending.NO_PIECES
            return Outcome(position.turn.opponent, reason)
        return self._automatic_draw()

    def fen(self) -> str:
        return format_fen(self.position)

    def legal_moves(self) -> list[Move]:
        """Every legal move, or none once the game is over."""
        if self._declared or self._automatic_draw():
            return []
        return self.position.legal_moves(self._captures_optional)

    def push(self, move: Move | str) -> Move:
        """Play a move and return it. A jump may be given by its ends alone.

        Raises MalformedMoveError, IllegalMoveError or AmbiguousMoveError, and changes nothing.
        """
        squares = move.path if isinstance(move, Move) else parse_squares(move)
        self._require_unfinished()
        found = find_move(squares, self.position, self._captures_optional)
        self.record(found)
        return found

    def record(self, move: Move) -> None:
        """Add a move known to be legal on the board, even past a draw that nobody claimed."""
        quiet = not move.captured and self.position.kings & bit(move.origin)
        self._quiet_plies.append(self.quiet_plies + 1 if quiet else 0)
        self._positions.append(self.position.play(move))
        self._moves.append(move)

    def undo(self) -> Move | None:
        """Take back one ply and return it.

        After a resignation or an agreed draw, take back that alone and return None.
        Raises IndexError when there is nothing to take back.
        """
        if self._declared:
            self._declared = None
            return None
        if not self._moves:
            raise IndexError("there is no move to undo")
        self._positions.pop()
        self._quiet_plies.pop()
        return self._moves.pop()

    def resign(self, side: Side | None = None) -> None:
        """End the game as a loss for `side`, by default the side to move."""
        self.declare(Outcome((side or self.turn).opponent, Ending.RESIGNATION))

    def agree_draw(self) -> None:
        self.declare(Outcome(None, Ending.AGREEMENT))

    def declare(self, outcome: Outcome) -> None:
        """End the game for a reason that the board does not show."""
        self._require_unfinished()
        self._declared = outcome

    def copy(self) -> "Game":
        """A game with the same history, which goes its own way from here."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._positions = list(self._positions)
        twin._quiet_plies = list(self._quiet_plies)
        twin._moves = list(self._moves)
        return twin

    __copy__ = copy

    def reopened(self) -> "Game":
        """A copy, or the position afresh if the game has run past a draw that nobody claimed."""
        drawn = self.outcome and self.outcome.winner is None
        return Game(self.position, self._captures_optional) if drawn else self.copy()

    def _automatic_draw(self) -> Outcome | None:
        if self.repeatable_positions.count(self.position) >= REPETITION_LIMIT:
            return Outcome(None, Ending.REPETITION)
        if self.quiet_plies >= QUIET_PLY_LIMIT:
            return Outcome(None, Ending.FORTY_MOVES)
        return None

    def _require_unfinished(self) -> None:
        if self.outcome:
            raise IllegalMoveError(tr("The game is over."))

    def __repr__(self) -> str:
        return f"<Game at {self.fen()} after {len(self._moves)} plies>"


def game_after(
    moves: Iterable[Move | str], fen: str | None = None, captures_optional: bool = False
) -> Game:
    game = Game(fen, captures_optional)
    for move in moves:
        game.push(move)
    return game
