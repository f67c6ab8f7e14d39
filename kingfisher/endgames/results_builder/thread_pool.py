"""Shares one piece of compiled work after another among all the cores."""

import time
from array import array
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import TypeVar

from kingfisher.core._stop_token import StopToken
from kingfisher.endgames.progress import REPORT_SECONDS

# A smaller share than this many pages would not repay waking a thread.
LEAST_PAGES = 4
SHARES_PER_THREAD = 4

Result = TypeVar("Result")


class StoppedError(Exception):
    pass


class ThreadPool:
    """Threads that share out a range of work, which should watch `halt` if it is long.

    `report` is called often, on the thread that waits for them.
    """

    def __init__(self, threads: int, report: Callable[[], object], stop: StopToken | None) -> None:
        self.halt = array("i", [0])
        self._threads = threads
        self._report = report
        self._next_report = 0.0
        self._stop = stop
        self._executor = ThreadPoolExecutor(threads, "endgames")

    def close(self) -> None:
        self.halt[0] = 1
        self._executor.shutdown(cancel_futures=True)

    def share(self, work: Callable[[int, int], Result], items: int, pages: int) -> list[Result]:
        """Call `work(first, end)` on ranges that cover `items`, which amount to `pages`."""
        self._look_up()
        if pages < 2 * LEAST_PAGES:
            return [work(0, items)]
        shares = min(items, pages // LEAST_PAGES, SHARES_PER_THREAD * self._threads)
        edges = [items * share // shares for share in range(shares + 1)]
        futures = [self._executor.submit(work, *ends) for ends in pairwise(edges)]
        while wait(futures, REPORT_SECONDS).not_done:
            self._look_up()
        return [future.result() for future in futures]

    def _look_up(self) -> None:
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + REPORT_SECONDS
            self._report()
        if self._stop and self._stop.stopped:
            raise StoppedError
