"""Why a piece cannot go where the player sent it."""

from collections.abc import Collection, Mapping
from enum import Enum, auto

from kingfisher.rules import Piece, Side
from kingfisher.rules.geometry import column_of, neighbour, row_of


class Obstacle(Enum):
    LIGHT_SQUARE = auto()
    NOT_DIAGONAL = auto()
    BACKWARD = auto()
    TOO_FAR = auto()
    OWN_PIECE = auto()
    OVER_OWN_PIECE = auto()
    ONTO_PREY = auto()  # The jump is there, but it lands beyond.
    LANDING_TAKEN = auto()
    LANDING_OFF_BOARD = auto()
    JUMPED_ALREADY = auto()
    SEVERAL_WAYS = auto()

    @property
    def is_of_aim(self) -> bool:
        """Whether it would hold on an empty board too."""
        return self in (Obstacle.NOT_DIAGONAL, Obstacle.BACKWARD, Obstacle.TOO_FAR)


def obstacle(
    pieces: Mapping[int, Piece], origin: int, target: int, jumped: Collection[int] = ()
) -> tuple[Obstacle, int] | None:
    """What stops one step or one hop, and the square to blame. None if the way is clear."""
    piece = pieces[origin]
    rows, columns = row_of(target) - row_of(origin), column_of(target) - column_of(origin)
    distance = abs(rows)
    if distance != abs(columns):
        return Obstacle.NOT_DIAGONAL, target
    if not piece.king and rows * _forward(piece) < 0:
        return Obstacle.BACKWARD, target
    way = rows // distance, columns // distance
    near = neighbour(origin, *way) or target
    if distance > 2 or (distance == 2 and near not in pieces):
        return Obstacle.TOO_FAR, target
    if near not in pieces:
        return None
    if pieces[near].side is piece.side:
        return Obstacle.OWN_PIECE if distance == 1 else Obstacle.OVER_OWN_PIECE, near
    if near in jumped:
        return Obstacle.JUMPED_ALREADY, near
    beyond = neighbour(near, *way)
    if beyond is None:
        return Obstacle.LANDING_OFF_BOARD, near
    if beyond in pieces:
        return Obstacle.LANDING_TAKEN, beyond
    return (Obstacle.ONTO_PREY, beyond) if distance == 1 else None


def _forward(piece: Piece) -> int:
    return 1 if piece.side is Side.BLACK else -1
