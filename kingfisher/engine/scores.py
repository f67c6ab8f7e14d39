"""What a score means. Scores are hundredths of a man, for the side to move."""

import math

# The bands of core/scores.pxd.
WIN = 30000
PROVED = 29000
TABLE_WIN = 10000
DECIDED = 5000

# The evaluation is trained so that a lead of this much is worth 85% of the points.
SCALE = 100


def plies_to_end(score: int) -> int | None:
    """Plies until the loser has no move, if that can be forced within the draw rules.

    The side to move wins if the score is above zero, and loses if it is below.
    """
    return WIN - abs(score) if abs(score) >= PROVED else None


def is_decided(score: int) -> bool:
    """Is the game known to be won or lost, whether or not the distance is known?"""
    return abs(score) >= DECIDED


def expected_result(score: int) -> float:
    """The mover's likely share of the point, from 0 for a loss to 1 for a win."""
    if is_decided(score):
        return float(score > 0)
    return 0.5 + 0.5 * score / math.hypot(score, SCALE)
