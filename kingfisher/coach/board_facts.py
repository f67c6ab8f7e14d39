"""Answers to a listener's questions about parts of the board."""

from collections.abc import Sequence

from msgspec import Struct

from kingfisher.rules import Move, Position, Side


class Bearings(Struct, frozen=True):
    """`side` is the asker's, if they have one."""

    side: Side | None
    move_number: int


class SidePieces(Struct, frozen=True):
    position: Position
    side: Side


class Kings(Struct, frozen=True):
    position: Position


class Row(Struct, frozen=True):
    position: Position
    number: int


class Diagonals(Struct, frozen=True):
    position: Position
    square: int


class NumberedMove(Struct, frozen=True):
    number: int
    before: Position
    move: Move


class History(Struct, frozen=True):
    moves: Sequence[NumberedMove]


BoardFact = Bearings | SidePieces | Kings | Row | Diagonals | NumberedMove | History
