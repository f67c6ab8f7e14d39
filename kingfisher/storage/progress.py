"""The lessons that are done, and the record of puzzles."""

from dataclasses import asdict
from typing import Any

from msgspec import convert

from kingfisher.coach.puzzle_record import PuzzleRecord
from kingfisher.storage.profile import Profile

LESSONS_VERSION = 1
PUZZLES_VERSION = 1


class Progress:
    def __init__(self, profile: Profile) -> None:
        self._lessons_file, self._puzzles_file = profile.lessons_file, profile.puzzles_file
        self.lessons_done = self._lessons_file.load(LESSONS_VERSION, _lessons_done) or set()
        stored = self._puzzles_file.load(PUZZLES_VERSION, PuzzleRecord.from_data)
        self.puzzles = stored or PuzzleRecord()

    def finish_lesson(self, key: str) -> None:
        self.lessons_done.add(key)
        self._lessons_file.save(LESSONS_VERSION, {"done": sorted(self.lessons_done)})

    def store_puzzles(self) -> None:
        self._puzzles_file.save(PUZZLES_VERSION, asdict(self.puzzles))


def _lessons_done(members: dict[str, Any]) -> set[str]:
    return convert(members["done"], set[str])
