"""What other features add to a game's cards."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kingfisher.canal.game.end_card import WayOn
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.welcome import WayIn


@dataclass
class Additions:
    """Filled in as the features are installed, which is before any card is built."""

    ways_in: list[WayIn] = field(default_factory=list)
    ways_on: list[WayOn] = field(default_factory=list)
    # What a game that a feature started goes by, in place of Otis's level. Others give nothing.
    namers: list[Callable[[SavedGame], str]] = field(default_factory=list)
