"""Where the 32 squares lie. Rows and columns are as books print them: square 1 in the top row."""

from collections.abc import Iterable, Iterator

SQUARES = range(1, 33)


def row_of(square: int) -> int:
    return (square - 1) // 4


def column_of(square: int) -> int:
    return 2 * ((square - 1) % 4) + 1 - row_of(square) % 2


def square_at(row: int, column: int) -> int | None:
    """The square's number, or None for a light square or a place off the board."""
    if 0 <= row < 8 and 0 <= column < 8 and (row + column) % 2:
        return 4 * row + column // 2 + 1
    return None


def neighbour(square: int, rows: int, columns: int) -> int | None:
    return square_at(row_of(square) + rows, column_of(square) + columns)


def bit(square: int) -> int:
    """Sets of squares are integers in which square n is bit n - 1."""
    return 1 << (square - 1)


def bits(squares: Iterable[int]) -> int:
    mask = 0
    for square in squares:
        mask |= bit(square)
    return mask


def squares_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length()
        mask ^= lowest
