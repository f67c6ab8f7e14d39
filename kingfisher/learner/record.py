"""The lessons that are done, the record of puzzles, and the stars of the canal journey."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from kingfisher.learner.puzzle_record import PuzzleRecord
from kingfisher.learner.stars import MOST_STARS, lesson_key
from kingfisher.storage.profile import Profile

LESSONS_VERSION = 1
PUZZLES_VERSION = 1
JOURNEY_VERSION = 1


class _StoredLessons(Struct):
    done: list[str]


class JourneyRecord(Struct):
    stars: dict[str, Annotated[int, Meta(ge=1, le=MOST_STARS)]]  # the best at each stop, by key
    last: str  # the key of the stop that was finished last
    daily: date | None  # the latest day whose puzzle was solved


class Progress:
    def __init__(self, profile: Profile) -> None:
        self._lessons_file = profile.json_file("lessons.json")
        self._puzzles_file = profile.json_file("puzzles.json")
        self._journey_file = profile.json_file("journey.json")
        lessons = self._lessons_file.load(LESSONS_VERSION, _StoredLessons)
        self.lessons_done = set(lessons.done if lessons else ())
        self.puzzles = self._puzzles_file.load(PUZZLES_VERSION, PuzzleRecord) or PuzzleRecord.new()
        journey = self._journey_file.load(JOURNEY_VERSION, JourneyRecord)
        self.journey = journey or JourneyRecord({}, "", None)

    def lesson_stars(self, key: str) -> int:
        """A lesson that is done, with no word of how, has the benefit of the doubt."""
        otherwise = MOST_STARS if key in self.lessons_done else 0
        return self.journey.stars.get(lesson_key(key), otherwise)

    def finish_lesson(self, key: str, stars: int = MOST_STARS) -> None:
        self.award({lesson_key(key): max(stars, self.lesson_stars(key))})
        self.lessons_done.add(key)
        self._lessons_file.save(LESSONS_VERSION, _StoredLessons(sorted(self.lessons_done)))

    def award(self, stars: Mapping[str, int]) -> None:
        """Stars are never taken away."""
        held = self.journey.stars
        if gained := {key: count for key, count in stars.items() if count > held.get(key, 0)}:
            held.update(gained)
            self._store_journey()

    def finish_stop(self, key: str) -> None:
        self.journey.last = key
        self._store_journey()

    def finish_daily(self, day: date) -> None:
        self.journey.daily = day
        self._store_journey()

    def store_puzzles(self) -> None:
        self._puzzles_file.save(PUZZLES_VERSION, self.puzzles)

    def _store_journey(self) -> None:
        self._journey_file.save(JOURNEY_VERSION, self.journey)
