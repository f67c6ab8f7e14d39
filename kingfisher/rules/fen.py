"""Positions as text, such as `B:W18,K24:B12,K22`."""

import re
from collections.abc import Callable, Iterator

from kingfisher.i18n import tr
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.piece import Piece, Side, crowning_row
from kingfisher.rules.position import Position

MOST_PIECES = 12

_SIDES = {"B": Side.BLACK, "W": Side.WHITE}
_LETTERS = {side: letter for letter, side in _SIDES.items()}
_ENTRY = re.compile(r"K?([0-9]{1,6})(?:K?-K?([0-9]{1,6}))?K?")


class FenError(ValueError):
    """The text is not a possible position. The message names the cause."""


def format_fen(position: Position) -> str:
    fields = [_LETTERS[position.turn]]
    for side in (Side.WHITE, Side.BLACK):
        entries = [
            f"K{square}" if piece.king else str(square)
            for square, piece in position.pieces().items()
            if piece.side is side
        ]
        fields.append(_LETTERS[side] + ",".join(entries))
    return ":".join(fields)


def parse_fen(text: str, *, on_crowned: Callable[[int], None] | None = None) -> Position:
    """Read a FEN. Letter case, spaces, ranges (`1-12`), `23K` and a closing dot are accepted.

    A man on his crowning row is an error, unless `on_crowned` is given: then he is crowned, and
    it is told his square.
    """
    turn, *lists = (field.strip() for field in text.strip().removesuffix(".").upper().split(":"))
    if turn not in _SIDES:
        raise FenError(tr("A FEN starts with the side to move, B or W, as in B:W18,K24:B12,K22."))
    if sorted(field[:1] for field in lists) != ["B", "W"]:
        raise FenError(
            tr("A FEN needs one W list and one B list of squares, as in B:W18,K24:B12,K22.")
        )
    pieces: dict[int, Piece] = {}
    for field in lists:
        side = _SIDES[field[0]]
        for square, king in _entries(field[1:]):
            if square in pieces:
                raise FenError(tr("Square {square} is named twice.").format(square=square))
            if on_crowned and not king and square in crowning_row(side):
                on_crowned(square)
                king = True
            pieces[square] = Piece(side, king)
    position = Position.from_pieces(pieces, _SIDES[turn])
    _check_possible(position)
    return position


def _entries(text: str) -> Iterator[tuple[int, bool]]:
    for entry in filter(None, map(str.strip, text.split(","))):
        found = _ENTRY.fullmatch(entry)
        if not found:
            raise FenError(tr("{text!r} is not a square's number.").format(text=entry[:20]))
        first, last = int(found[1]), int(found[2] or found[1])
        for end in (first, last):
            if end not in SQUARES:
                raise FenError(no_such_square(end))
        if last < first:
            raise FenError(tr("The range {text} runs backward.").format(text=entry))
        for square in range(first, last + 1):
            yield square, "K" in entry


def no_such_square(number: int) -> str:
    return tr("There is no square {square}: squares run from 1 to 32.").format(square=number)


def _check_possible(position: Position) -> None:
    if not position.black | position.white:
        raise FenError(tr("The board is empty."))
    for side, name in ((Side.BLACK, tr("Black")), (Side.WHITE, tr("White"))):
        if (count := position.piece_count(side)) > MOST_PIECES:
            raise FenError(
                tr("{side} has {count} pieces, but a side has at most 12.").format(
                    side=name, count=count
                )
            )
        for square in crowning_row(side):
            if position.piece_at(square) == Piece(side):
                raise FenError(
                    tr("{side}'s man on {square} is on its crowning row: write K{square}.").format(
                        side=name, square=square
                    )
                )
