"""Solves blocks, 64 to 512 positions at a time, from the finished tables that they lead to."""

from collections import OrderedDict
from functools import cache, partial
from typing import NamedTuple

from kingfisher.core._tables import TableSet
from kingfisher.endgames.results_builder._exits import Jumps, Steps
from kingfisher.endgames.results_builder._king_steps import KingSteps
from kingfisher.endgames.results_builder._matrices import Matrix, Results, transpose
from kingfisher.endgames.results_builder._page_coding import decode_pages
from kingfisher.endgames.results_builder._rosters import Armies
from kingfisher.endgames.results_builder.blocks import Block
from kingfisher.endgames.results_builder.thread_pool import ThreadPool


class _Unsettled(NamedTuple):
    results: Results
    quiet: Matrix
    # The same positions, as the results of the other side's move to them.
    sequels: Results


class BlockSolver:
    """Blocks must come in `solving_order`, and `tables` must hold all that their table needs."""

    def __init__(self, pool: ThreadPool, cache_bytes: int) -> None:
        self.tables = TableSet([])
        self._pool = pool
        self._armies = cache(Armies)
        self._room = cache_bytes
        # What jumps lead to, the most recently used last.
        self._smaller: OrderedDict[Block, Results] = OrderedDict()
        # Only one block's steps lead to each of these, and it takes it away.
        self._sequels: dict[Block, Results] = {}

    def solve(self, block: Block) -> dict[Block, Results]:
        """The block and its mirror."""
        both = {each: self._with_exits(each) for each in dict.fromkeys((block, block.mirror))}
        for each, attacker in both.items():
            defender = both[each.mirror]
            king_steps = KingSteps(
                (attacker.results.won, attacker.quiet, defender.sequels.won),
                (defender.results.safe, defender.quiet, attacker.sequels.safe),
                self._pool.halt,
            )
            self._pool.share(king_steps.run, king_steps.count, attacker.results.page_count)
            if each.foe.tempo:
                self._sequels[each] = attacker.sequels
        return {each: solved.results for each, solved in both.items()}

    def _with_exits(self, block: Block) -> _Unsettled:
        results, spare = self._with_jumps(block, just_crowned=False)
        quiet = Matrix(results.rows, results.columns)
        advanced = Block(block.foe, block.mover.advanced(1))
        crowned = Block(block.foe, block.mover.crowned(1))
        steps = Steps(
            results,
            quiet,
            self._sequels.pop(advanced) if advanced.foe.exists else None,
            self._crowned_sequels(crowned) if crowned.foe.exists else None,
        )
        self._pool.share(steps.run, results.rows.rows, results.page_count)
        return _Unsettled(results, quiet, spare)

    def _with_jumps(self, block: Block, *, just_crowned: bool) -> tuple[Results, Results]:
        """The block with only its jumps solved, and the memory of its transpose, now spare."""
        smaller = [self._solved(each) for each in block.after_jumps()]
        mover, foe = self._armies(*block.mover), self._armies(*block.foe)
        by_victim, results = Results(foe, mover), Results(mover, foe)
        pages = results.page_count
        self._pool.share(Jumps(by_victim, smaller, just_crowned).run, foe.rows, pages)
        self._pool.share(partial(transpose, by_victim, results, False), pages, pages)
        return results, by_victim

    def _read(self, block: Block, *, just_crowned: bool) -> tuple[Results, Results]:
        """Files hold no jumps, so those are solved again."""
        results, spare = self._with_jumps(block, just_crowned=just_crowned)
        pages = results.page_count
        self._pool.share(partial(decode_pages, self.tables, results, just_crowned), pages, pages)
        return results, spare

    def _crowned_sequels(self, block: Block) -> Results:
        results, sequels = self._read(block, just_crowned=True)
        pages = results.page_count
        self._pool.share(partial(transpose, results, sequels, True), pages, pages)
        return sequels

    def _solved(self, block: Block) -> Results:
        if block in self._smaller:
            self._smaller.move_to_end(block)
            return self._smaller[block]
        results = self._smaller[block] = self._read(block, just_crowned=False)[0]
        self._room -= results.bytes
        while self._room < 0:
            self._room += self._smaller.popitem(last=False)[1].bytes
        return results
