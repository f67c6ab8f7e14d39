"""The outside engines that a person has added, and so trusts."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from kingfisher.storage.files import JsonFile, typed

VERSION = 1


class ListedEngine(NamedTuple):
    name: str
    path: Path

    @classmethod
    def parse(cls, members: dict[str, Any]) -> "ListedEngine":
        return cls(typed(members["name"], str), Path(typed(members["path"], str)))

    def members(self) -> dict[str, str]:
        return {"name": self.name, "path": str(self.path)}


class _Contents(NamedTuple):
    engines: list[ListedEngine]
    analyst: Path | None


class EngineList(QObject):
    changed = Signal()

    def __init__(self, file: JsonFile) -> None:
        super().__init__()
        self._file = file

    @property
    def engines(self) -> list[ListedEngine]:
        return self._contents.engines

    @property
    def analyst(self) -> ListedEngine | None:
        """None is Kingfisher's own."""
        return next((each for each in self.engines if each.path == self._contents.analyst), None)

    def choose_analyst(self, analyst: ListedEngine | None) -> None:
        if analyst != self.analyst:
            self._store(self.engines, analyst)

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
    def _contents(self) -> _Contents:
        def build(members: dict[str, Any]) -> _Contents:
            engines = list(map(ListedEngine.parse, typed(members["engines"], list)))
            analyst = members.get("analyst")
            return _Contents(engines, None if analyst is None else Path(analyst))

        return self._file.load(VERSION, build) or _Contents([], None)

    def _store(self, engines: list[ListedEngine], analyst: ListedEngine | None) -> None:
        self._contents = _Contents(engines, analyst.path if analyst else None)
        listed = [engine.members() for engine in engines]
        self._file.save(VERSION, {"engines": listed, "analyst": analyst and str(analyst.path)})
        self.changed.emit()
