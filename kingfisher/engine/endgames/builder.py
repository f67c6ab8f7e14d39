"""Builds the tables that are missing, several at a time, in threads that release the GIL."""

import os
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path

from kingfisher.core._tables import Reader, TableSet
from kingfisher.engine._searcher import StopToken
from kingfisher.engine.endgames._packing import pack
from kingfisher.engine.endgames._retrograde import Solver
from kingfisher.engine.endgames.library import (
    find_tables,
    forget_opened_tables,
    shipped_folder,
    user_folder,
)
from kingfisher.engine.endgames.material import EXACT_PIECES, MOST_PIECES, Material, materials
from kingfisher.engine.endgames.table_file import TableFile, write_table
from kingfisher.i18n import tr

# Each takes up to about 430 MB.
MOST_WORKERS = 4
CACHE_BITS = 14
REPORT_SECONDS = 0.05

Progress = Callable[[float], object]


class BuildError(OSError):
    """The build could not go on. The message is for the player. Finished tables are kept."""


def build_tables(
    pieces: int, on_progress: Progress | None = None, stop: StopToken | None = None
) -> bool:
    """Build the missing and damaged tables of up to `pieces` pieces in the player's data folder.

    Blocks, and calls `on_progress` on this thread with the part done, from 0 to 1. Returns False
    if it was stopped; the next call carries on from the last finished table. Raises BuildError.
    """
    if not 2 <= pieces <= MOST_PIECES:
        raise ValueError(f"tables hold from 2 to {MOST_PIECES} pieces, not {pieces}")
    folder = user_folder()
    found, left_out = find_tables(folder, shipped_folder(), check_pages=True)
    # A bad file is replaced even if a good one stands in for it, or it would be reported for ever.
    bad = {path.stem for path in left_out}
    tables = {material: table for material, table in found.items() if table.path.stem not in bad}
    try:
        return Build(folder, pieces, tables).run(on_progress, stop)
    except OSError as error:
        message = tr("The endgame tables cannot be saved in {folder}: {reason}.")
        raise BuildError(message.format(folder=folder, reason=error.strerror)) from error
    except MemoryError as error:
        raise BuildError(tr("There is not enough memory to build the endgame tables.")) from error
    except LookupError as error:
        message = tr("A table in {folder} was changed during the build. Start the build again.")
        raise BuildError(message.format(folder=folder)) from error
    finally:
        forget_opened_tables()


class Build:
    """Adds to `tables`. One job solves a material and its mirror, as each needs the other."""

    def __init__(self, folder: Path, pieces: int, tables: dict[Material, TableFile]) -> None:
        self._folder = folder
        self._tables = tables
        jobs = [each for each in materials(pieces) if each >= each.mirror]
        self._sizes = {job: job.positions * len({job, job.mirror}) for job in jobs}
        self._waiting = [job for job in jobs if not {job, job.mirror} <= tables.keys()]
        self._running: dict[Future[list[TableFile]], _Job] = {}

    def run(self, on_progress: Progress | None = None, stop: StopToken | None = None) -> bool:
        workers = min(os.cpu_count() or 1, MOST_WORKERS)
        with ThreadPoolExecutor(workers, "endgames") as pool:
            try:
                while True:
                    if on_progress:
                        on_progress(self._progress())
                    if not (self._waiting or self._running):
                        return True
                    if stop and stop.stopped:
                        return False
                    self._start_jobs(pool, workers)
                    self._collect()
            finally:
                for job in self._running.values():
                    job.stop()

    def _start_jobs(self, pool: ThreadPoolExecutor, workers: int) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        unfinished = self._waiting + [job.material for job in self._running.values()]
        for material in list(self._waiting):
            if len(self._running) < workers and not any(map(material.needs, unfinished)):
                job = _Job(material, TableSet(self._tables.values()))
                missing = {material, material.mirror} - self._tables.keys()
                self._running[pool.submit(job.run, self._folder, missing)] = job
                self._waiting.remove(material)

    def _collect(self) -> None:
        for future in wait(self._running, REPORT_SECONDS, FIRST_COMPLETED).done:
            del self._running[future]
            self._tables.update({table.material: table for table in future.result()})

    def _progress(self) -> float:
        left = sum(self._sizes[material] for material in self._waiting) + sum(
            self._sizes[job.material] * (1 - job.solver.progress) for job in self._running.values()
        )
        return 1 - left / sum(self._sizes.values())


class _Job:
    def __init__(self, material: Material, smaller: TableSet) -> None:
        self.material = material
        self._stopped = False
        self.solver = Solver(material, Reader(smaller, CACHE_BITS), material.pieces <= EXACT_PIECES)

    def stop(self) -> None:
        self._stopped = True
        self.solver.stop()

    def run(self, folder: Path, missing: set[Material]) -> list[TableFile]:
        self.solver.run()
        return [
            write_table(folder, side, pack(self.solver.values(side != self.material)))
            for side in missing
            if not self._stopped
        ]
