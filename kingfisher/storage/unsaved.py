"""Study edits that have not reached their file, kept against a crash. One file for each study."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from kingfisher.i18n import tr
from kingfisher.storage.files import JsonFile
from kingfisher.storage.notices import Notices

VERSION = 2


@dataclass
class UnsavedGame:
    place: int  # its index in the file
    original: str | None  # its text there, or None for a game that was added
    text: str


@dataclass
class DeletedGame:
    place: int
    original: str
    copies: int  # of that text, in the file


@dataclass
class MovedGame:
    place: int
    original: str | None
    to: int


@dataclass
class UnsavedStudy:
    """A study with no `path` has the text that it began from as its `source`."""

    path: str | None
    encoding: str | None
    source: str
    games: list[UnsavedGame]
    deleted: Sequence[DeletedGame] = ()
    moved: Sequence[MovedGame] = ()


class UnsavedFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._file = JsonFile(path, tr("Your unsaved study"), notices)

    def load(self) -> UnsavedStudy | None:
        return self._file.load(VERSION, _study)

    def save(self, study: UnsavedStudy) -> None:
        self._file.save(VERSION, asdict(study))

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
    from msgspec import convert  # Here, for a quick start.

    return convert(members, UnsavedStudy)
