"""Otis's thinking: off the interface thread, and never so quick that his move is missed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kingfisher.engine import Engine
from kingfisher.play.worker import Worker
from kingfisher.players.otis import Otis
from kingfisher.rules import Game, Move, Side
from kingfisher.storage.statistics import Opponent

if TYPE_CHECKING:
    from kingfisher.coach.shots import Shot


class OtisTurn:
    def __init__(self, worker: Worker, on_move: Callable[[Move], None]) -> None:
        self.thinking = False
        self._worker = worker
        self._on_move = on_move
        self._otis: dict[Opponent, Otis] = {}

    def choose_move(self, game: Game, opponent: Opponent, least_milliseconds: int) -> None:
        otis, game = self._begin(opponent), game.copy()
        self._worker.start(
            lambda task: otis.choose(game, stop=task.stop),
            self._chose,
            least_milliseconds=least_milliseconds,
        )

    def consider_draw(
        self, game: Game, side: Side, opponent: Opponent, on_answer: Callable[[bool], None]
    ) -> None:
        otis, game = self._begin(opponent), game.copy()
        self._worker.start(lambda task: otis.accepts_draw(game, side, stop=task.stop), on_answer)

    def look_for_slip(
        self, game: Game, move: Move, on_answer: Callable[["Shot | None"], None]
    ) -> None:
        """The Coach's question, asked of a move that has not yet been played in `game`."""
        from kingfisher.coach.slips import find_slip

        self.cancel()
        self.thinking = True
        self._worker.start(lambda task: find_slip(game, move, Engine(), task.stop), on_answer)

    def cancel(self) -> None:
        self._worker.cancel()
        self.thinking = False

    def rest(self) -> None:
        """Give back the memory of his hash table."""
        self.cancel()
        self._otis.clear()

    def _begin(self, opponent: Opponent) -> Otis:
        self.cancel()
        self.thinking = True
        if opponent not in self._otis:
            self._otis = {opponent: Otis(opponent.engine_level)}
        return self._otis[opponent]

    def _chose(self, move: Move) -> None:
        self.thinking = False
        self._on_move(move)
