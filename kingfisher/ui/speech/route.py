"""The way to a screen reader other than Orca, and the words that name the way in use."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr

if TYPE_CHECKING:
    from kingfisher.ui.speech.windows_readers import WindowsReaders


def announce(window: QWidget, text: str) -> None:
    """Straight to NVDA or JAWS, or else by Qt's announcement. Never both."""
    readers = _windows_readers()
    if not (readers and readers.tell(text)):
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))


def hush() -> None:
    """Orca stops by itself when the focus moves. NVDA and JAWS would go on until a key."""
    if readers := _windows_readers():
        readers.hush()


def describe_route() -> str:
    if sys.platform == "darwin":
        return tr("Messages go to VoiceOver as announcements.")
    if sys.platform != "win32":
        if QAccessible.isActive():
            return tr("Messages go to your screen reader as notifications.")
        return tr("No screen reader is listening. Messages would go to Orca as notifications.")
    if not (readers := _windows_readers()):
        return tr(
            "Prism, the library that reaches NVDA and JAWS, did not load, so messages go to "
            "Windows as announcements. Installing Kingfisher again may mend it."
        )
    if reader := readers.running():
        return tr("Speech and braille go straight to {name}.").format(name=reader.name)
    return tr("Neither NVDA nor JAWS answers, so messages go to Windows as announcements.")


def _windows_readers() -> "WindowsReaders | None":
    if sys.platform != "win32":
        return None
    try:
        from kingfisher.ui.speech.windows_readers import the_readers  # not for the first paint

        return the_readers()
    except (ImportError, OSError, RuntimeError):  # The game must still be heard.
        return None
