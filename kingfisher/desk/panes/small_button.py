"""The buttons at the foot of a pane, which leave the room to its list."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton


class SmallButton(QToolButton):
    """It has no letter, since the menus have taken those, and can do the same."""

    def __init__(self, text: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.setText(text)
        self.setProperty("look", "small")
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)
