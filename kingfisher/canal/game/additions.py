"""What other features add to the home, the chooser and a game's cards."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct, field
from PySide6.QtWidgets import QWidget

from kingfisher.canal.game.end_card import WayOn


class WayIn(NamedTuple):
    """One of the home's big pictures. Its `detail` may be slow, so it waits for the first paint."""

    text: str
    art: str
    take: Callable[[], object]
    detail: Callable[[], str] = str


class OwnPage(QWidget):
    """A tab of the chooser that starts its games, and closes the chooser, for itself."""

    def take_focus(self) -> None:
        raise NotImplementedError

    def play(self) -> None:
        raise NotImplementedError


class Tab(NamedTuple):
    """Together opens at one that `leads`, unless two people are in the midst of a game."""

    text: str
    art: str
    make: Callable[[], OwnPage]
    leads: Callable[[], object]


class Additions(Struct):
    """Filled in as the features are installed, which is before any card is built."""

    ways_in: list[WayIn] = field(default_factory=list)
    # They make what stands beside Otis at home, and what floats on the water there.
    on_the_bank: list[Callable[[], QWidget]] = field(default_factory=list)
    afloat: list[Callable[[], QWidget]] = field(default_factory=list)
    ways_on: list[WayOn] = field(default_factory=list)
    tabs: list[Tab] = field(default_factory=list)
