"""Full strength: the search, helped by the opening book and the endgame tables."""

import random
from dataclasses import replace

from kingfisher.engine._searcher import Network
from kingfisher.engine.book import book_moves
from kingfisher.engine.endgames import MoveVerdict, move_verdicts
from kingfisher.engine.table_play import best_of, result_of
from kingfisher.engine.thinker import Limits, Progress, SearchResult, Thinker
from kingfisher.engine.weights import shipped_network
from kingfisher.rules import Game, Move

# He may give up this many hundredths of a man for the sake of variety.
VARIETY = 2
TIE_BREAK_NODES = 20_000


class Master:
    """What Engine and Sharp share. The game must not be over."""

    def __init__(self, *, book: bool, endgames: bool, network: Network | None = None) -> None:
        self._book = book
        self._endgames = endgames
        self._thinker = Thinker((lambda: network) if network else shipped_network)

    def search(self, game: Game, limits: Limits) -> SearchResult:
        verdicts = self._verdicts(game, limits)
        moves = self._candidates(game, verdicts)
        if verdicts and verdicts[0].certain:
            move = self._break_tie(game, limits, dict.fromkeys(moves, 0))
            verdict = next(verdict for verdict in verdicts if verdict.move == move)
            return result_of(game, verdict, limits.stop)
        return self._thinker.best(game, limits, dict.fromkeys(moves, 0), self._endgames)

    def analyse(
        self, game: Game, limits: Limits, on_progress: Progress | None
    ) -> list[SearchResult]:
        verdicts = self._verdicts(game, limits)
        if not verdicts or not all(verdict.certain for verdict in verdicts):
            return self._thinker.rank(game, limits, self._endgames, on_progress)
        results = [result_of(game, verdict, limits.stop) for verdict in verdicts]
        if on_progress:
            on_progress(list(results))
        return results

    def play(self, game: Game, limits: Limits, chance: random.Random) -> Move:
        """A move for a game: varied, and made at once when there is nothing to think about."""
        if self._book and (known := book_moves(game)):
            return chance.choice(known)
        verdicts = self._verdicts(game, limits)
        biases = {move: chance.randint(0, VARIETY) for move in self._candidates(game, verdicts)}
        if len(biases) == 1 or (verdicts and verdicts[0].certain):
            return self._break_tie(game, limits, biases)
        return self._thinker.best(game, limits, biases, self._endgames).move

    def _candidates(self, game: Game, verdicts: list[MoveVerdict] | None) -> list[Move]:
        if verdicts:
            return best_of(game, verdicts)
        return (book_moves(game) if self._book else []) or game.legal_moves()

    def _break_tie(self, game: Game, limits: Limits, biases: dict[Move, int]) -> Move:
        """Among moves that the tables call equal, the one that looks best without them."""
        if len(biases) == 1:
            return next(iter(biases))
        glance = replace(limits, nodes=min(limits.nodes or TIE_BREAK_NODES, TIE_BREAK_NODES))
        return self._thinker.best(game, glance, biases).move

    def _verdicts(self, game: Game, limits: Limits) -> list[MoveVerdict] | None:
        return move_verdicts(game, limits.stop) if self._endgames else None
