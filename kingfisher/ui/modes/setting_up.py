"""Setting up a position, to play against Otis or to study."""

from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from kingfisher.coach.facts import Score
from kingfisher.i18n import tr
from kingfisher.play.study.setup import SetupController
from kingfisher.rules import Side
from kingfisher.ui.commands import Commands
from kingfisher.ui.modes.mode import Caption, Handler, Mode, Verb
from kingfisher.ui.panels.setup_panel import SetupPanel
from kingfisher.ui.stage import Stage


class SettingUp(Mode):
    controller: SetupController

    practice_requested = Signal(object, object, bool)  # Position, the player's Side, house rule
    study_requested = Signal()

    def __init__(self, setup: SetupController, stage: Stage) -> None:
        super().__init__(setup, stage)
        setup.setParent(self)
        self.handlers = {Verb.UNDO: Handler(setup.undo, lambda: setup.can_undo)}

    @cached_property
    def panel(self) -> SetupPanel:
        return SetupPanel(self.controller, self._finish)

    def fill_menu(self, menu: QMenu) -> None:
        Commands(self._stage).add(menu, tr("Set &Up a Position"), self._start, "Ctrl+U")

    def caption(self) -> Caption:
        return Caption(tr("Set Up"), self.announcer.narrator.say(Score(self.controller.position)))

    def whereabouts(self) -> str:
        return tr("You are setting up a position.")

    def press(self, square: int) -> None:
        self.controller.press(square)

    def take_typed(self, text: str) -> None:
        self.controller.take_typed(text)

    def _start(self) -> None:
        position = self._stage.board.game.position
        self._stage.enter(self, lambda: self.controller.begin(position))

    def _finish(self, side: Side | None) -> None:
        """To play as that side, or else to study."""
        if problem := self.controller.problem():
            self.announcer.refuse(problem)
        elif side:
            house_rule = self._stage.settings.preferences.captures_optional
            self.practice_requested.emit(self.controller.position, side, house_rule)
        else:
            self.study_requested.emit()
