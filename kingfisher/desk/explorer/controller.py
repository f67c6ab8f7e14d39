"""A player's library: its files and folders, and an index that follows them in the background."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from kingfisher.desk.files.library_record import (
    load_encodings,
    load_sources,
    save_sources,
)
from kingfisher.library import database, indexing
from kingfisher.library.index import Index
from kingfisher.library.indexer import update_apart
from kingfisher.library.sources import Trouble, survey
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile

SETTLING_MILLISECONDS = 500  # for a program to finish writing
MOST_WATCHED = 2000  # The rest are looked at whenever the library or the explorer is opened.

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Holdings:
    counts: Mapping[Path, int] = field(default_factory=dict)
    troubles: Sequence[Trouble] = ()
    games: int = 0  # that differ
    failure: str = ""  # why there is no index


class Library(QObject):
    changed = Signal()  # the games, or what is known of them
    progressed = Signal()

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._file, self.index = (
            profile.json_file("library.json"),
            Index(profile.folder / "index" / "library.sqlite"),
        )
        self.sources = load_sources(self._file)
        self.holdings = Holdings()
        self.percent: int | None = None  # while files are being read
        self._worker, self._watcher = Worker(self), QFileSystemWatcher(self)
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self.refresh)
        self._watcher.fileChanged.connect(self._refresh_soon)
        self._watcher.directoryChanged.connect(self._refresh_soon)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def set_sources(self, sources: Iterable[Path]) -> None:
        self.sources = list(dict.fromkeys(source.absolute() for source in sources))
        save_sources(self._file, self.sources)
        self._start()
        self.changed.emit()

    def follow_encodings(self) -> None:
        """At once, as what is being read may be garbled. `changed` follows."""
        if self.sources:
            self._start()

    def refresh(self) -> None:
        if self.busy:
            self._refresh_soon()
        elif self.sources:
            self._start()

    def ask(
        self,
        worker: Worker,
        question: Callable[[Index], Answer],
        answered: Callable[[Answer], object],
        refused: Callable[[ValueError], object] | None = None,
    ) -> None:
        """With no index there is no answer, but one is made, and `changed` follows."""

        def failed(error: Exception) -> None:
            if isinstance(error, database.UnusableIndexError):
                self.rebuild()
            elif isinstance(error, ValueError) and refused:
                refused(error)
            else:
                raise error

        worker.start(lambda _: question(self.index), answered, failed)

    def rebuild(self) -> None:
        if not (self.busy or self.holdings.failure):
            database.discard(self.index.path)
            self._start()

    def _refresh_soon(self) -> None:
        self._settling.start()

    def _start(self) -> None:
        index, sources = self.index, list(self.sources)
        encodings = load_encodings(self._file)

        def job(task: Task) -> tuple[Holdings, bool]:
            found = survey(sources, encodings)
            # The index's own folder changes whenever it is read.
            folders = [each for each in found.folders if each != index.path.parent]
            task.relay(self._watch)([*folders, *found.files][:MOST_WATCHED])

            def take_stock() -> tuple[Holdings, bool]:
                if stale := not indexing.is_current(index.path, found.files):
                    progress = task.relay(self._show_progress)
                    progress(0, 1)
                    update_apart(index.path, found.files, progress, task.cancelled)
                troubles = [*found.troubles, *index.troubles()]
                return Holdings(index.counts(), troubles, index.total()), stale

            try:
                return take_stock()
            except database.UnusableIndexError:
                if task.cancelled.is_set():
                    raise
                database.discard(index.path)
                return take_stock()

        self._worker.start(job, lambda result: self._finish(*result), self._fail)

    def _watch(self, paths: list[Path]) -> None:
        """A file that was replaced has to be named again."""
        wanted, watched = (
            set(map(str, paths)),
            {*self._watcher.files(), *self._watcher.directories()},
        )
        if watched - wanted:
            self._watcher.removePaths([*watched - wanted])
        if wanted - watched:
            self._watcher.addPaths([*wanted - watched])

    def _show_progress(self, done: int, total: int) -> None:
        self.percent = 100 * done // max(total, 1)
        self.progressed.emit()

    def _finish(self, holdings: Holdings, indexed: bool) -> None:
        differs, self.holdings, self.percent = holdings != self.holdings, holdings, None
        self.progressed.emit()
        if differs or indexed:
            self.changed.emit()

    def _fail(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) else None
        self._finish(Holdings(failure=cause or str(error)), False)
        if not isinstance(error, OSError | database.UnusableIndexError):
            raise error
