"""A fork copies locks and memory as they stand, but not the threads that were using them."""

import os
import threading
from typing import Protocol
from weakref import WeakSet


class Resettable(Protocol):
    def reset(self) -> None: ...


# Held while anything is opened or imported at first use. A fork waits until that is done.
loading = threading.RLock()
# A search is too long to wait for, so the child throws away what one may have left half written.
reset_in_child: WeakSet[Resettable] = WeakSet()


def _in_child() -> None:
    loading.release()
    for each in reset_in_child:
        each.reset()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=loading.acquire, after_in_parent=loading.release, after_in_child=_in_child
    )
