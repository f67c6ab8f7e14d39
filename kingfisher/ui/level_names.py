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


def level_sentence(level: Level) -> str:
    """What it is like, for somebody who is choosing."""
    return {
        Level.GENTLE: tr("Otis takes it easy, and makes lots of mistakes."),
        Level.STEADY: tr("Otis thinks ahead, and takes what you leave out."),
        Level.SHARP: tr("Otis tries his hardest. Even a draw is a triumph."),
        Level.CUSTOM: tr("Pick how well Otis plays, on a ladder of ten rungs."),
        Level.MATCH_ME: tr("Otis tries harder when you win, and less when you lose."),
    }[level]
