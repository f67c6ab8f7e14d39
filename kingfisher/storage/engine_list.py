"""The outside engines that a person has added, and so trusts."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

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


class EngineList:
    def __init__(self, file: JsonFile) -> None:
        self._file = file

    @cached_property
    def engines(self) -> list[ListedEngine]:
        def build(members: dict[str, Any]) -> list[ListedEngine]:
            return list(map(ListedEngine.parse, typed(members["engines"], list)))

        return self._file.load(VERSION, build) or []

    def has(self, path: Path) -> bool:
        return any(engine.path == path for engine in self.engines)

    def add(self, name: str, path: Path) -> ListedEngine:
        """Two of one name, such as two builds, are told apart by a number."""
        others = [engine for engine in self.engines if engine.path != path]
        names = (name, *(f"{name} ({number + 2})" for number in range(len(others))))
        taken = {engine.name for engine in others}
        added = ListedEngine(next(each for each in names if each not in taken), path)
        self._store([*others, added])
        return added

    def remove(self, path: Path) -> None:
        self._store([engine for engine in self.engines if engine.path != path])

    def _store(self, engines: list[ListedEngine]) -> None:
        self.engines = engines
        self._file.save(VERSION, {"engines": [engine.members() for engine in engines]})
