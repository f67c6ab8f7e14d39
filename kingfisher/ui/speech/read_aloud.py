"""Read to me: messages, lessons and questions in the system's voice, for those who cannot read."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDialog

from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.storage.preferences import Preferences, ReadAloud, Settings

if TYPE_CHECKING:
    from kingfisher.ui.speech.voice import Voice


class Reader(QObject):
    """Silent until `wake`, since finding a voice would delay the first paint."""

    unable = Signal(str)  # why nothing will be heard

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._voice: Voice | None = None
        self._text, self._asked_for = "", False
        # Of several messages in one instant, only the last stays on the screen.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        settings.changed.connect(self._follow_preferences)

    def wake(self) -> None:
        wanted = self._asked_for or self._choice is not ReadAloud.OFF
        if wanted and not self._voice:
            self._find_voice()
        self._timer.start()

    def read(self, text: str) -> None:
        """It cuts short whatever is being read."""
        self._text, self._asked_for = text, False
        if self._voice:
            self._timer.start()

    def read_on_request(self, text: str) -> None:
        """Even if Read to me is off."""
        self._text, self._asked_for = text, True
        self.wake()

    @Slot()
    def hush(self) -> None:
        self.read("")

    def add(self, text: str) -> None:
        """To the end of the message that was given in the same instant."""
        self.read(sentences(self._text, text))

    @property
    def _choice(self) -> ReadAloud:
        return self._settings.preferences.read_aloud

    @property
    def _gives_way(self) -> bool:
        return self._choice is ReadAloud.ON and QAccessible.isActive()

    def _follow_preferences(self, before: Preferences) -> None:
        if self._choice is before.read_aloud:
            return
        if self._gives_way:
            self.unable.emit(
                tr(
                    "A screen reader seems to be running, so Read to me keeps quiet. "
                    "To hear both, choose Always in Settings."
                )
            )
        self._text = tr("I will read to you.")
        self.wake()

    def _find_voice(self) -> None:
        try:
            from kingfisher.ui.speech.voice import the_voice
        except ImportError:
            self.unable.emit(
                tr("Read to me cannot speak: it needs Kingfisher's sound extra, PySide6-Addons.")
            )
            return
        self._voice = the_voice()
        self._voice.lost.connect(self._lose_voice)

    def _lose_voice(self) -> None:
        if not self._voice:
            return
        self._voice.lost.disconnect(self._lose_voice)
        self._voice = None
        if sys.platform == "linux":
            cure = tr("Install speech-dispatcher and a voice, such as speech-dispatcher-espeak-ng.")
        else:
            cure = tr("Add one in the system's speech settings.")
        self.unable.emit(sentences(tr("Read to me found no voice on this computer."), cure))

    def _speak(self) -> None:
        wanted = self._asked_for or (self._choice is not ReadAloud.OFF and not self._gives_way)
        if self._voice:
            self._voice.say(self._text if wanted else "")


def read_in(dialog: QDialog, text: str) -> None:
    """Read a dialog's words, until it closes."""
    window: QObject = dialog
    while parent := window.parent():
        window = parent
    if reader := window.findChild(Reader):
        reader.read(text)
        dialog.finished.connect(reader.hush, Qt.ConnectionType.UniqueConnection)
