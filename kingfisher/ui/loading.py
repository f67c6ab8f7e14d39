"""Imports the window's code, and Qt with it, as quickly as can be."""

import gc
from collections.abc import Callable


def load_launcher() -> Callable[..., int]:
    gc.disable()  # Nothing that the start makes is garbage. `launch` turns it on again.
    from kingfisher.ui.launch import launch

    return launch
