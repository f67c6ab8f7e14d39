"""Spreading work over the processor's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def spread(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None
) -> Iterator[Iterator[Result]]:
    """The results in the tasks' order. Leaving the block ends any work still going on."""
    with workers(work, min(jobs or core_count(), len(tasks))) as do:
        yield do(tasks)


@contextmanager
def workers(
    work: Callable[[Task], Result], jobs: int
) -> Iterator[Callable[[Sequence[Task]], Iterator[Result]]]:
    """Like `spread`, for one batch of tasks after another in the same processes."""
    if jobs <= 1:
        yield lambda tasks: map(work, tasks)
        return
    # Ctrl+C is for the parent to handle.
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_interrupts) as pool:
        yield lambda tasks: pool.imap(work, tasks)
