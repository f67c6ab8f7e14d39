"""Games at odds, in which one side starts with fewer men."""

from kingfisher.rules import START, Position, Side
from kingfisher.rules.geometry import bits

# The back row goes first, which opens the way to a king. White's squares mirror these.
_GIVEN_UP = (4, 2, 3, 1, 5, 8)
MOST_GIVEN = len(_GIVEN_UP)


def start_without(side: Side, count: int) -> Position:
    if not 0 <= count <= MOST_GIVEN:
        raise ValueError(f"a handicap is at most {MOST_GIVEN} men, not {count}")
    gone = bits(square if side is Side.BLACK else 33 - square for square in _GIVEN_UP[:count])
    return START._replace(black=START.black & ~gone, white=START.white & ~gone)


def men_given(start: Position, side: Side) -> int:
    """The handicap that `side` gives. A position that was set up in another way has none."""
    counts = range(1, MOST_GIVEN + 1)
    return next((count for count in counts if start == start_without(side, count)), 0)
