"""The roles that Qt does not give by itself."""

import sys
from collections import deque
from functools import cache
from typing import cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleInterface, QAccessibleStateChangeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAccessibleWidget,
    QLabel,
    QMainWindow,
    QPushButton,
    QTabBar,
    QToolBar,
    QWidget,
)

from kingfisher.i18n import tr
from kingfisher.ui.speech.curtain import curtain

# They take turns, since a busy Orca asks for a message's words after the next has been sent.
NOTIFICATIONS = 4


class GroupRole:
    """Marks a widget whose name a screen reader should say on entering it."""


def leave_unread(widget: QWidget) -> None:
    """Orca reads a dialog's labels as it opens: but not this label, or those in this widget."""
    widget.setProperty("unread", True)


class QuietButton(QPushButton):
    """A screen reader says and brailles its name alone, with no "button" after it."""

    flipped, unspoken_name = False, ""

    def rename(self, name: str) -> None:
        """Orca is not told, since it asks for a name whenever it needs one.

        A board's worth of events would make it drop a message, and it would speak the focused
        button's new name before the message that explains it.
        """
        if name == (self.unspoken_name or self.accessibleName()):
            return
        if not (sys.platform == "linux" and QAccessible.isActive()):
            self.unspoken_name = ""
            self.setAccessibleName(name)
            return
        self.unspoken_name = name
        if self.hasFocus():  # A change of state has the braille line written again, in silence.
            self.flipped, changed = not self.flipped, QAccessible.State()
            changed.checked = True
            QAccessible.updateAccessibility(QAccessibleStateChangeEvent(self, changed))


class _NameAlone(QAccessibleWidget):
    def __init__(self, button: QuietButton) -> None:
        # Orca adds no word to a client, and NVDA none to a list item that is selected.
        roles = QAccessible.Role
        super().__init__(button, roles.Client if sys.platform == "linux" else roles.ListItem)

    def text(self, kind: QAccessible.Text) -> str:
        unspoken = cast("QuietButton", self.object()).unspoken_name
        return unspoken if unspoken and kind == QAccessible.Text.Name else super().text(kind)

    def state(self) -> QAccessible.State:
        state = super().state()
        state.checked = cast("QuietButton", self.object()).flipped
        state.selected = state.focused and self.role() == QAccessible.Role.ListItem
        return state

    def actionNames(self) -> list[str]:
        return [self.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name == self.pressAction():
            cast("QuietButton", self.object()).animateClick()
        else:
            super().doAction(name)


class _Unread(QAccessibleWidget):
    def text(self, kind: QAccessible.Text) -> str:
        return cast("QLabel", self.object()).text() if kind == QAccessible.Text.Name else ""


class _ForTheEye(QAccessibleWidget):
    """Tabs that take no focus. Orca would leave the player's place for each that is chosen."""

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> QAccessibleInterface:
        return self  # Qt asks for the chosen tab whatever the count, and warns if there is none.


class Notification(QWidget):
    """Orca before 45.2 ignores announcements, but every version speaks a notification once.

    It has no name: Orca brailles only the labels in it.
    """

    def __init__(self, bar: QWidget) -> None:
        super().__init__(bar)
        self.words = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.setGeometry(0, 0, 1, 1)
        self.words.setGeometry(1, 1, 1, 1)
        self.hide()  # Or Orca reads it, empty, whenever its window opens.


class MessageBar(QWidget):
    """Orca starts every notification with the word "notification", except in a status bar."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setGeometry(0, 0, 1, 1)
        self.setAccessibleName(tr("Last message"))
        self._notifications = deque(Notification(self) for _ in range(NOTIFICATIONS))

    def post(self, text: str) -> None:
        self._notifications[0].hide()
        self._notifications.rotate()
        self._notifications[0].words.setText(text)
        self._notifications[0].show()


def _is_unread(label: QLabel) -> bool:
    marked = any(each and each.property("unread") for each in (label, label.parent()))
    return marked and not label.buddy()


def _interface_for(_class_name: str, source: QObject) -> QAccessibleInterface | None:
    if curtain.is_down and isinstance(source, QWidget):
        return curtain.cover(source)
    if isinstance(source, Notification):
        return QAccessibleWidget(source, QAccessible.Role.Notification)
    if isinstance(source, QuietButton):
        return _NameAlone(source)
    if isinstance(source, QLabel) and sys.platform == "linux" and _is_unread(source):
        return _Unread(source)
    if isinstance(source, QTabBar) and isinstance(source.parent(), QMainWindow | QToolBar):
        return _ForTheEye(source, QAccessible.Role.Pane)
    if isinstance(source, MessageBar):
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
