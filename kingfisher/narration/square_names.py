"""Squares by number, or by letter and row counted from the near left corner of the board."""

import re
from dataclasses import dataclass

from kingfisher.i18n import tr
from kingfisher.rules import MalformedMoveError, Side
from kingfisher.rules.geometry import column_of, row_of, square_at

FILES = "abcdefgh"

_LETTER_AND_ROW = re.compile(r"([a-h])([1-8])(?![0-9])", re.IGNORECASE)


@dataclass(frozen=True)
class SquareNames:
    """How squares lie and what they are called, when `bottom` plays from the near edge."""

    bottom: Side = Side.BLACK
    letters: bool = False

    def cell(self, square: int) -> tuple[int, int]:
        """(row, column) on the screen, from its top left corner."""
        return self._turned(row_of(square), column_of(square))

    def square_at(self, row: int, column: int) -> int | None:
        return square_at(*self._turned(row, column))

    def name(self, square: int) -> str:
        if not self.letters:
            return str(square)
        row, column = self.cell(square)
        return f"{FILES[column]}{8 - row}"

    def to_numbers(self, typed: str) -> str:
        """Turn `c3-d4` or `c3d4` into numbers. Letters are understood whatever the setting."""
        return _LETTER_AND_ROW.sub(self._number, typed) if _LETTER_AND_ROW.search(typed) else typed

    def _number(self, found: re.Match[str]) -> str:
        square = self.square_at(8 - int(found[2]), FILES.index(found[1].lower()))
        if square is None:
            raise MalformedMoveError(
                tr("{square} is a light square. Play is on the dark ones.").format(square=found[0])
            )
        return f" {square} "

    def _turned(self, row: int, column: int) -> tuple[int, int]:
        return (7 - row, 7 - column) if self.bottom is Side.BLACK else (row, column)
