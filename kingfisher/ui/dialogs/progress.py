"""Work on a file that may take a while."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from kingfisher.i18n import tr
from kingfisher.play.worker import Task, Worker
from kingfisher.ui.dialogs.common import Dialog, tell
from kingfisher.ui.widgets import label

PATIENCE_MILLISECONDS = 500


class ProgressDialog(Dialog):
    """Runs a job on the worker, and appears only if the job is slow. Bad files are explained."""

    def __init__(self, parent: QWidget, title: str, worker: Worker) -> None:
        super().__init__(parent, title)
        self._worker = worker
        self._bar = QProgressBar(maximum=0)
        self._bar.setAccessibleName(title)
        self.column.addWidget(label(title))
        self.column.addWidget(self._bar)
        self.finish(reject=tr("&Cancel"))
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self.open)
        self.rejected.connect(worker.cancel)

    def run(
        self, job: Callable[[Task], Any], on_done: Callable[[Any], object], failure: str
    ) -> None:
        def succeed(result: object) -> None:
            self._dismiss()
            on_done(result)

        def fail(error: Exception) -> None:
            self._dismiss()
            if not isinstance(error, OSError | ValueError):
                raise error
            cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
            tell(self._window, self.windowTitle(), f"{failure} {cause}")

        for other in self._window.findChildren(ProgressDialog):
            if other is not self:
                other._dismiss()  # Its job is about to be cancelled.
        self._patience.start()
        self._worker.start(job, succeed, fail)

    def show_progress(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _dismiss(self) -> None:
        self._patience.stop()
        self.accept()
        self.deleteLater()
