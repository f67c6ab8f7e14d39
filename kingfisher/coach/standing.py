"""How a game stands, in five steps."""

from enum import IntEnum

_AHEAD = 0.66
_WINNING = 0.84


class Standing(IntEnum):
    LOSING = -2
    BEHIND = -1
    LEVEL = 0
    AHEAD = 1
    WINNING = 2


def standing_of(expected: float) -> Standing:
    share = max(expected, 1 - expected)
    lead = (share >= _AHEAD) + (share >= _WINNING)
    return Standing(lead if expected > 0.5 else -lead)
