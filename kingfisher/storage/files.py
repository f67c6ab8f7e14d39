"""Reading and writing a player's file so that nothing in it is ever destroyed."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from kingfisher.disk import write_atomically
from kingfisher.i18n import tr
from kingfisher.storage.notices import Notices

Parsed = TypeVar("Parsed")
Contents = TypeVar("Contents", bound=msgspec.Struct)


class NewerFormatError(Exception):
    """A later Kingfisher wrote this file."""


def check_version(found: object, newest: int) -> None:
    if type(found) is not int or found < 1:
        raise ValueError("no format version")
    if found > newest:
        raise NewerFormatError


class StoredFile:
    """A file that is set aside when it is not understood, and left alone if even that fails."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self.set_aside_as: Path | None = None
        self.protected = False
        self._notices = notices

    def read(self, parse: Callable[[bytes], Parsed]) -> Parsed | None:
        """None if there is no such file, or if `parse` refuses it."""
        try:
            return parse(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            unread = tr("{path} could not be read: {cause}.")
            self._protect(unread.format(path=self.path, cause=error.strerror))
        except NewerFormatError:
            self._set_aside("newer", tr("{path} came from a newer Kingfisher."))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            self.set_aside_as = self._set_aside("damaged", tr("{path} was damaged."))
        return None

    def write(self, data: bytes) -> bool:
        return self.attempt(lambda: write_atomically(self.path, data))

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
            self._protect(problem.format(path=self.path))
            return None
        kept = tr("It has been kept as {path}.").format(path=refuge)
        self._notices.post(f"{problem.format(path=self.path.name)} {kept}")
        return refuge

    def _protect(self, problem: str) -> None:
        self.protected = True
        left = tr("It has been left as it is, and will not be saved over.")
        self._notices.post(f"{problem} {left}")


class JsonFile(StoredFile):
    """A struct, as a JSON object with a "version" member besides.

    The text is the standard library's, which can hold a path that is not Unicode.
    """

    def load(self, version: int, kind: type[Contents]) -> Contents | None:
        return self.load_as(version, kind, lambda contents: contents)

    def load_as(
        self, version: int, kind: type[Contents], build: Callable[[Contents], Parsed]
    ) -> Parsed | None:
        """The file is damaged, too, if `build` raises ValueError."""

        def parse(data: bytes) -> Parsed:
            members = json.loads(data)
            check_version(members["version"], version)
            return build(msgspec.convert(members, kind))

        return self.read(parse)

    def save(self, version: int, contents: msgspec.Struct) -> bool:
        members = {"version": version, **msgspec.to_builtins(contents)}
        return self.write(json.dumps(members, indent=1).encode() + b"\n")
