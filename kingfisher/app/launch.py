"""From nothing to a running window."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QMessageBox

from kingfisher.app.allocator import return_large_blocks
from kingfisher.app.session import Household
from kingfisher.app.single_instance import SingleInstance
from kingfisher.app.translation import install_translation
from kingfisher.i18n import tr
from kingfisher.play.engines import Engines
from kingfisher.storage.profile import config_folder, data_folder
from kingfisher.storage.roster import Roster
from kingfisher.version import APP_ID, VERSION

# While a worker runs Python, the interface waits this long each time that it needs the GIL.
SWITCH_SECONDS = 0.0005
STYLE = "Fusion"  # The one that obeys a palette on every platform.


def launch(file: Path | None, watch: Callable[[Household], object] | None = None) -> int:
    """`watch` lets a benchmark at the window before it is shown."""
    application = create_application()
    instance = SingleInstance(data_folder())
    try:
        if not instance.claim(file):
            return 0
    except TimeoutError:
        print("kingfisher: another copy is running, but does not answer.", file=sys.stderr)
        if sys.platform == "win32":  # There is no console to read that in.
            text = tr("Kingfisher is already running, but does not answer.")
            QMessageBox.warning(None, tr("Kingfisher Canal Checkers"), text)
        return 1
    roster = Roster(data_folder(), config_folder())

    def report_error(_kind: object, error: BaseException, _trace: object) -> None:
        from kingfisher.storage.error_log import report  # Logging would slow the start.

        traceback.print_exception(error)
        report(error, data_folder() / "errors.log", roster.notices)

    sys.excepthook = report_error
    household = Household(roster, Engines())
    instance.summoned.connect(household.summon)
    if watch:
        watch(household)
    gc.freeze()  # Or a full collection, which walks all of Qt's classes, would drop a frame.
    gc.enable()
    household.summon(file)
    try:
        return application.exec()
    finally:
        household.shut_down()
        instance.release()


def create_application() -> QApplication:
    previous = qInstallMessageHandler(_exit_without_display)
    application = QApplication(["kingfisher", "-style", STYLE])
    qInstallMessageHandler(previous)
    application.setApplicationName("Kingfisher")
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName(APP_ID)
    # The bridge warns each time a screen reader asks after a dialog that has closed.
    QLoggingCategory.setFilterRules("qt.accessibility.atspi=false\nqt.multimedia.*=false")
    sys.setswitchinterval(SWITCH_SECONDS)
    return_large_blocks()
    # Python would see Ctrl+C only at the next event. The game is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    install_translation(application)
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
