"""The Window menu's items for the panes, so that keys can do all that the mouse can."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from kingfisher.desk.panes.layout import Area, Panes
from kingfisher.desk.panes.pane import Pane
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage


class PanesMenu(QObject):
    def __init__(self, menu: QMenu, panes: Panes, stage: Stage, commands: Commands) -> None:
        super().__init__(panes)
        self._panes, self._stage = panes, stage
        for pane in panes.all:
            self._add_switch(menu, commands, pane)
        menu.addSeparator()
        commands.add(menu, tr("Go to the Next &Pane"), self._go_to_next, "Ctrl+F6")
        moves = menu.addMenu(tr("&Move This Pane"))
        for area, text, told in (
            (Area.LeftDockWidgetArea, tr("To the &Left"), tr("The pane is left of the board.")),
            (Area.RightDockWidgetArea, tr("To the &Right"), tr("The pane is right of the board.")),
            (Area.BottomDockWidgetArea, tr("To the &Bottom"), tr("The pane is under the board.")),
        ):
            commands.add(moves, text, partial(self._move, area, told))
        commands.add(menu, tr("&Reset the Panes"), self._reset)

    def _add_switch(self, menu: QMenu, commands: Commands, pane: Pane) -> None:
        def toggle() -> None:
            if pane.wanted:
                pane.close()
                self._stage.say(tr("The pane is closed."))
            else:
                pane.take_focus()

        action = commands.add(menu, pane.windowTitle(), toggle)
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda: action.setChecked(pane.wanted))

    def _focused(self) -> Pane | None:
        return next((pane for pane in self._panes.all if pane.has_focus), None)

    def _go_to_next(self) -> None:
        """The board comes after the last."""
        round_ = [None, *(pane for pane in self._panes.all if pane.wanted), None]
        if following := round_[round_.index(self._focused()) + 1]:
            following.take_focus()
        else:
            self._stage.focus_board()

    def _move(self, area: Area, told: str) -> None:
        if pane := self._focused():
            self._panes.move(pane, area)
            self._stage.say(told)
        else:
            reason = tr("First go to the pane that you want to move, with {Ctrl+F6}.")
            self._stage.refuse(reason.format_map(self._stage.settings.keys))

    def _reset(self) -> None:
        self._panes.reset()
        self._stage.say(tr("The panes are in their usual places."))
