"""How a game ended."""

from dataclasses import dataclass
from enum import Enum

from kingfisher.rules.piece import Side


class Ending(Enum):
    NO_PIECES = "no pieces"
    BLOCKED = "blocked"
    RESIGNATION = "resignation"
    REPETITION = "repetition"
    FORTY_MOVES = "forty moves"
    AGREEMENT = "agreement"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`winner` is None for a draw."""

    winner: Side | None
    reason: Ending
