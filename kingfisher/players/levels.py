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
    # The share of moves on which he hurries forward into a jump, if there is one to walk into.
    rashness: float = 0.0


PLACES = {"gentle": 1.5, "steady": 5.5, "sharp": 10.0}
RUNGS = range(1, 11)
# The ladder that a player climbs, from the very bottom.
STEP = 0.25
STEPS = tuple(count * STEP for count in range(round(RUNGS[-1] / STEP) + 1))
FIRST_MATCHED = 0.5
# In a straight line, the last quarter below rung 1 took 68% and the first 60%.
_FOOT_CURVE = 0.85
STYLES: dict[str | int, Style] = {
    "gentle": Style(2, 20, whim=0.5),
    "steady": Style(4, 4),
    0: Style(0, 12, rashness=0.22),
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


def strength(level: str | float) -> float:
    """Where a level stands on the scale of the rungs."""
    if isinstance(level, str) and level in PLACES:
        return PLACES[level]
    if isinstance(level, int | float) and not isinstance(level, bool) and 0 <= level <= RUNGS[-1]:
        return float(level)
    raise ValueError(
        f"{level!r} is not a level: give 'gentle', 'steady', 'sharp' or a number from 0 to 10"
    )


def stepped(place: float, steps: int) -> float:
    """That many steps up the ladder, or down it, as far as its end."""
    return STEPS[min(max(round(place / STEP) + steps, 0), len(STEPS) - 1)]


def matched_after(place: float, *, won: bool) -> float:
    """A draw steps down too. Otherwise a careful child, who draws often, would seldom win."""
    return stepped(place, 1 if won else -1)


class Blend(NamedTuple):
    """Between two rungs he plays a `share` of his moves as on the upper. Sharp has no style."""

    lower: Style | None
    upper: Style | None = None
    share: float = 0.0

    @property
    def styles(self) -> list[Style]:
        return [style for style in (self.lower, self.upper if self.share else None) if style]

    @classmethod
    def at(cls, level: str | float) -> "Blend":
        rung, share = divmod(strength(level), 1)
        if isinstance(level, str):
            return cls(STYLES.get(level))
        if not rung:
            share **= _FOOT_CURVE
        return cls(STYLES.get(int(rung)), STYLES.get(int(rung) + 1), share)
