"""The outside engines that a person has added, and so trusts."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from kingfisher.storage.profile import Profile

VERSION = 2


class ListedEngine(NamedTuple):
    name: str
    path: Path


class StoredEngine(Struct):
    name: str
    path: str

    @classmethod
    def of(cls, engine: ListedEngine) -> "StoredEngine":
        return cls(engine.name, str(engine.path))

    def listed(self) -> ListedEngine:
        return ListedEngine(self.name, Path(self.path))


class _StoredList(Struct):
    engines: list[StoredEngine]
    analyst: str | None = None  # its path
    settings: dict[str, dict[str, str]] = {}  # by path: those that the player has changed


class EngineList(QObject):
    changed = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._file = profile.json_file("engines.json")

    @property
    def engines(self) -> list[ListedEngine]:
        return [engine.listed() for engine in self._stored.engines]

    @property
    def analyst(self) -> ListedEngine | None:
        """None is Kingfisher's own."""
        chosen = (each for each in self._stored.engines if each.path == self._stored.analyst)
        return next(map(StoredEngine.listed, chosen), None)

    def choose_analyst(self, analyst: ListedEngine | None) -> None:
        if analyst != self.analyst:
            self._store(self.engines, analyst)

    def settings_of(self, path: Path) -> dict[str, str]:
        return self._stored.settings.get(str(path), {})

    def change_settings(self, path: Path, changes: dict[str, str]) -> None:
        self._stored.settings[str(path)] = self.settings_of(path) | changes
        self._store(self.engines, self.analyst)

    def has(self, path: Path) -> bool:
        return any(engine.path == path for engine in self.engines)

    def add(self, name: str, path: Path) -> ListedEngine:
        """Two of one name, such as two builds, are told apart by a number."""
        others = [engine for engine in self.engines if engine.path != path]
        names = (name, *(f"{name} ({number + 2})" for number in range(len(others))))
        taken = {engine.name for engine in others}
        added = ListedEngine(next(each for each in names if each not in taken), path)
        self._store([*others, added], self.analyst)
        return added

    def remove(self, path: Path) -> None:
        analyst = None if self.analyst and self.analyst.path == path else self.analyst
        self._store([engine for engine in self.engines if engine.path != path], analyst)

    @cached_property
    def _stored(self) -> _StoredList:
        return self._file.load(VERSION, _StoredList) or _StoredList([])

    def _store(self, engines: list[ListedEngine], analyst: ListedEngine | None) -> None:
        listed = list(map(StoredEngine.of, engines))
        paths = {engine.path for engine in listed}
        settings = {path: each for path, each in self._stored.settings.items() if path in paths}
        self._stored = _StoredList(listed, str(analyst.path) if analyst else None, settings)
        self._file.save(VERSION, self._stored)
        self.changed.emit()
