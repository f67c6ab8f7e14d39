"""One pane, which the player can move or close."""

from enum import Enum, auto
from typing import cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QMainWindow, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Scroller, plain_name, stack


class Place(Enum):
    """Where a pane is until it is moved. Those with the same place share it, as tabs."""

    SCORE = auto()
    UNDER_SCORE = auto()
    TOP_RIGHT = auto()
    BOTTOM_RIGHT = auto()


class Pane(QDockWidget):
    closed = Signal()
    revealed = Signal()

    def __init__(
        self, stage: Stage, key: str, title: str, contents: QWidget, place: Place, usual: bool
    ) -> None:
        super().__init__(title, stage.window())
        self._stage, self.contents, self.place = stage, contents, place
        self.name, self.usual = plain_name(title), usual
        self.wanted = usual  # It is also out of sight while the study is off the stage.
        self.setObjectName(key)
        self.setAccessibleName(self.name)
        features = QDockWidget.DockWidgetFeature
        self.setFeatures(features.DockWidgetMovable | features.DockWidgetClosable)
        self._name_buttons()
        self._scroller, holder = Scroller(contents), QWidget()
        stack(holder, self._scroller)
        self.setWidget(holder)
        # Qt only moves a pane off the screen when another's tab is chosen, and Tab would go there.
        self.visibilityChanged.connect(self._scroller.setVisible)

    @property
    def has_focus(self) -> bool:
        focused = self.window().focusWidget()
        return bool(focused) and self.isAncestorOf(focused)

    def reveal(self) -> None:
        self.wanted = True
        self.show()
        self.raise_()
        self._scroller.show()
        self.revealed.emit()

    def give_way(self) -> None:
        """To another that shares its place."""
        window = cast("QMainWindow", self.parent())
        sharers = cast("list[Pane]", window.tabifiedDockWidgets(self))
        if other := next((pane for pane in sharers if pane.wanted), None):
            other.reveal()

    def take_focus(self) -> None:
        self.reveal()
        controls = (self.contents.focusProxy(), self.contents, *self.findChildren(QWidget))
        for control in filter(None, controls):
            usable = control.isEnabled() and control.isVisibleTo(self)
            if usable and control.focusPolicy() & Qt.FocusPolicy.TabFocus:
                control.setFocus()
                return

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:  # Qt has put its own names back.
            self._name_buttons()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.wanted = False
        super().closeEvent(event)
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._stage.focus_board()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the focused control goes away. Then the board takes the focus."""
        focused = self.window().focusWidget()
        if focused and not (focused.isVisible() and focused.isEnabled()):
            self._stage.focus_board()
            return True
        return super().focusNextPrevChild(forward)

    def _name_buttons(self) -> None:
        own = Qt.FindChildOption.FindDirectChildrenOnly
        for button in self.findChildren(QAbstractButton, options=own):
            button.setAccessibleName(tr("Close the pane"))
            button.setAccessibleDescription("")
            button.setToolTip(button.accessibleName())
