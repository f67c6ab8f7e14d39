"""The engines that the modes are handed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kingfisher.engine import ADVICE_HASH_MB, Engine
from kingfisher.players.otis import Otis
from kingfisher.players.player import Player


class Engines(NamedTuple):
    """Makers, not engines, so that each one's memory goes back when its job is done."""

    adviser: Callable[..., Engine] = partial(Engine, book=False)
    opponent: Callable[[str | float], Player] = Otis

    def small_adviser(self) -> Engine:
        return self.adviser(hash_mb=ADVICE_HASH_MB)
