"""The game that Otis offers after a run of wins or of losses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.statistics.record import Entry, Result
from kingfisher.players.levels import RUNGS
from kingfisher.rules.handicap import MOST_GIVEN
from kingfisher.storage.preferences import Level

RUN = 3
HEAD_START = 2


def offer_after(history: Sequence[Entry], played: GamePlan) -> GamePlan | None:
    """A harder level, or with no level named, a head start.

    An offer that is passed over comes again only after another whole run.
    """
    if not history:
        return None
    last = history[-1]

    def continues(entry: Entry) -> bool:
        same_level = entry.difficulty == last.difficulty
        return entry.result is last.result and (same_level or last.result is Result.LOST)

    if len(list(takewhile(continues, reversed(history)))) % RUN:
        return None
    if last.result is Result.LOST and played.head_start < MOST_GIVEN:
        return GamePlan(head_start=min(max(played.head_start, 0) + HEAD_START, MOST_GIVEN))
    if last.result is Result.WON and (harder := _harder(last.difficulty)):
        return replace(played, level=harder)
    return None


def _harder(difficulty: Difficulty) -> Difficulty | None:
    """Match me goes up by itself."""
    if difficulty.level is Level.CUSTOM and difficulty.rung + 1 in RUNGS:
        return Difficulty(Level.CUSTOM, difficulty.rung + 1)
    level = {Level.GENTLE: Level.STEADY, Level.STEADY: Level.SHARP}.get(difficulty.level)
    return Difficulty(level) if level else None
