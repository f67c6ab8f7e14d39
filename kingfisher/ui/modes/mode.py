"""One use of the board."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from kingfisher.play.controller import Controller
from kingfisher.ui.theme import Theme


class Caption(NamedTuple):
    """What stands beside Otis's portrait."""

    title: str
    detail: str
    status: str


class Mode(QObject):
    controller: Controller
    panel: QWidget
    is_home = False
    is_exercise = False
    takes_typed_moves = True
    fills_side = False  # whether the panel wants all the height that there is

    def caption(self) -> Caption:
        raise NotImplementedError

    def refresh(self, theme: Theme) -> None:
        """Bring the panel up to date with the controller."""

    def leave(self, then: Callable[[], None]) -> None:
        """Call `then` once the player has agreed to lose whatever leaving would cost."""
        then()
