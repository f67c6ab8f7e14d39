"""The canal journey's route: ten locks, each reached by some lessons and puzzles."""

from dataclasses import dataclass
from functools import cache
from itertools import islice

from kingfisher.canal.keepers import Place
from kingfisher.learner.lessons import Lesson, all_lessons
from kingfisher.learner.puzzles import Puzzle, all_puzzles
from kingfisher.learner.stars import lesson_key

PUZZLES_AT_A_STOP = 3
# The lessons without which a whole game makes no sense.
GROUNDWORK = ("kings", "blocking")


# For each lock, how many lessons come before it, and the grade of its puzzles. The first has no
# puzzles, since they need the rules. The last takes all the lessons that are left.
_LESSONS = (9, 3, 3, 3, 2, 2, 2, 3, 2, None)
_GRADES = (None, 1, 1, 2, 2, 3, 3, 4, 4, 5)


@dataclass(frozen=True, eq=False)
class LessonStop:
    lock: int
    lesson: Lesson

    @property
    def key(self) -> str:
        return lesson_key(self.lesson.key)


@dataclass(frozen=True, eq=False)
class PuzzleStop:
    lock: int
    grade: int

    @property
    def key(self) -> str:
        return f"puzzles/{self.lock}"

    @property
    def puzzles(self) -> list[Puzzle]:
        """Two stops of one grade take its easier half and its harder half."""
        puzzles = [puzzle for puzzle in all_puzzles() if puzzle.grade == self.grade]
        place, stops = _GRADES[: self.lock - 1].count(self.grade), _GRADES.count(self.grade)
        return puzzles[len(puzzles) * place // stops : len(puzzles) * (place + 1) // stops]


@dataclass(frozen=True, eq=False)
class GameStop:
    """The lock itself: a whole game, at the level that the player has reached."""

    lock: int

    @property
    def key(self) -> str:
        return f"game/{self.lock}"


Stop = LessonStop | PuzzleStop | GameStop


def place_of(stop: Stop) -> Place:
    return list(Place)[stop.lock - 1]


@cache
def route() -> tuple[Stop, ...]:
    lessons, stops = iter(all_lessons()), list[Stop]()
    for lock, (count, grade) in enumerate(zip(_LESSONS, _GRADES, strict=True), 1):
        stops += [LessonStop(lock, lesson) for lesson in islice(lessons, count)]
        if grade:
            stops.append(PuzzleStop(lock, grade))
        stops.append(GameStop(lock))
    return tuple(stops)
