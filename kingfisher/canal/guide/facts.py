"""The kinds of move that a beginner meets, one after another."""

from enum import StrEnum

from kingfisher.rules import Move, Position, Side
from kingfisher.rules.geometry import row_of


class Kind(StrEnum):
    """Each value is stored."""

    STEP = "step"
    JUMP = "jump"
    LONG_JUMP = "long jump"
    CROWNING = "crowning"
    STEP_BACK = "step back"
    JUMP_BACK = "jump back"


def kind_of(move: Move, position: Position) -> Kind:
    advances = row_of(move.path[1]) > row_of(move.origin)
    if advances != (position.turn is Side.BLACK):
        return Kind.JUMP_BACK if move.captured else Kind.STEP_BACK
    if move.captured[1:]:
        return Kind.LONG_JUMP
    if move.crowns:
        return Kind.CROWNING
    return Kind.JUMP if move.captured else Kind.STEP
