"""A position as the compiled code takes it."""

from typing import TypedDict

from kingfisher.rules import Position, Side


class Board(TypedDict):
    """Cython's Python form of the struct in moves.pxd: the pieces as the side to move sees them."""

    own: int
    foe: int
    kings: int


def turned(squares: int) -> int:
    return int(f"{squares:032b}"[::-1], 2)


def board_of(position: Position) -> Board:
    black, white, kings, turn = position
    if turn is Side.BLACK:
        return Board(own=black, foe=white, kings=kings)
    return Board(own=turned(white), foe=turned(black), kings=turned(kings))
