"""The game that Otis offers after a loss or a run of wins."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.statistics.record import Entry, Result
from kingfisher.players.levels import STEPS
from kingfisher.rules.handicap import MOST_GIVEN
from kingfisher.storage.preferences import Level

RUN = 3
HEAD_START = 2
# One step is hard to feel, and whoever has just lost should feel it.
STEPS_DOWN = 2


def offer_after(history: Sequence[Entry], played: GamePlan) -> GamePlan | None:
    """An easier game after a loss, and a slightly harder one after a run of wins.

    A harder one that is passed over comes again only after another whole run.
    """
    if not history:
        return None
    last = history[-1]
    if last.result is Result.LOST:
        return _easier(last.difficulty, played)

    def continues(entry: Entry) -> bool:
        return entry.result is Result.WON and entry.difficulty == last.difficulty

    run = len(list(takewhile(continues, reversed(history))))
    goes_up_by_itself = last.difficulty.level is Level.MATCH_ME
    if not run or run % RUN or goes_up_by_itself or last.difficulty.place == STEPS[-1]:
        return None
    return replace(played, level=last.difficulty.stepped(1))


def _easier(difficulty: Difficulty, played: GamePlan) -> GamePlan | None:
    """Below the bottom of the ladder there are only head starts."""
    if difficulty.place > STEPS[0]:
        down = difficulty.stepped(-1 if difficulty.level is Level.MATCH_ME else -STEPS_DOWN)
        return replace(played, level=down)
    if played.head_start < MOST_GIVEN:
        given = min(max(played.head_start, 0) + HEAD_START, MOST_GIVEN)
        return GamePlan(head_start=given, journey_stop=played.journey_stop)
    return None
