"""Builds tables of results one pair after another, with every core on the same block."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path

from kingfisher.core._stop_token import StopToken
from kingfisher.core._tables import MODEL_SIZE, TableSet
from kingfisher.disk import replacing
from kingfisher.endgames.material import Material
from kingfisher.endgames.results_builder._matrices import Results
from kingfisher.endgames.results_builder._page_coding import Tally, encode_pages
from kingfisher.endgames.results_builder.block_solver import BlockSolver
from kingfisher.endgames.results_builder.blocks import Block, solving_order
from kingfisher.endgames.results_builder.thread_pool import StoppedError, ThreadPool
from kingfisher.endgames.results_file import ResultsFile, ResultsWriter, open_results

CACHE_BYTES = 2_500_000_000
# Models stay in memory for the probe, so a new one must be well earned.
NEW_MODEL_AFTER_WASTE = 32 * MODEL_SIZE


class ResultsBuild:
    """Builds what `paths` names, in its order, except for the `tables` that are there already."""

    def __init__(
        self, paths: Mapping[Material, Path], tables: Mapping[Material, ResultsFile], threads: int
    ) -> None:
        self._paths = paths
        self._tables = dict(tables)
        self._threads = threads
        self._positions_done = float(sum(each.positions for each in paths if each in tables))

    def run(self, on_progress: Callable[[float], object], stop: StopToken | None = None) -> bool:
        """`on_progress` gets the part done, from 0 to 1. False if it was stopped."""
        total = sum(each.positions for each in self._paths)
        pool = ThreadPool(
            self._threads, lambda: on_progress(min(self._positions_done / total, 1)), stop
        )
        solver = BlockSolver(pool, CACHE_BYTES)
        try:
            for material in self._paths:
                if missing := {material, material.mirror} - self._tables.keys():
                    solver.tables = TableSet(self._tables.values())
                    self._build_pair(max(material, material.mirror), missing, solver, pool)
        except StoppedError:
            return False
        finally:
            pool.close()
        return True

    def _build_pair(
        self, material: Material, missing: set[Material], solver: BlockSolver, pool: ThreadPool
    ) -> None:
        with contextlib.ExitStack() as stack:
            coders = {each: stack.enter_context(self._coder(each, pool)) for each in missing}
            for block in solving_order(material):
                self._store(solver.solve(block), coders)
        for each in missing:
            if not (table := open_results(self._paths[each], each)):
                raise LookupError(f"{self._paths[each]} cannot be read back")
            self._tables[each] = table

    def _store(self, solved: dict[Block, Results], coders: dict[Material, "_Coder"]) -> None:
        for block, results in solved.items():
            if block.material in coders:
                coders[block.material].add(block, results)
                self._positions_done += block.material.positions * results.share_of_table

    @contextlib.contextmanager
    def _coder(self, material: Material, pool: ThreadPool) -> Iterator["_Coder"]:
        path = self._paths[material]
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, draft=path.stem) as file:
            writer = ResultsWriter(file, material)
            yield _Coder(writer, pool)
            writer.finish()


class _Coder:
    def __init__(self, writer: ResultsWriter, pool: ThreadPool) -> None:
        self._writer = writer
        self._pool = pool
        self._model = b""
        self._waste = 0.0

    def add(self, block: Block, results: Results) -> None:
        self._choose_model(Tally(results))
        encode = partial(encode_pages, results, self._model, self._writer.page_count)
        shares = self._pool.share(encode, results.page_count, results.page_count)
        self._writer.add((block.mover.tempo, block.foe.tempo), self._model, list(chain(*shares)))

    def _choose_model(self, tally: Tally) -> None:
        fitted = tally.fitted_model()
        if self._model:
            self._waste += tally.bytes_with(self._model) - tally.bytes_with(fitted)
        if not self._model or self._waste > NEW_MODEL_AFTER_WASTE:
            self._model, self._waste = fitted, 0
