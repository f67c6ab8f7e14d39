"""The PDN files that a player's list of files and folders comes to."""

import os
import stat
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.version import VERSION


class Stamp(NamedTuple):
    """Differs once a file has changed, or the program that reads it."""

    size: int
    text: str


class Trouble(NamedTuple):
    path: Path
    cause: str


@dataclass
class Survey:
    """`folders` are where a change could show. A file is there once, however often it is named."""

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
            self.files[real_path(path)] = Stamp(status.st_size, " ".join(map(str, marks)))
        else:
            self.troubles.append(Trouble(path, tr("It is not an ordinary file.")))

    def note(self, error: OSError) -> None:
        self.troubles.append(Trouble(Path(error.filename), f"{error.strerror}."))


def survey(sources: Iterable[Path]) -> Survey:
    """A folder gives its `.pdn` files, and those of the folders in it that are not hidden."""
    found = Survey()
    for source in sources:
        if not os.path.isdir(source):  # noqa: PTH112 - pathlib's raises where it may not look
            found.folders.add(source.parent)
            found.look_at(source)
            continue
        for folder, folders, names in os.walk(source, onerror=found.note):
            folders[:] = [name for name in folders if not name.startswith(".")]
            found.folders.add(Path(folder))
            for name in names:
                if name.lower().endswith(".pdn") and not name.startswith("."):
                    found.look_at(Path(folder, name))
    return found
