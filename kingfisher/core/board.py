"""Positions and moves as the compiled code takes them."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

from kingfisher.rules import Move, Position, Side
from kingfisher.rules.geometry import bits


class Board(TypedDict):
    """Cython's Python form of the struct in moves.pxd: the pieces as the side to move sees them."""

    own: int
    foe: int
    kings: int


class BoardMove(TypedDict):
    captured: int
    origin: int
    destination: int


def turned(squares: int) -> int:
    return int(f"{squares:032b}"[::-1], 2)


def board_of(position: Position) -> Board:
    black, white, kings, turn = position
    if turn is Side.BLACK:
        return Board(own=black, foe=white, kings=kings)
    return Board(own=turned(white), foe=turned(black), kings=turned(kings))


def board_move(move: Move, mover: Side) -> BoardMove:
    captured, origin, destination = bits(move.captured), move.origin, move.destination
    if mover is Side.BLACK:
        return BoardMove(captured=captured, origin=origin - 1, destination=destination - 1)
    return BoardMove(captured=turned(captured), origin=32 - origin, destination=32 - destination)


def moves_along(position: Position, line: Iterable[BoardMove]) -> Iterator[Move]:
    """A line of compiled moves as whole moves, with their paths."""
    for step in line:
        side = position.turn
        origin = step["origin"] + 1 if side is Side.BLACK else 32 - step["origin"]
        choices = position.jumps() if step["captured"] else position.steps()
        move = next(
            move for move in choices if move.path[0] == origin and board_move(move, side) == step
        )
        yield move
        position = position.play(move)
