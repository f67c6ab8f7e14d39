"""Keeps a long evening's memory flat."""

import ctypes
import gc
import sys

_M_MMAP_THRESHOLD = -3


def return_large_blocks() -> None:
    """Have freed pictures go back to the system.

    glibc does that at first, but raises its idea of "large" to the largest block yet freed. After
    a few resizes its heap holds tens of megabytes that nothing uses. Naming a size stops that.
    """
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)


def collect_frozen_garbage() -> None:
    """What was built at the start is hidden from the collector, until it is thrown away."""
    frozen = gc.get_freeze_count()
    gc.unfreeze()
    gc.collect()
    if frozen:
        gc.freeze()
