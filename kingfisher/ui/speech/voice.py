"""Finding the system's voice. This needs PySide6-Addons, so it is imported only when wanted."""

from PySide6.QtCore import Q_ARG, QCoreApplication, QLocale, QMetaObject, Qt
from PySide6.QtTextToSpeech import QTextToSpeech

from kingfisher.i18n import tr

RATE = -0.15  # a little slower than usual


def find_voice() -> QTextToSpeech | None:
    """It may run on any thread. The voice then belongs to the interface's."""
    voice = QTextToSpeech("none")
    # speech-dispatcher takes seconds to list its voices, and a plain call would keep the GIL.
    QMetaObject.invokeMethod(voice, "setEngine", Qt.ConnectionType.DirectConnection, Q_ARG(str, ""))
    # With no real engine, Qt falls back on the mute one of its own tests.
    if voice.engine() == "mock" or voice.state() == QTextToSpeech.State.Error:
        return None
    # The voice must speak the language of the words, which need not be the system's.
    wanted = QLocale(tr("en_GB", "the locale of a voice for this translation"))
    fitting = [each for each in voice.availableLocales() if each.language() == wanted.language()]
    if not fitting:
        return None
    voice.setLocale(wanted if wanted in fitting else fitting[0])
    voice.setRate(RATE)
    if application := QCoreApplication.instance():
        voice.moveToThread(application.thread())
    return voice
