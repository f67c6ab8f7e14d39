"""The home as a mode of the stage."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAccessible

from kingfisher.canal.game.additions import Additions
from kingfisher.canal.game.home import Home
from kingfisher.canal.welcome.page import WelcomePage
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.play.announcer import Announcer
from kingfisher.play.move_input import MoveInput
from kingfisher.storage.preferences import Settings
from kingfisher.ui.stage.mode import Caption, Handler, Mode, Verb

if TYPE_CHECKING:
    from kingfisher.pdn import GameTree


class _Idle(QObject):
    """Nothing is played at home."""

    updated = Signal()
    activated = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.announcer = Announcer(settings, self)
        self.board = MoveInput(settings, self.announcer)

    def activate(self) -> None:
        self.activated.emit()

    def deactivate(self) -> None:
        """There is no work to stop."""


class Welcome(Mode):
    is_page = True

    def __init__(self, canal: Canal, game: Home, additions: Additions) -> None:
        super().__init__(idle := _Idle(canal.profile.settings, canal), canal)
        self._canal, self._stage, self._additions = canal, canal.stage, additions
        self._is_new = not game.controller.is_stored
        idle.activated.connect(self._greet)
        self._stage.first_painted.connect(self._hurry_details, Qt.ConnectionType.QueuedConnection)
        # A game that ended yesterday can still be taken back.
        undo = partial(self._stage.enter, game, then=game.controller.undo)
        self.handlers = {Verb.UNDO: Handler(undo, lambda: game.controller.can_undo)}

    @cached_property
    def panel(self) -> WelcomePage:
        return WelcomePage(self._stage, self._canal.profile.person, self._additions)

    def caption(self) -> Caption:
        return Caption(tr("Home"), "")

    def whereabouts(self) -> str:
        return tr("You are at home. Tab goes through the things to do. Escape leads to the board.")

    def tree(self) -> "GameTree":
        return self._stage.home.tree()

    def _hurry_details(self) -> None:
        """Qt learns of a screen reader only now, and it is about to read the first picture."""
        if QAccessible.isActive() and self._stage.mode is self:
            self.panel.add_details()

    def _greet(self) -> None:
        stage = self._stage
        self.panel.greet()
        if self._canal.isVisible() or QAccessible.isActive():
            self.panel.add_details()
        else:
            self._canal.chores.append(self.panel.add_details)
        stage.say(self.panel.words())
        if self._is_new:
            self._is_new = False
            introduction = tr("Otis the otter is the computer that you play against. {F1} helps.")
            stage.speaker.say(
                sentences(introduction.format_map(stage.settings.keys), self.whereabouts())
            )
