"""How strongly Otis plays at each level below Sharp."""

from typing import NamedTuple


class Style(NamedTuple):
    """Look `depth` plies ahead, then pick any move that scores within `margin` of the best."""

    depth: int
    margin: int
    # The share of moves that are picked with no thought at all.
    whim: float = 0.0
    learned: bool = False


NAMED = {"gentle": Style(2, 40, whim=0.5), "steady": Style(4, 4)}
PLACES = {"gentle": 1.5, "steady": 5.5, "sharp": 10.0}
RUNGS = range(1, 11)
RUNG_STYLES = {rung: Style(rung, 10) for rung in RUNGS[:-1]}


def style_of(level: str | int) -> Style | None:
    """None stands for Sharp, who is also the top rung."""
    if isinstance(level, str) and level in (*NAMED, "sharp"):
        return NAMED.get(level)
    if type(level) is int and level in RUNGS:
        return RUNG_STYLES.get(level)
    raise ValueError(
        f"{level!r} is not a level: give 'gentle', 'steady', 'sharp' or a rung from 1 to 10"
    )


def strength(level: str | int) -> float:
    """Where a level stands on the scale of the rungs."""
    style_of(level)
    return PLACES[level] if isinstance(level, str) else float(level)
