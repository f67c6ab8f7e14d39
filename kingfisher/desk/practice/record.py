"""What a person remembers of their lines, and the problems that they have solved."""

from typing import Generic, TypeVar

from msgspec import Struct, field

from kingfisher.desk.practice.memory import Memory
from kingfisher.storage.files import JsonFile

VERSION = 1


class DrillRecord(Struct):
    file: str = ""  # the one last used
    moves: dict[str, Memory] = field(default_factory=dict)


class ProblemRecord(Struct):
    file: str = ""
    solved: dict[str, bool] = field(default_factory=dict)  # True if ever without help


Record = TypeVar("Record", DrillRecord, ProblemRecord)


class Kept(Generic[Record]):
    """A record, and the file that it is stored in."""

    def __init__(self, file: JsonFile, kind: type[Record]) -> None:
        self._file = file
        self.record: Record = file.load(VERSION, kind) or kind()

    def store(self) -> None:
        self._file.save(VERSION, self.record)
