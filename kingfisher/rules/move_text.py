"""From a move's text to the move, or to the reason why there is none."""

import re
from collections.abc import Sequence

from kingfisher.i18n import tr
from kingfisher.rules.fen import no_such_square
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.move import Move
from kingfisher.rules.position import Position

# The escapes are the Unicode dashes, the minus sign and the multiplication sign.
_SEPARATOR = r"\s*[-x:\u2010-\u2015\u2212\u00d7]\s*|\s+"
_MOVE = re.compile(rf"[0-9]{{1,6}}(?:(?:{_SEPARATOR})[0-9]{{1,6}})+", re.IGNORECASE)


class MoveError(ValueError):
    """A move was refused. `choices` holds the legal moves that the mover may have meant."""

    def __init__(self, message: str, choices: Sequence[Move] = ()) -> None:
        super().__init__(message)
        self.choices = tuple(choices)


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
    text = ("x" if jumping else "-").join(map(str, squares))
    if matches:
        raise AmbiguousMoveError(
            tr("{move} could be {choices}.").format(
                move=text, choices=tr(" or ").join(map(str, matches))
            ),
            matches,
        )
    cause, choices = _why_illegal(squares, position, legal)
    raise IllegalMoveError(
        tr("{move} is not legal: {cause}.").format(move=text, cause=cause), choices
    )


def _why_illegal(
    squares: tuple[int, ...], position: Position, legal: list[Move]
) -> tuple[str, list[Move]]:
    origin = squares[0]
    piece = position.piece_at(origin)
    own_moves = [move for move in legal if move.origin == origin]
    unfinished = [move for move in own_moves if move.path[: len(squares)] == squares]
    choices = unfinished or own_moves or legal
    if piece is None:
        cause = tr("there is no piece on {square}")
    elif piece.side is not position.turn:
        cause = tr("the piece on {square} belongs to the other side")
    elif unfinished:
        cause = tr("the jump must go on, as {choices}")
    elif legal and matching_moves(squares, position.steps()):
        cause, choices = tr("a jump is compulsory ({choices})"), legal
    elif own_moves:
        cause = tr("the piece on {square} can only play {choices}")
    else:
        cause = tr("the piece on {square} cannot move")
    return cause.format(square=origin, choices=tr(" or ").join(map(str, choices))), choices
