"""What a person remembers of their lines, and the problems that they have solved."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import convert, to_builtins

from kingfisher.coach.memory import Memory
from kingfisher.storage.files import JsonFile

VERSION = 1


@dataclass
class DrillRecord:
    file: str = ""  # the one last used
    moves: dict[str, Memory] = field(default_factory=dict)


@dataclass
class ProblemRecord:
    file: str = ""
    solved: dict[str, bool] = field(default_factory=dict)  # True if ever without help


Record = TypeVar("Record", DrillRecord, ProblemRecord)


class Kept(Generic[Record]):
    def __init__(self, file: JsonFile, kind: type[Record]) -> None:
        self._file = file
        self.record: Record = file.load(VERSION, lambda members: convert(members, kind)) or kind()

    def store(self) -> None:
        self._file.save(VERSION, to_builtins(self.record))
