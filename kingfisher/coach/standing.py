"""An expected result in words."""

from enum import IntEnum

from kingfisher.coach.voice import Voice
from kingfisher.i18n import tr
from kingfisher.rules import Side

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


def standing_text(voice: Voice, side: Side, standing: Standing) -> str:
    """Names the leader, whichever side `standing` is seen from."""
    if standing is Standing.LEVEL:
        return tr("The game is level.")
    leader = side if standing > 0 else side.opponent
    if abs(standing) == Standing.WINNING:
        return voice.about(leader, tr("You are winning."), tr("{player} is winning."))
    return voice.about(leader, tr("You are ahead."), tr("{player} is ahead."))


def change_text(voice: Voice, side: Side, before: float, after: float) -> str:
    """What a costly move by `side` did."""
    was, now = standing_of(before), standing_of(after)
    if now is Standing.LOSING and was is not now:
        return voice.about(side, tr("Now you are losing."), tr("Now {player} is losing."))
    if now is Standing.BEHIND and was is not now:
        return voice.about(side, tr("Now you are behind."), tr("Now {player} is behind."))
    if was is Standing.WINNING and was is not now:
        return tr("The win slips away.") if now is Standing.LEVEL else tr("The win is in doubt.")
    if now is Standing.LEVEL and was is not now:
        return tr("The lead is gone.")
    return voice.about(side, tr("Your game gets harder."), tr("The game gets harder for {player}."))
