"""From nothing to a running window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from kingfisher.storage.profile import APP_NAME, Profile
from kingfisher.ui.window import MainWindow
from kingfisher.version import VERSION

# While a worker runs Python, the interface waits this long each time that it needs the GIL.
SWITCH_SECONDS = 0.0005


def launch(file: Path | None) -> int:
    application = create_application()
    window = MainWindow(Profile())
    window.show()
    return application.exec()


def create_application() -> QApplication:
    previous = qInstallMessageHandler(_exit_without_display)
    application = QApplication(["kingfisher"])
    qInstallMessageHandler(previous)
    application.setApplicationName("Kingfisher")
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName(APP_NAME)
    application.setStyle("Fusion")  # The one style that obeys a palette on every platform.
    # The bridge warns each time a screen reader asks after a dialog that has closed.
    QLoggingCategory.setFilterRules("qt.accessibility.atspi=false\nqt.multimedia.*=false")
    sys.setswitchinterval(SWITCH_SECONDS)
    # Python would see Ctrl+C only at the next event. The game is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application


def _exit_without_display(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
    """Qt is about to abort, because no display will take a window."""
    if kind != QtMsgType.QtFatalMsg:
        return
    if display := os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        cause = f"display {display} does not answer, or Qt lacks a library such as libxcb-cursor0"
    else:
        cause = "there is no display"
    print(f"kingfisher: cannot open a window: {cause}.", file=sys.stderr, flush=True)
    os._exit(1)
