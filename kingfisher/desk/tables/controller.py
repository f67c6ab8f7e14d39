"""Building endgame tables in the background, while the player does something else."""

from PySide6.QtCore import QObject, Signal

from kingfisher.endgames import TableStatus, table_status
from kingfisher.endgames.builder import BuildError, build_tables
from kingfisher.endgames.material import RUN_PIECES
from kingfisher.i18n import tr
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.storage.notices import Notices


def known_endings(pieces: int) -> str:
    if pieces > RUN_PIECES:
        text = tr("Otis knows every ending of up to {count} pieces, with at most four a side.")
    else:
        text = tr("Otis knows every ending of up to {count} pieces.")
    return text.format(count=pieces)


class TableBuilding(QObject):
    changed = Signal()

    def __init__(self, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self.status: TableStatus | None = None
        self.share_done: float | None = None  # None unless a build is running
        self._notices = notices
        self._worker = Worker(self)

    def check(self, *, quick: bool = True) -> None:
        """Read the tables on disk, and tell of any that is damaged."""
        if self.share_done is None:
            self._worker.start(lambda task: table_status(task.stop, quick=quick), self._checked)

    def build(self, pieces: int) -> None:
        def job(task: Task) -> str:
            try:
                build_tables(pieces, task.relay(self._progress), task.stop)
            except BuildError as error:
                return str(error)
            return known_endings(pieces)

        self._progress(0)
        self._worker.start(job, self._finished)

    def stop(self) -> None:
        self._worker.cancel()
        self.share_done = None
        self.changed.emit()
        self.check()

    def _progress(self, share: float) -> None:
        self.share_done = share
        self.changed.emit()

    def _finished(self, news: str) -> None:
        self.stop()
        self._notices.post(news)

    def _checked(self, status: TableStatus) -> None:
        self.status = status
        if status.left_out:
            text = tr(
                "Damaged endgame tables in {folder} are left out: {count}. "
                "Endgame Tables, in the desk's Study menu, builds them again."
            )
            self._notices.post(text.format(folder=status.folder, count=len(status.left_out)))
        self.changed.emit()
