"""QSettings, guarded against its habit of quietly overwriting a damaged file."""

from collections.abc import Mapping
from configparser import ConfigParser, Error
from pathlib import Path

from PySide6.QtCore import QSettings

from kingfisher.i18n import tr
from kingfisher.storage.files import StoredFile, check_version
from kingfisher.storage.notices import Notices

VERSION = 1

_BOOKKEEPING = ("version", "entries")


class IniFile:
    """Text values by key. `values` stays right for this run even when the disk refuses them."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self._file = StoredFile(path, notices)
        self._unwritten: dict[str, str | None] = {}
        self.values = self._file.read(self._parse) or {}
        if self._file.set_aside_as:
            self.update(_values_in(self._file.set_aside_as))

    def update(self, changes: Mapping[str, str | None]) -> None:
        """Store values. None removes a key."""
        for key, value in changes.items():
            if value == self.values.get(key):
                continue
            self._unwritten[key] = value
            if value is None:
                del self.values[key]
            else:
                self.values[key] = value
        if not self._unwritten:
            return
        if not self._file.protected and self._file.read(self._parse) is None:
            self._unwritten.update(self.values)
        if self._file.attempt(self._write):
            self._unwritten.clear()

    def _write(self) -> None:
        settings = _open(self._file.path)
        settings.setValue("version", VERSION)
        settings.setValue("entries", 0)
        for key, value in self._unwritten.items():
            if value is None:
                settings.remove(key)
            else:
                settings.setValue(key, value)
        # The count shows up a file that was cut off at the end of a line.
        settings.setValue("entries", len(settings.allKeys()) - len(_BOOKKEEPING))
        settings.sync()
        if settings.status() != QSettings.Status.NoError:
            raise OSError(0, tr("the disk is full or read-only"))

    def _parse(self, data: bytes) -> dict[str, str]:
        text = data.decode("utf-8-sig")
        # QSettings reads junk without a word, so a stricter parser goes first.
        strict = ConfigParser(delimiters="=", interpolation=None, strict=False)
        try:
            strict.read_string(text)
        except Error as error:
            raise ValueError(error) from None
        check_version(strict["General"].getint("version"), VERSION)
        keys = sum(len(section) for section in strict.values()) - len(_BOOKKEEPING)
        if "\0" in text or not text.endswith("\n") or keys < int(strict["General"]["entries"]):
            raise ValueError("not a whole INI file")
        return _values_in(self._file.path)


def _open(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)


def _values_in(path: Path) -> dict[str, str]:
    settings = _open(path)
    keys = (key for key in settings.allKeys() if key.isascii() and key.count("/") == 1)
    return {key: value for key in keys if isinstance(value := settings.value(key), str)}
