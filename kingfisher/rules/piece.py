"""The two sides and their pieces."""

from enum import Enum
from typing import NamedTuple


class Side(Enum):
    """Black (chocolate) starts on squares 1-12 and moves first. White is shortbread."""

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> "Side":
        return Side.WHITE if self is Side.BLACK else Side.BLACK


class Piece(NamedTuple):
    side: Side
    king: bool = False


def crowning_row(side: Side) -> range:
    return range(29, 33) if side is Side.BLACK else range(1, 5)
