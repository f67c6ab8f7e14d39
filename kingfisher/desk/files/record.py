"""Study edits that have not reached their file, kept against a crash. One file for each study."""

import contextlib
import time
from pathlib import Path

import msgspec

from kingfisher.storage.files import JsonFile
from kingfisher.storage.notices import Notices
from kingfisher.storage.profile import Profile

VERSION = 3


class UnsavedGame(msgspec.Struct):
    place: int  # its index in the games that were opened, or past them for one that was added
    original: str | None  # its text there, or None for a game that was added
    text: str
    copies: int | None = None  # of the new text, in the file


class DeletedGame(msgspec.Struct):
    place: int
    original: str
    copies: int  # of that text, in the file


class MovedGame(msgspec.Struct):
    place: int
    original: str | None
    to: int
    after: int | None = None  # the place of the game that it then follows
    after_original: str | None = None


class Whereabouts(msgspec.Struct):
    """What tells the game at `place` from its twins in the file."""

    place: int
    in_file: int
    copies: int
    rank: int | None
    neighbours: list[int]


class UnsavedStudy(msgspec.Struct):
    """A study with no `path` has the text that it began from as its `source`."""

    path: str | None
    encoding: str | None
    source: str
    games: list[UnsavedGame]
    deleted: list[DeletedGame] = []
    moved: list[MovedGame] = []
    whereabouts: list[Whereabouts] = []


class UnsavedFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._file, self.name = JsonFile(path, notices), path.name

    @property
    def exists(self) -> bool:
        return self._file.path.exists()

    def load(self) -> UnsavedStudy | None:
        return self._file.load(VERSION, UnsavedStudy)

    def save(self, study: UnsavedStudy) -> bool:
        return self._file.save(VERSION, study)

    def delete(self) -> None:
        with contextlib.suppress(OSError):
            if not self._file.protected:
                self._file.path.unlink()


class UnsavedStudies:
    def __init__(self, profile: Profile) -> None:
        self._folder, self._notices = profile.folder / "unsaved", profile.notices
        self._last = 0

    def new_file(self) -> UnsavedFile:
        self._last = max(time.time_ns(), self._last + 1)  # Some clocks tick slowly.
        return UnsavedFile(self._folder / f"{self._last}.json", self._notices)

    def left_behind(self) -> list[UnsavedFile]:
        """Newest first. Ask before any study is open."""
        paths = sorted(self._folder.glob("*.json"), reverse=True)
        return [UnsavedFile(path, self._notices) for path in paths]
