"""Where an unexpected error is written down."""

import contextlib
import time
import traceback
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.storage.notices import Notices
from kingfisher.version import VERSION

LARGEST_BYTES = 1_000_000


def report(error: BaseException, log: Path, notices: Notices) -> None:
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Kingfisher {VERSION}\n"
    entry += "".join(traceback.format_exception(error))
    details = ""
    with contextlib.suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        mode = "w" if log.exists() and log.stat().st_size > LARGEST_BYTES else "a"
        with log.open(mode, encoding="utf-8", errors="backslashreplace") as file:
            print(entry, file=file)
        details = tr("The details are in {path}.").format(path=log)
    apology = tr("Something went wrong inside Kingfisher. Your game is kept, and you can go on.")
    notices.post(f"{apology} {details}")
