"""One question or one file job at a time, so that an answer is never taken for another's."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from kingfisher.play.worker import Worker


class FileQueue(QObject):
    """Steps that wait until no dialog is open, and no file is being read or written."""

    def __init__(self, parent: QWidget, worker: Worker) -> None:
        super().__init__(parent)
        self._window, self._worker = parent.window(), worker
        self._waiting: deque[Callable[[], object]] = deque()
        # A moment later, since what has just ended may begin something else.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._go_on)
        worker.ended.connect(self._soon.start)
        self._window.installEventFilter(self)

    def take(self, step: Callable[[], object]) -> None:
        if self._free():
            step()
        else:
            self._waiting.append(step)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowUnblocked:
            self._soon.start()
        return False

    def _free(self) -> bool:
        dialogs = self._window.findChildren(QDialog)
        return not (self._worker.busy or any(d.isVisible() and d.isModal() for d in dialogs))

    def _go_on(self) -> None:
        while self._waiting and self._free():
            self._waiting.popleft()()
