"""Speaking through the player's screen reader."""

import sys
from collections import deque

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.ui.speech.roles import Notification, StatusBar
from kingfisher.ui.speech.route import announce

# Speech about a change of focus would cut off a message that was sent with it.
GATHER_MILLISECONDS = 150
KEPT_MESSAGES = 200
# They take turns, since a busy Orca asks for a message's words after the next has been sent.
NOTIFICATIONS = 4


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
        bar = StatusBar(window)
        bar.setGeometry(0, 0, 1, 1)
        bar.setAccessibleName(tr("Last message"))
        self._notifications = deque(Notification(bar) for _ in range(NOTIFICATIONS))
        bar.show()  # A window that is already on screen does not show its new children.
        self._timer = QTimer(self, singleShot=True, interval=GATHER_MILLISECONDS)
        self._timer.timeout.connect(self._speak)
        self.await_window()

    def await_window(self) -> None:
        """Keep quiet until it is active, or the reading of its name would cut a message off."""
        self._window_is_coming = not self._window.isActiveWindow()
        self._window.installEventFilter(self)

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
            self._window_is_coming = False
            self._timer.start()
        return False

    def _speak(self) -> None:
        if self._window_is_coming:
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
            announce(self._window, text)
        else:
            self._notifications[0].hide()
            self._notifications.rotate()
            self._notifications[0].setAccessibleName(text)
            self._notifications[0].show()
        self.spoke.emit(text)
