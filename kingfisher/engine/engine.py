"""The engine at full strength: limits in, result out."""

import math

from kingfisher.engine._searcher import StopToken
from kingfisher.engine.master import Master
from kingfisher.engine.thinker import Limits, Progress, SearchResult
from kingfisher.i18n import tr
from kingfisher.rules import Game, Move

SHARP_NODES = 2_000_000


class Engine:
    """Finds the best move. Calls from several threads take turns.

    With `book` and `endgames` both false it uses its search and evaluation alone. Under the house
    rule it always does.
    """

    def __init__(self, book: bool = True, endgames: bool = True) -> None:
        self._master = Master(book=book, endgames=endgames)

    def search(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        stop: StopToken | None = None,
    ) -> SearchResult:
        """Search until the first limit is reached, or with none, as long as Sharp would.

        Without `seconds`, the same game always gets the same result. Raises ValueError if the
        game is over.
        """
        if seconds is None and nodes is None and depth is None:
            nodes = SHARP_NODES
        playable_moves(game)
        return self._master.search(game, _checked(Limits(seconds, nodes, depth, stop)))

    def analyse(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        depth: int | None = None,
        stop: StopToken | None = None,
        on_progress: Progress | None = None,
    ) -> list[SearchResult]:
        """Every legal move with its own score and line, best first.

        `on_progress` gets the same after each finished depth. With no limit, this goes on until
        it is stopped or has nothing left to learn.
        """
        playable_moves(game)
        return self._master.analyse(
            game, _checked(Limits(seconds, nodes, depth, stop)), on_progress
        )


def playable_moves(game: Game) -> list[Move]:
    if moves := game.legal_moves():
        return moves
    raise ValueError(tr("The game is over."))


def _checked(limits: Limits) -> Limits:
    for name, count in (("nodes", limits.nodes), ("depth", limits.depth)):
        if count is not None and not (isinstance(count, int) and count > 0):
            raise ValueError(f"{name} must be a whole number above 0, not {count!r}")
    if limits.seconds is not None and not 0 < limits.seconds < math.inf:
        raise ValueError(f"seconds must be a number above 0, not {limits.seconds!r}")
    return limits
