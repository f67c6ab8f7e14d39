"""The system's voice. This needs PySide6-Addons, so it is imported only when wanted."""

import sys
from functools import cache
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import Q_ARG, QLocale, QMetaObject, QObject, Qt, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from kingfisher.i18n import tr

RATE = -0.15  # a little slower than usual
# Through the meta-object, since a plain call would keep the GIL while it waits for the system.
_NOW = Qt.ConnectionType.DirectConnection


class Voice(QObject):
    """speech-dispatcher may never answer, so it is asked on a thread that nothing waits for.

    The other systems' engines belong to the thread that starts them.
    """

    lost = Signal()  # or never found

    def __init__(self) -> None:
        super().__init__()
        self._speech: QTextToSpeech | None = None
        self._has_spoken = False
        self._texts = SimpleQueue[str]()
        if sys.platform == "linux":
            Thread(target=self._serve, name="voice", daemon=True).start()

    def say(self, text: str) -> None:
        """It cuts short whatever is being said."""
        if sys.platform == "linux":
            self._texts.put(text)
        else:
            self._speak(text)

    def _serve(self) -> None:
        while True:
            self._speak(self._texts.get())

    def _speak(self, text: str) -> None:
        speech = self._speech = self._speech or _find_speech()
        if speech and self._texts.empty():
            # No idle stops: on Linux a stop silences every program, a screen reader included.
            if self._has_spoken:
                QMetaObject.invokeMethod(speech, "stop", _NOW)
            self._has_spoken = bool(text)
            if text:
                QMetaObject.invokeMethod(speech, "say", _NOW, Q_ARG(str, text))
        if not speech or speech.state() == QTextToSpeech.State.Error:
            self._speech, self._has_spoken = None, False
            self.lost.emit()


@cache
def the_voice() -> Voice:
    """Every window and every person has the same, since it takes seconds to find."""
    return Voice()


def _find_speech() -> QTextToSpeech | None:
    speech = QTextToSpeech("none")
    QMetaObject.invokeMethod(speech, "setEngine", _NOW, Q_ARG(str, ""))
    # With no real engine, Qt falls back on the mute one of its own tests.
    if speech.engine() == "mock" or speech.state() == QTextToSpeech.State.Error:
        return None
    # The voice must speak the language of the words, which need not be the system's.
    wanted = QLocale(tr("en_GB", "the locale of a voice for this translation"))
    fitting = [each for each in speech.availableLocales() if each.language() == wanted.language()]
    if not fitting:
        return None
    speech.setLocale(wanted if wanted in fitting else fitting[0])
    speech.setRate(RATE)
    return speech
