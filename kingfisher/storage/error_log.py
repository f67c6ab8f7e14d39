"""Where an unexpected error is written down."""

import contextlib
import logging
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.storage.notices import Notices
from kingfisher.version import VERSION

LARGEST_BYTES = 1_000_000

_APOLOGISING = threading.Lock()


def report(error: BaseException, log: Path, notices: Notices) -> None:
    details = ""
    with contextlib.suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(log, "a", LARGEST_BYTES, 1, "utf-8", errors="backslashreplace")
        file.setFormatter(logging.Formatter(f"%(asctime)s Kingfisher {VERSION}"))
        with contextlib.closing(file):
            file.handle(
                logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)})
            )
        details = tr("The details are in {path}.").format(path=log)
    apology = tr("Something went wrong inside Kingfisher. Your game is kept, and you can go on.")
    # An error in showing the apology comes back here, and would until the stack overflowed.
    if _APOLOGISING.acquire(blocking=False):
        try:
            notices.post(f"{apology} {details}")
        finally:
            _APOLOGISING.release()
