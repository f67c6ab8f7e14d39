"""Work on a file that may take a while."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from kingfisher.i18n import tr
from kingfisher.play.jobs import Job, Receiver
from kingfisher.play.worker import Worker
from kingfisher.ui.dialog import tell

PATIENCE_MILLISECONDS = 500


class ProgressDialog(QProgressDialog):
    """Runs a job on the worker, and appears only if the job is slow. Bad files are explained."""

    def __init__(self, parent: QWidget, title: str, worker: Worker) -> None:
        super().__init__(title, tr("&Cancel"), 0, 0, parent.window())
        self._window, self._worker = parent.window(), worker
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.reset()  # This stops Qt's own timer.
        self._patience = QTimer(self, interval=PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self._appear)
        self._bar = self.findChildren(QProgressBar)[0]
        self._bar.setAccessibleName(title)
        self.canceled.connect(worker.cancel)
        self.canceled.connect(self.deleteLater)

    def run(
        self,
        job: Job,
        on_done: Receiver,
        failure: str,
        remedies: Mapping[type, Callable[[str], object]] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """An error's message goes to its remedy, or else to `failed`, or else to the player."""

        def finish(result: object) -> None:
            self._patience.stop()
            self.reset()
            self.deleteLater()
            if isinstance(result, OSError | ValueError):
                cause = f"{result.strerror}." if isinstance(result, OSError) else str(result)
                if remedies and type(result) in remedies:
                    remedies[type(result)](f"{failure} {cause}")
                elif failed:
                    failed(f"{failure} {cause}")
                else:
                    tell(self._window, self.windowTitle(), f"{failure} {cause}")
            elif isinstance(result, Exception):
                raise result
            else:
                on_done(result)

        self._patience.start()
        self._worker.start(job, finish, finish)

    def show_progress(self, done: int, total: int) -> None:
        # The dialog's own setValue would run the event loop from inside this slot.
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def _appear(self) -> None:
        """Not while the focus is on its way back from another dialog.

        Qt on X11 would pass it on to this one, and if this had closed by then, no key would work.
        """
        if self._window.isActiveWindow():
            self._patience.stop()
            self.show()
