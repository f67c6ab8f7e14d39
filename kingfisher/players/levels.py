"""How Otis plays at each level below Sharp."""

from typing import NamedTuple


class Style(NamedTuple):
    """Look `depth` plies ahead, then pick any move that scores within `margin` of the best.

    A depth of 1.3 is 2 on three moves in ten, and 1 on the rest. At depth 0 he sees how his own
    move looks, but not the reply. From 1 up he follows jumps to their end.
    """

    depth: float
    margin: int
    # The share of moves that are picked with no thought at all.
    whim: float = 0.0
    # Does he judge with the network, or with the simple evaluation?
    learned: bool = False


PLACES = {"gentle": 1.5, "steady": 5.5, "sharp": 10.0}
RUNGS = range(1, 11)
STYLES: dict[str | int, Style] = {
    "gentle": Style(2, 20, whim=0.5),
    "steady": Style(4, 4),
    # No rung has whims: like a person, each errs only by what it fails to see.
    1: Style(0.44, 12),
    2: Style(0.78, 12),
    3: Style(1.1, 12),
    4: Style(2.45, 10),
    5: Style(4, 8),
    6: Style(1.95, 8, learned=True),
    7: Style(3.9, 7, learned=True),
    8: Style(5.8, 4, learned=True),
    9: Style(9.2, 2, learned=True),
}


def strength(level: str | int) -> float:
    """Where a level stands on the scale of the rungs."""
    if isinstance(level, str) and level in PLACES:
        return PLACES[level]
    if type(level) is int and level in RUNGS:
        return float(level)
    raise ValueError(
        f"{level!r} is not a level: give 'gentle', 'steady', 'sharp' or a rung from 1 to 10"
    )
