"""What a build will take, said before it starts."""

import math
import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from kingfisher.endgames.material import RUN_PIECES, Material, materials
from kingfisher.i18n import tr

MB = 1_000_000
# The tables of runs are built side by side, each in memory of its own.
MOST_RUN_THREADS = 4


class Cost(NamedTuple):
    """For the tables of one number of pieces. docs/endgames.md has the measurements."""

    cpu_seconds: float
    disk_bytes: int
    memory_bytes: int


# Up to six pieces, the memory is for each thread.
COSTS = {
    5: Cost(25, 80 * MB, 80 * MB),
    6: Cost(330, 100 * MB, 440 * MB),
    7: Cost(360, 370 * MB, 1200 * MB),
    8: Cost(2600, 5000 * MB, 5000 * MB),
}


class Needs(NamedTuple):
    seconds: float
    disk_bytes: int
    memory_bytes: int

    def __str__(self) -> str:
        minutes = math.ceil(self.seconds / 60)
        text = tr(
            "About {minutes} minute, {disk} of disk and {memory} of memory."
            "|About {minutes} minutes, {disk} of disk and {memory} of memory.",
            "",
            minutes,
        )
        return text.format(
            minutes=minutes, disk=_amount(self.disk_bytes), memory=_amount(self.memory_bytes)
        )

    def shortfall(self, folder: Path) -> str:
        """Why the build cannot start, or nothing if it can."""
        import psutil  # Here, for a quick start.

        if self.disk_bytes > (free := shutil.disk_usage(folder).free):
            text = tr("The endgame tables need {need} more of disk, and {folder} has {free} free.")
            return text.format(need=_amount(self.disk_bytes), folder=folder, free=_amount(free))
        if self.memory_bytes > (free := psutil.virtual_memory().available):
            text = tr("Building these endgame tables needs {need} of memory, and {free} is free.")
            return text.format(need=_amount(self.memory_bytes), free=_amount(free))
        return ""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads_for(pieces: int) -> int:
    return cores() if pieces > RUN_PIECES else min(cores(), MOST_RUN_THREADS)


def needs_for(pieces: int, sizes: Mapping[Material, int]) -> Needs:
    """What is still to do, given the sizes of the tables that are there."""
    seconds, disk, memory = 0.0, 0, 0
    for count, cost in COSTS.items():
        wanted = [each for each in materials(min(count, pieces)) if each.pieces == count]
        if missing := sum(each.positions for each in wanted if each not in sizes):
            share, threads = missing / sum(each.positions for each in wanted), threads_for(count)
            seconds += share * cost.cpu_seconds / threads
            disk += max(cost.disk_bytes - sum(sizes.get(each, 0) for each in wanted), 0)
            memory = max(memory, cost.memory_bytes * (threads if count <= RUN_PIECES else 1))
    return Needs(seconds, disk, memory)


def _amount(size: int) -> str:
    if size < 1000 * MB:
        return tr("{number} MB").format(number=round(size / MB))
    return tr("{number} GB").format(number=f"{size / (1000 * MB):.1f}")
