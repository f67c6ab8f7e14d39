"""One question or one file job at a time, so that an answer is never taken for another's."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from kingfisher.play.worker import Worker

LOOK_AGAIN_MILLISECONDS = 50


class Turns(QObject):
    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        self._window, self._worker = parent.window(), worker
        self._waiting: deque[Callable[[], object]] = deque()
        self._timer = QTimer(self, interval=LOOK_AGAIN_MILLISECONDS)
        self._timer.timeout.connect(self._go_on)

    def take(self, step: Callable[[], object]) -> None:
        """Run `step` now, or once no dialog is open and no file is being read or written."""
        if self._free():
            step()
        else:
            self._waiting.append(step)
            self._timer.start()

    def _free(self) -> bool:
        dialogs = self._window.findChildren(QDialog)
        return not (self._worker.busy or any(d.isVisible() and d.isModal() for d in dialogs))

    def _go_on(self) -> None:
        if not self._waiting:
            self._timer.stop()
        elif self._free():
            self._waiting.popleft()()
