"""Study edits that have not reached their file, kept against a crash. One file for each study."""

import contextlib
import time
from pathlib import Path
from typing import Any, NamedTuple

from kingfisher.i18n import tr
from kingfisher.storage.files import JsonFile
from kingfisher.storage.notices import Notices

VERSION = 1


class UnsavedGame(NamedTuple):
    place: int  # its index in the file
    original: str | None  # its text there, or None for a game that was added
    text: str


class UnsavedStudy(NamedTuple):
    """A study with no `path` has the text that it began from as its `source`."""

    path: Path | None
    encoding: str | None
    source: str
    games: list[UnsavedGame]


class UnsavedFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._file = JsonFile(path, tr("Your unsaved study"), notices)

    def load(self) -> UnsavedStudy | None:
        return self._file.load(VERSION, _study)

    def save(self, study: UnsavedStudy) -> None:
        path = study.path and str(study.path)
        games = [game._asdict() for game in study.games]
        self._file.save(VERSION, study._asdict() | {"path": path, "games": games})

    def delete(self) -> None:
        with contextlib.suppress(OSError):
            self._file.path.unlink()


class UnsavedStudies:
    def __init__(self, folder: Path, notices: Notices) -> None:
        self._folder, self._notices = folder, notices

    def new_file(self) -> UnsavedFile:
        return UnsavedFile(self._folder / f"{time.time_ns()}.json", self._notices)

    def left_behind(self) -> list[UnsavedFile]:
        """Newest first. Ask before any study is open."""
        paths = sorted(self._folder.glob("*.json"), reverse=True)
        return [UnsavedFile(path, self._notices) for path in paths]


def _study(members: dict[str, Any]) -> UnsavedStudy:
    path, encoding, source = members["path"], members["encoding"], members["source"]
    games = [UnsavedGame(**game) for game in members["games"]]
    texts = [encoding or "", source, *(game.text + (game.original or "") for game in games)]
    if not all(type(text) is str for text in texts) or {type(g.place) for g in games} != {int}:
        raise TypeError("expected edited games")
    return UnsavedStudy(Path(path) if path else None, encoding, source, games)
