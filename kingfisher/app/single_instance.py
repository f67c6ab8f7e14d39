"""One window for each data folder, so that two copies never fight over the saved game."""

import contextlib
import os
import sys
import time
import zlib
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 10
WAIT_MILLISECONDS = 200
_ANY_PROCESS = -1


class SingleInstance(QObject):
    summoned = Signal(object)  # the Path that a later start was given, or None

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._name = f"kingfisher-{zlib.crc32(os.fsencode(folder)):08x}"
        self._lock = QLockFile(str(folder / "running"))
        self._lock.setStaleLockTime(0)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, file: Path | None) -> bool:
        """True if this is the only copy. Otherwise the other has been handed `file`.

        Raises TimeoutError if another copy is alive but does not answer.
        """
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                break  # A full or read-only disk. Nothing will be saved to fight over.
            if self._summon(file):
                return False
            # Qt refuses to remove the lock of a living process.
            if not self._lock.removeStaleLockFile():
                if not os.access(Path(self._lock.fileName()).parent, os.W_OK):
                    break
                if time.monotonic() > deadline:
                    raise TimeoutError
                time.sleep(WAIT_MILLISECONDS / 1000)
        if not self._lock.isLocked() and self._summon(file):
            return False
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _summon(self, file: Path | None) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(WAIT_MILLISECONDS):
            return False
        if sys.platform == "win32":  # Or the other's window would only flash in the taskbar.
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write((os.fsencode(file.absolute()) if file else b"") + b"\0")
        socket.waitForBytesWritten(PATIENCE_SECONDS * 1000)
        return True

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()
        received = b""
        while not received.endswith(b"\0"):
            if not (socket.bytesAvailable() or socket.waitForReadyRead(WAIT_MILLISECONDS)):
                break
            received += bytes(socket.readAll().data())
        socket.deleteLater()
        name = received.removesuffix(b"\0")
        self.summoned.emit(Path(os.fsdecode(name)) if name else None)
