"""Speaking through the player's screen reader, which also sends each message to braille."""

import sys
from collections import deque
from collections.abc import Callable, Iterator

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.ui.speech.passage import Passage
from kingfisher.ui.speech.roles import MessageBar
from kingfisher.ui.speech.route import announce, hush

# Speech about a change of focus would cut off a message that was sent with it.
GATHER_MILLISECONDS = 150
KEPT_MESSAGES = 200
MOST_MISSED = 10  # messages, said on coming back to the window
# No screen reader says when it has finished. This is a slowish voice, at 150 words a minute.
MILLISECONDS_A_CHARACTER = 70


class Speaker(QObject):
    """Says each message once, in order, without moving the focus.

    While its window is not in front, messages are kept for the player's return.
    """

    spoke = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        # What to say after the opening of a long message. Without it, all is said at once.
        self.how_to_read_on: Callable[[], str] | None = None
        self._messages = deque([""], maxlen=KEPT_MESSAGES)
        self._place = -1  # among them, from the end
        self._passage = Passage()
        self._news: list[str] = []
        self._waiting: list[str] = []
        self._missed = deque[str](maxlen=MOST_MISSED)
        self._held = False
        self._silence = QDeadlineTimer(0)
        self._window = window
        # In a dialog, Orca would read the dialog's name and labels before every message.
        *_, main_window = _with_its_parents(window)
        self._bar = main_window.findChild(MessageBar) or MessageBar(main_window)
        self._timer = QTimer(self, singleShot=True, interval=GATHER_MILLISECONDS)
        self._timer.timeout.connect(self._speak)
        window.installEventFilter(self)

    @property
    def milliseconds_to_go(self) -> int:
        """Roughly how long until a listener has heard everything."""
        gathering = GATHER_MILLISECONDS if self._waiting else 0
        return max(gathering, self._silence.remainingTime())

    def say(self, text: str, *, worth_repeating: bool = True) -> None:
        if not text:
            return
        queue = self._waiting if self._can_be_heard() else self._missed
        # A held arrow key would otherwise pile up a row of "Edge".
        if worth_repeating or text not in queue:
            queue.append(text)
        if worth_repeating:
            self._news.append(text)
        self._timer.start()

    def withdraw(self, text: str) -> None:
        """If it has not been said yet, it never will be."""
        for queue in (self._waiting, self._missed, self._news):
            while text in queue:
                queue.remove(text)

    def hand_over(self) -> str:
        """What has not been said yet, for a control to say before its own words."""
        text, self._waiting = " ".join(self._waiting), []
        return text

    def cut_off(self) -> None:
        """What has been sent is out of date, and the focus is about to move."""
        hush()
        self._silence.setRemainingTime(0)

    def hold(self) -> None:
        """Until `release`, as another window covers what the messages are about."""
        self._held = True

    def release(self) -> None:
        self._held = False
        if self._window.isActiveWindow():
            self.catch_up()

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

    def step_by_sentence(self, direction: int) -> None:
        """Through the last message or answer."""
        none = tr("No earlier sentence.") if direction < 0 else tr("No more.")
        self._send(self._passage.step(direction) or none)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self.catch_up()
        elif event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.WindowDeactivate):
            self._silence.setRemainingTime(0)  # A key, or another window, has cut the speech off.
        return False

    def _can_be_heard(self) -> bool:
        return not self._held and self._window in _with_its_parents(QApplication.activeWindow())

    def catch_up(self) -> None:
        """After a pause, or the reading of the window's name would cut the messages off."""
        self._waiting[:0] = self._missed
        self._missed.clear()
        self._timer.start()

    def _speak(self) -> None:
        if self._news:
            self._messages.append(" ".join(self._news))
            self._news, self._place = [], -1
        texts, self._waiting = self._waiting, []
        if not self._can_be_heard():
            self._missed += texts
        elif texts:
            self._send(self._begin_passage(texts))

    def _begin_passage(self, texts: list[str]) -> str:
        """Only the last long message is cut short, so that no news is lost behind it."""
        passages = list(map(Passage, texts))
        long = next((each for each in reversed(passages) if each.is_long), None)
        if long and self.how_to_read_on:
            self._passage, opening = long, sentences(long.opening, self.how_to_read_on())
            pairs = zip(passages, texts, strict=True)
            return " ".join(opening if passage is long else text for passage, text in pairs)
        text = " ".join(texts)
        if len((whole := Passage(text)).sentences) > 1 or text == self._messages[-1]:
            self._passage = whole  # A word such as "Edge" leaves the reader's place alone.
        return text

    def _send(self, text: str) -> None:
        reading = len(text) * MILLISECONDS_A_CHARACTER
        self._silence.setRemainingTime(self._silence.remainingTime() + reading)
        if sys.platform in ("win32", "darwin"):
            announce(self._window, text)
        else:
            self._bar.post(text)
        self.spoke.emit(text)


def _with_its_parents(widget: QWidget | None) -> Iterator[QWidget]:
    while widget:
        yield widget
        widget = widget.parentWidget()
