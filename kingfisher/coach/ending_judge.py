"""Judges a won ending move by move: by the tables where they reach, and else by search."""

from typing import NamedTuple

from kingfisher.endgames import move_verdicts
from kingfisher.engine import Engine, StopToken
from kingfisher.engine.scores import expected_result, plies_to_end
from kingfisher.rules import Game, Move

_NODES = 1_000_000
_STILL_WINNING = 0.7


class Prospect(NamedTuple):
    """The best move, the mover's expected share of the point, and the plies left if known."""

    move: Move
    expected: float
    plies: int | None

    @property
    def is_lost(self) -> bool:
        return self.expected <= 1 - _STILL_WINNING


def prospect(game: Game, engine: Engine, stop: StopToken | None) -> Prospect:
    if verdicts := move_verdicts(game, stop):
        best = verdicts[0]
        return Prospect(best.move, {"win": 1.0, "draw": 0.5, "loss": 0.0}[best.result], best.plies)
    found = engine.search(game, nodes=_NODES, stop=stop)
    return Prospect(found.move, expected_result(found.score), plies_to_end(found.score))
