"""Answers to a listener's questions about parts of the board."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingfisher.rules import Move, Position, Side


@dataclass(frozen=True)
class Bearings:
    """`side` is the asker's, if they have one."""

    side: Side | None
    move_number: int


@dataclass(frozen=True)
class SidePieces:
    position: Position
    side: Side


@dataclass(frozen=True)
class Kings:
    position: Position


@dataclass(frozen=True)
class Row:
    position: Position
    number: int


@dataclass(frozen=True)
class Diagonals:
    position: Position
    square: int


@dataclass(frozen=True)
class NumberedMove:
    number: int
    before: Position
    move: Move


@dataclass(frozen=True)
class History:
    moves: Sequence[NumberedMove]


BoardFact = Bearings | SidePieces | Kings | Row | Diagonals | NumberedMove | History
