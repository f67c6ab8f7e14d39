"""Speaking through the player's screen reader, and the roles that Qt does not give by itself."""

import sys
from collections import deque
from functools import cache
from typing import cast

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QLabel, QPushButton, QWidget

from kingfisher.i18n import tr

# Speech about a change of focus would cut off a message that was sent with it.
GATHER_MILLISECONDS = 150
KEPT_MESSAGES = 200
# They take turns, since a busy Orca asks for a message's words after the next has been sent.
NOTIFICATIONS = 4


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


class _Notification(QLabel):
    """Orca before 45.2 ignores announcements, but every version speaks a notification once."""

    def __init__(self, bar: QWidget) -> None:
        super().__init__(bar)
        self.setGeometry(0, 0, 1, 1)
        self.hide()  # Or Orca reads it, empty, whenever its window opens.


class _StatusBar(QWidget):
    """Orca starts every notification with the word "notification", except in a status bar."""


def _interface_for(_class_name: str, source: QObject) -> QAccessibleInterface | None:
    if isinstance(source, _Notification):
        return QAccessibleWidget(source, QAccessible.Role.Notification)
    # Elsewhere it stays a button, since no other screen reader has been heard on a cell.
    if isinstance(source, QuietButton) and sys.platform == "linux":
        return _PressableCell(source)
    if isinstance(source, _StatusBar):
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


class Speaker(QObject):
    """Says each message once, in order, without moving the focus."""

    spoke = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._messages = deque([""], maxlen=KEPT_MESSAGES)
        self._place = -1  # among them, from the end
        self._news: list[str] = []
        self._waiting: list[str] = []
        self._held: list[str] | None = None
        self._window = window
        bar = _StatusBar(window)
        bar.setGeometry(0, 0, 1, 1)
        bar.setAccessibleName(tr("Last message"))
        self._notifications = deque(_Notification(bar) for _ in range(NOTIFICATIONS))
        bar.show()  # A window that is already on screen does not show its new children.
        self._timer = QTimer(self, singleShot=True, interval=GATHER_MILLISECONDS)
        self._timer.timeout.connect(self._speak)
        self._has_been_active = window.isActiveWindow()
        window.installEventFilter(self)

    def say(self, text: str, *, worth_repeating: bool = True) -> None:
        if not text:
            return
        # A held arrow key would otherwise pile up a row of "Edge".
        if worth_repeating or text not in self._waiting:
            self._waiting.append(text)
        if worth_repeating:
            self._news.append(text)
        self._timer.start()

    def withdraw(self, text: str) -> None:
        """If it has not been said yet, it never will be."""
        self._waiting = [waiting for waiting in self._waiting if waiting != text]
        self._held = self._held and [held for held in self._held if held != text]
        self._news = [news for news in self._news if news != text]

    def hold(self) -> None:
        """Until `release`, as another window covers what the messages are about."""
        self._held = self._held or []

    def release(self) -> None:
        self._waiting, self._held = [*(self._held or ()), *self._waiting], None
        self._timer.start()

    def repeat(self) -> None:
        self._place = -1
        self.say("" if self._news else self._messages[-1], worth_repeating=False)

    def step(self, direction: int) -> None:
        """Say the message before the one that was last said, or the one after it."""
        place = self._place + direction
        if -len(self._messages) <= place < 0 and self._messages[place]:
            self._place = place
            self.say(self._messages[place], worth_repeating=False)
        else:
            none = tr("No earlier message.") if direction < 0 else tr("No later message.")
            self.say(none, worth_repeating=False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._window.removeEventFilter(self)
            self._has_been_active = True
            self._timer.start()
        return False

    def _speak(self) -> None:
        if not self._has_been_active:  # The window's own name would cut its first words off.
            return
        if self._held is not None:
            self._held, self._waiting = [*self._held, *self._waiting], []
        text, self._waiting = " ".join(self._waiting), []
        if self._news:
            self._messages.append(" ".join(self._news))
            self._news, self._place = [], -1
        if not text:
            return
        if sys.platform in ("win32", "darwin"):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        else:
            self._notifications[0].hide()
            self._notifications.rotate()
            self._notifications[0].setAccessibleName(text)
            self._notifications[0].show()
        self.spoke.emit(text)
