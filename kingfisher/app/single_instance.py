"""One window for each data folder, so that two copies never fight over the saved game."""

import contextlib
import os
import time
import zlib
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

if TYPE_CHECKING:
    from kingfisher.app.doorbell import Doorbell

PATIENCE_SECONDS = 10
WAIT_MILLISECONDS = 200
LISTENING_MILLISECONDS = 600


class SingleInstance(QObject):
    summoned = Signal(object)  # the Path that a later start was given, or None

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._name = f"kingfisher-{zlib.crc32(os.fsencode(folder)):08x}"
        self._lock = QLockFile(str(folder / "running"))
        self._lock.setStaleLockTime(0)

    @cached_property
    def _doorbell(self) -> "Doorbell":
        from kingfisher.app.doorbell import Doorbell  # QtNetwork would slow the start.

        return Doorbell(self._name)

    def claim(self, file: Path | None) -> bool:
        """True if this is the only copy. Otherwise the other has been handed `file`.

        Raises TimeoutError if another copy is alive but does not answer.
        """
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # A full or read-only disk. Nothing will be saved to fight over.
            if self._doorbell.ring(file):
                return False
            # Qt refuses to remove the lock of a living process.
            if not self._lock.removeStaleLockFile():
                if not os.access(Path(self._lock.fileName()).parent, os.W_OK):
                    break
                if time.monotonic() > deadline:
                    raise TimeoutError
                time.sleep(WAIT_MILLISECONDS / 1000)
        if not self._lock.isLocked() and self._doorbell.ring(file):
            return False
        # Until then a later start finds the lock, and tries again.
        QTimer.singleShot(LISTENING_MILLISECONDS, self, self._listen)
        return True

    def _listen(self) -> None:
        self._doorbell.listen(self.summoned.emit)

    def release(self) -> None:
        self._doorbell.close()
        self._lock.unlock()
