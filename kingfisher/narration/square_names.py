"""Squares by number, or by letter and row counted from the near left corner of the board."""

import re
from dataclasses import dataclass, replace

from kingfisher.i18n import tr
from kingfisher.rules import MalformedMoveError, Side
from kingfisher.rules.geometry import SQUARES, column_of, row_of, square_at

FILES = "abcdefgh"

_LETTER_AND_ROW = re.compile(r"([a-h])([1-8])(?![0-9])", re.IGNORECASE)


def phonetic_words() -> list[str]:
    """Voices make b, c, d, e and g much alike."""
    return tr("alpha bravo charlie delta echo foxtrot golf hotel", "the letters a to h").split()


@dataclass(frozen=True)
class SquareNames:
    """How squares lie and what they are called, when `bottom` plays from the near edge.

    Letters and rows count from the edge of `home`, so turning the board round renames nothing.
    """

    bottom: Side = Side.BLACK
    letters: bool = False
    home: Side | None = None  # by default, `bottom`
    phonetic: bool = False

    def cell(self, square: int) -> tuple[int, int]:
        """(row, column) on the screen, from its top left corner."""
        return self._turned(row_of(square), column_of(square))

    def square_at(self, row: int, column: int) -> int | None:
        return square_at(*self._turned(row, column))

    def name(self, square: int) -> str:
        if not self.letters:
            return str(square)
        column, row = self._from_home.cell(square)[1], self.row_number(square)
        return f"{phonetic_words()[column]} {row}" if self.phonetic else f"{FILES[column]}{row}"

    def named(self, typed: str) -> int | None:
        """The square with that number, or with that letter and row."""
        spellings = (replace(self, letters=letters, phonetic=False) for letters in (False, True))
        return {names.name(at): at for names in spellings for at in SQUARES}.get(typed.lower())

    def row_number(self, square: int) -> int:
        return 8 - self._from_home.cell(square)[0]

    def row(self, number: int) -> list[int]:
        """From left to right."""
        return sorted((at for at in SQUARES if self.row_number(at) == number), key=self.cell)

    def diagonal(self, square: int, rightward: int) -> list[int]:
        """From the bottom of the screen up: to the right for 1, and to the left for -1."""
        row, column = self.cell(square)
        found = (self.square_at(row - step, column + step * rightward) for step in range(-7, 8))
        return list(filter(None, found))

    def to_numbers(self, typed: str) -> str:
        """Turn `c3-d4` or `c3d4` into numbers. Letters are understood whatever the setting."""
        return _LETTER_AND_ROW.sub(self._number, typed) if _LETTER_AND_ROW.search(typed) else typed

    def _number(self, found: re.Match[str]) -> str:
        square = self._from_home.square_at(8 - int(found[2]), FILES.index(found[1].lower()))
        if square is None:
            raise MalformedMoveError(
                tr("{square} is a light square. Play is on the dark ones.").format(square=found[0])
            )
        return f" {square} "

    @property
    def _from_home(self) -> "SquareNames":
        return SquareNames(self.home or self.bottom)

    def _turned(self, row: int, column: int) -> tuple[int, int]:
        return (7 - row, 7 - column) if self.bottom is Side.BLACK else (row, column)
