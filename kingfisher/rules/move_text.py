"""From a move's text to the move, or to the reason why there is none."""

import re
from collections.abc import Callable, Sequence

from kingfisher.i18n import tr
from kingfisher.rules.fen import no_such_square
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.move import Move
from kingfisher.rules.position import Position

# The escapes are the Unicode dashes, the minus sign and the multiplication sign.
_SEPARATOR = r"\s*[-x:\u2010-\u2015\u2212\u00d7]\s*|\s+"
_MOVE = re.compile(rf"[0-9]{{1,6}}(?:(?:{_SEPARATOR})[0-9]{{1,6}})+", re.IGNORECASE)


class MoveError(ValueError):
    """A move was refused. `choices` holds the legal moves that the mover may have meant.

    With the move that was `tried`, `sentence` has the fields that `worded` fills in.
    """

    def __init__(
        self, sentence: str, choices: Sequence[Move] = (), tried: Move | None = None
    ) -> None:
        self.sentence, self.choices, self.tried = sentence, tuple(choices), tried
        super().__init__(self.worded(str, str))

    def worded(self, notation: Callable[[Move], str], name: Callable[[int], str]) -> str:
        if self.tried is None:
            return self.sentence
        return self.sentence.format(
            move=notation(self.tried),
            square=name(self.tried.origin),
            choices=tr(" or ", "between moves").join(map(notation, self.choices)),
        )


class MalformedMoveError(MoveError):
    """The text is not a move at all."""


class IllegalMoveError(MoveError):
    """The move is well written, but the rules do not allow it here."""


class AmbiguousMoveError(MoveError):
    """More than one jump fits the squares given."""


def parse_squares(text: str) -> tuple[int, ...]:
    """The squares in `11-15`, `11 15` or `9x18x25`. Any separator serves any kind of move."""
    if not _MOVE.fullmatch(text.strip()):
        raise MalformedMoveError(
            tr("{text!r} is not a move. Write one like 11-15 or 9x18x25.").format(text=text[:40])
        )
    squares = tuple(map(int, re.findall("[0-9]+", text)))
    for square in squares:
        if square not in SQUARES:
            raise MalformedMoveError(no_such_square(square))
    return squares


def matching_moves(squares: tuple[int, ...], moves: Sequence[Move]) -> list[Move]:
    """The moves that `squares` could mean: a whole path, or else a jump with stops left out."""
    return [move for move in moves if move.path == squares] or [
        move for move in moves if _abbreviates(squares, move.path)
    ]


def _abbreviates(squares: tuple[int, ...], path: tuple[int, ...]) -> bool:
    stops = iter(path[1:-1])
    same_ends = (squares[0], squares[-1]) == (path[0], path[-1])
    return same_ends and all(square in stops for square in squares[1:-1])


def find_move(squares: tuple[int, ...], position: Position, captures_optional: bool) -> Move:
    """The one legal move that `squares` stands for."""
    legal = position.legal_moves(captures_optional)
    matches = matching_moves(squares, legal)
    if len(matches) == 1:
        return matches[0]
    jumping = matches or abs(squares[0] - squares[1]) > 5
    tried = Move(squares, squares[1:] if jumping else ())  # Only its notation matters.
    if matches:
        raise AmbiguousMoveError(tr("{move} could be {choices}."), matches, tried)
    raise IllegalMoveError(*_why_illegal(squares, position, legal), tried)


def _why_illegal(
    squares: tuple[int, ...], position: Position, legal: list[Move]
) -> tuple[str, list[Move]]:
    piece = position.piece_at(squares[0])
    own_moves = [move for move in legal if move.origin == squares[0]]
    if piece is None:
        return tr("{move} is not legal: there is no piece on {square}."), legal
    if piece.side is not position.turn:
        return tr("{move} is not legal: the piece on {square} belongs to the other side."), legal
    if unfinished := [move for move in own_moves if move.path[: len(squares)] == squares]:
        return tr("{move} is not legal: the jump must go on, as {choices}."), unfinished
    if legal and matching_moves(squares, position.steps()):
        return tr("{move} is not legal: a jump is compulsory ({choices})."), legal
    if own_moves:
        return tr("{move} is not legal: the piece on {square} can only play {choices}."), own_moves
    return tr("{move} is not legal: the piece on {square} cannot move."), legal
