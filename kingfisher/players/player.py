"""What a game asks of a computer player."""

import time
from abc import ABC, abstractmethod
from typing import NamedTuple

from kingfisher.engine import StopToken
from kingfisher.rules import Game, Move, Side

# What a player that keeps time takes when it is given none.
USUAL_SECONDS = 1.0


class Reply(NamedTuple):
    move: Move
    cpu_seconds: float


class ForfeitError(Exception):
    """The player loses the game for this reason."""


class Player(ABC):
    name: str
    status = ""  # what an engine last said about its search

    def begin(self, seed: int) -> None:  # noqa: B027
        """Make ready for a new game of a match."""

    @abstractmethod
    def choose(
        self, game: Game, *, seconds: float | None = None, stop: StopToken | None = None
    ) -> Move:
        """A move, in about that much processor time if it keeps time. The game is not changed."""

    def reply(
        self, game: Game, *, seconds: float | None = None, stop: StopToken | None = None
    ) -> Reply:
        started = time.thread_time()
        return Reply(self.choose(game, seconds=seconds, stop=stop), time.thread_time() - started)

    def accepts_draw(self, game: Game, side: Side, *, stop: StopToken | None = None) -> bool:
        return False
