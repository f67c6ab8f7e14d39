"""The PDN files that a player's list of files and folders comes to."""

import os
import stat
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.version import VERSION

SUFFIXES = (".pdn", ".pgn")


class Stamp(NamedTuple):
    """Differs once a file has changed, or how it is read."""

    size: int
    text: str
    encoding: str | None = None


class Trouble(NamedTuple):
    path: Path
    cause: str


@dataclass
class Survey:
    """`folders` are where a change could show. A file is there once, however often it is named."""

    encodings: Mapping[Path, str]
    files: dict[Path, Stamp] = field(default_factory=dict)
    folders: set[Path] = field(default_factory=set)
    troubles: list[Trouble] = field(default_factory=list)

    def look_at(self, path: Path) -> None:
        try:
            status = path.stat()
        except OSError as error:
            self.note(error)
            return
        if stat.S_ISREG(status.st_mode):
            marks = (VERSION, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
            encoding = self.encodings.get(real := real_path(path))
            self.files[real] = Stamp(status.st_size, f"{marks} {encoding}", encoding)
        else:
            self.troubles.append(Trouble(path, tr("It is not an ordinary file.")))

    def note(self, error: OSError) -> None:
        self.troubles.append(Trouble(Path(error.filename), f"{error.strerror}."))


def survey(sources: Iterable[Path], encodings: Mapping[Path, str] | None = None) -> Survey:
    """A folder gives its game files, and those of the folders in it that are not hidden."""
    found = Survey(encodings or {})
    for source in sources:
        if not os.path.isdir(source):  # noqa: PTH112 - pathlib's raises where it may not look
            found.folders.add(source.parent)
            found.look_at(source)
            continue
        for folder, folders, names in os.walk(source, onerror=found.note):
            folders[:] = [name for name in folders if not name.startswith(".")]
            found.folders.add(Path(folder))
            for name in names:
                if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                    found.look_at(Path(folder, name))
    return found
