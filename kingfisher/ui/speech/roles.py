"""The roles that Qt does not give by itself."""

import sys
from functools import cache
from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QLabel, QPushButton, QWidget


class GroupRole:
    """Marks a widget whose name a screen reader should say on entering it."""


class QuietButton(QPushButton):
    """Orca says a cell's name alone, where it would end a button's with "push button"."""


class _PressableCell(QAccessibleWidget):
    def __init__(self, button: QuietButton) -> None:
        super().__init__(button, QAccessible.Role.Cell)

    def actionNames(self) -> list[str]:
        return [self.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name == self.pressAction():
            cast("QuietButton", self.object()).animateClick()
        else:
            super().doAction(name)


class Notification(QLabel):
    """Orca before 45.2 ignores announcements, but every version speaks a notification once."""

    def __init__(self, bar: QWidget) -> None:
        super().__init__(bar)
        self.setGeometry(0, 0, 1, 1)
        self.hide()  # Or Orca reads it, empty, whenever its window opens.


class StatusBar(QWidget):
    """Orca starts every notification with the word "notification", except in a status bar."""


def _interface_for(_class_name: str, source: QObject) -> QAccessibleInterface | None:
    if isinstance(source, Notification):
        return QAccessibleWidget(source, QAccessible.Role.Notification)
    # Elsewhere it stays a button, since no other screen reader has been heard on a cell.
    if isinstance(source, QuietButton) and sys.platform == "linux":
        return _PressableCell(source)
    if isinstance(source, StatusBar):
        return QAccessibleWidget(source, QAccessible.Role.StatusBar)
    if isinstance(source, QWidget) and isinstance(source, GroupRole):
        return QAccessibleWidget(source, QAccessible.Role.Grouping)
    # Asked where its viewport or header lies, a table warns "Fix my children", unless it is a pane.
    part = isinstance(source, QWidget) and isinstance(source.parent(), QAbstractItemView)
    if part and not cast("QWidget", source).isWindow():
        return QAccessibleWidget(cast("QWidget", source), QAccessible.Role.Pane)
    return None


@cache
def install_roles() -> None:
    QAccessible.installFactory(_interface_for)
