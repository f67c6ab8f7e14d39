"""Speaking through the player's screen reader, and the roles that Qt does not give by itself."""

import sys
from functools import cache

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QLabel, QWidget

from kingfisher.i18n import tr

# Speech about a change of focus would cut off a message that was sent with it.
GATHER_MILLISECONDS = 150


class GroupRole:
    """Marks a widget whose name a screen reader should say on entering it."""


class _Notification(QLabel):
    """Orca before 45.2 ignores announcements, but every version speaks a notification once."""


class _StatusBar(QWidget):
    """Orca starts every notification with the word "notification", except in a status bar."""


def _interface_for(_class_name: str, source: QObject) -> QAccessibleInterface | None:
    if isinstance(source, _Notification):
        return QAccessibleWidget(source, QAccessible.Role.Notification)
    if isinstance(source, _StatusBar):
        return QAccessibleWidget(source, QAccessible.Role.StatusBar)
    if isinstance(source, QWidget) and isinstance(source, GroupRole):
        return QAccessibleWidget(source, QAccessible.Role.Grouping)
    return None


@cache
def install_roles() -> None:
    QAccessible.installFactory(_interface_for)


class Speaker(QObject):
    """Says each message once, in order, without moving the focus."""

    spoke = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.last_message = ""
        self._waiting: list[str] = []
        self._window = window
        bar = _StatusBar(window)
        bar.setGeometry(0, 0, 1, 1)
        bar.setAccessibleName(tr("Last message"))
        self._notification = _Notification(bar)
        self._notification.setTextFormat(Qt.TextFormat.PlainText)
        self._notification.setGeometry(0, 0, 1, 1)
        self._notification.hide()  # Or Orca reads it, empty, whenever its window opens.
        self._timer = QTimer(self, singleShot=True, interval=GATHER_MILLISECONDS)
        self._timer.timeout.connect(self._speak)

    def say(self, text: str, *, worth_repeating: bool = True) -> None:
        if not text:
            return
        # A held arrow key would otherwise pile up a row of "Edge".
        if worth_repeating or text not in self._waiting:
            self._waiting.append(text)
        if worth_repeating:
            self.last_message = " ".join(self._waiting)
        self._timer.start()

    def withdraw(self, text: str) -> None:
        """If it has not been said yet, it never will be."""
        self._waiting = [waiting for waiting in self._waiting if waiting != text]

    def repeat(self) -> None:
        self.say(self.last_message, worth_repeating=False)

    def _speak(self) -> None:
        text, self._waiting = " ".join(self._waiting), []
        if not text:
            return
        if sys.platform in ("win32", "darwin"):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        else:
            self._notification.setAccessibleName(text)
            if self._notification.isHidden():
                self._notification.show()  # This sends the same event.
            else:
                shown = QAccessibleEvent(self._notification, QAccessible.Event.ObjectShow)
                QAccessible.updateAccessibility(shown)
        self.spoke.emit(text)
