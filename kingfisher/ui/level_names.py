"""What the levels are called."""

from kingfisher.i18n import tr
from kingfisher.storage.preferences import Level
from kingfisher.storage.statistics import Difficulty


def level_name(level: Level) -> str:
    return {
        Level.GENTLE: tr("Gentle"),
        Level.STEADY: tr("Steady"),
        Level.SHARP: tr("Sharp"),
        Level.CUSTOM: tr("Custom"),
        Level.MATCH_ME: tr("Match me"),
    }[level]


def difficulty_name(difficulty: Difficulty) -> str:
    text = tr("{level}, rung {rung}") if difficulty.has_rungs else "{level}"
    return text.format(level=level_name(difficulty.level), rung=difficulty.rung)
