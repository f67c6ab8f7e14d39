"""The engine at full strength, on the clock."""

import random
from pathlib import Path

from kingfisher.engine import Engine, StopToken
from kingfisher.engine.alpha_beta import LAST_DEPTH_SHARE, Limits
from kingfisher.engine.weights import SHIPPED
from kingfisher.players.player import USUAL_SECONDS, Player
from kingfisher.rules import Game, Move


class TimedEngine(Player):
    """Unless `helped`, it has no book and no endgame tables."""

    def __init__(self, name: str, *, helped: bool, weights: Path = SHIPPED) -> None:
        self.name = name
        self._helped = helped
        self._weights = weights
        self.begin(None)

    def begin(self, seed: int | None) -> None:
        self._random = random.Random(seed)
        # A new one, so that no game profits from the hash table of the last.
        self._engine = Engine(book=self._helped, endgames=self._helped)
        self._engine.use_weights(self._weights)

    def choose(
        self, game: Game, *, seconds: float | None = None, stop: StopToken | None = None
    ) -> Move:
        # More than the average when the choice is hard, and less when it is not.
        average = seconds or USUAL_SECONDS
        usual = LAST_DEPTH_SHARE * average
        limits = Limits(3 * average, stop=stop, usual_seconds=usual, cpu_time=True)
        return self._engine.play(game, limits, self._random)
