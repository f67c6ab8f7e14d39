"""Reading and writing a player's file so that nothing in it is ever destroyed."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from kingfisher.disk import write_atomically
from kingfisher.i18n import tr
from kingfisher.storage.notices import Notices

Parsed = TypeVar("Parsed")


class NewerFormatError(Exception):
    """A later Kingfisher wrote this file."""


def check_version(found: object, newest: int) -> None:
    if type(found) is not int or found < 1:
        raise ValueError("no format version")
    if found > newest:
        raise NewerFormatError


def typed(value: object, kind: type[Parsed]) -> Parsed:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value


class StoredFile:
    """A file that is set aside when it is not understood, and left alone if even that fails."""

    def __init__(self, path: Path, title: str, notices: Notices) -> None:
        self.path = path
        self.set_aside_as: Path | None = None
        self.protected = False
        self._title = title
        self._notices = notices

    def read(self, parse: Callable[[bytes], Parsed]) -> Parsed | None:
        """None if there is no such file, or if `parse` refuses it."""
        try:
            return parse(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._protect(tr("{title} could not be read: {cause}."), cause=error.strerror)
        except NewerFormatError:
            self._set_aside("newer", tr("{title} came from a newer Kingfisher."))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self.set_aside_as = self._set_aside("damaged", tr("{title} was damaged."))
        return None

    def write(self, data: bytes) -> None:
        self.attempt(lambda: write_atomically(self.path, data))

    def delete(self) -> None:
        self.attempt(lambda: self.path.unlink(missing_ok=True))

    def attempt(self, change: Callable[[], None]) -> bool:
        """Make a change on disk. If it fails, tell the player and return False."""
        if self.protected:
            return False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            change()
        except OSError as error:
            self._notices.write_failed(str(self.path.parent), str(error.strerror))
            return False
        return True

    def _set_aside(self, kind: str, problem: str) -> Path | None:
        names = (self.path.with_name(f"{self.path.name}.{kind}-{n}") for n in itertools.count(1))
        refuge = next(name for name in names if not name.exists())
        try:
            self.path.rename(refuge)
        except OSError:
            self._protect(problem)
            return None
        kept = tr("It has been kept as {path}.").format(path=refuge)
        self._notices.post(f"{problem.format(title=self._title)} {kept}")
        return refuge

    def _protect(self, problem: str, cause: str | None = None) -> None:
        self.protected = True
        left = tr("{path} has been left as it is, and will not be saved over.")
        self._notices.post(
            f"{problem.format(title=self._title, cause=cause)} {left.format(path=self.path)}"
        )


class JsonFile(StoredFile):
    """A JSON object with a "version" member."""

    def load(self, version: int, build: Callable[[dict[str, Any]], Parsed]) -> Parsed | None:
        def parse(data: bytes) -> Parsed:
            members = json.loads(data)
            check_version(members["version"], version)
            return build(members)

        return self.read(parse)

    def save(self, version: int, members: dict[str, Any]) -> None:
        self.write(json.dumps({"version": version, **members}, indent=1).encode() + b"\n")
