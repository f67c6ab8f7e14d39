"""Work on one skill or one theme: a lesson if it is wanted, and then puzzles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kingfisher.canal.learning.course import Subject
from kingfisher.coach.tasks import Theme
from kingfisher.learner.lessons import Lesson, Skill
from kingfisher.learner.puzzles import all_puzzles
from kingfisher.learner.record import Progress
from kingfisher.learner.skills import lessons_of
from kingfisher.learner.stars import MOST_STARS
from kingfisher.learner.words import skill_name

PUZZLES_FOR_A_SKILL = 3


@dataclass
class Practice:
    name: str
    themes: Sequence[Theme]
    progress: Progress
    leave: Callable[[], None]
    lesson: Lesson | None = None
    puzzles_left: int | None = None  # With no number, they never run out.

    way_out = ""

    @classmethod
    def of_skill(cls, skill: Skill, progress: Progress, leave: Callable[[], None]) -> "Practice":
        """Its lesson with the fewest stars, and puzzles of the themes that have been taught."""
        lessons = lessons_of(skill)
        weakest = min(lessons, key=lambda lesson: progress.lesson_stars(lesson.key))
        due = weakest if progress.lesson_stars(weakest.key) < MOST_STARS else None
        taught = [each for each in lessons if each is due or progress.lesson_stars(each.key)]
        themes = [lesson.theme for lesson in taught if lesson.theme]
        return cls(skill_name(skill), themes, progress, leave, due, PUZZLES_FOR_A_SKILL)

    def next_subject(self) -> Subject | None:
        if self.lesson:
            return self.lesson
        if self.puzzles_left == 0 or not self.themes:
            return None
        puzzles = [puzzle for puzzle in all_puzzles() if puzzle.theme in self.themes]
        return self.progress.puzzles.next_puzzle(puzzles, own=False)

    def title(self, *, solved: bool) -> str:
        return self.name

    def note_solved(self, *, unaided: bool) -> None:
        if self.lesson:
            self.lesson = None
        elif self.puzzles_left:
            self.puzzles_left -= 1
