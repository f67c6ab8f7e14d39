"""Lessons and puzzles in their order: which comes next, and what is remembered of each."""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from kingfisher.coach.journey import PUZZLES_AT_A_STOP, LessonStop, PuzzleStop, stars_for
from kingfisher.coach.lessons import Lesson, all_lessons
from kingfisher.coach.puzzles import OwnPuzzle, Puzzle, all_puzzles, puzzle_of_the_day
from kingfisher.play.exercise_controller import ExerciseController
from kingfisher.rules import Side
from kingfisher.storage.preferences import Settings, SideChoice
from kingfisher.storage.progress import Progress


@dataclass
class Visit:
    """A stay at one of the journey's stops. Of each puzzle finished, whether it was unaided."""

    stop: LessonStop | PuzzleStop
    puzzles: list[bool] = field(default_factory=list)
    is_over: bool = False


class Course:
    subject: Lesson | Puzzle | OwnPuzzle

    def __init__(
        self, controller: ExerciseController, progress: Progress, settings: Settings
    ) -> None:
        self.controller, self.progress, self._settings = controller, progress, settings
        self.visit: Visit | None = None
        self.day: date | None = None  # whose puzzle this is
        self._noted = self._finished = True
        self._misses = 0
        controller.missed.connect(self.miss)
        controller.finished.connect(self._finish)

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.subject, Lesson)

    @property
    def puzzle_number(self) -> int:
        """Which of a stop's puzzles is on the board."""
        return len(self.visit.puzzles) + (not self._finished) if self.visit else 0

    def take_up(self, lesson: Lesson | None) -> None:
        """That lesson, or else the next puzzle."""
        self._load(lesson or self.progress.puzzles.next_puzzle(all_puzzles()))

    def take_up_daily(self, day: date) -> None:
        self._load(puzzle_of_the_day(day), day=day)

    def take_up_visit(self, visit: Visit) -> None:
        """Its lesson, or the next of its puzzles."""
        if isinstance(stop := visit.stop, LessonStop):
            self._load(stop.lesson, visit)
        else:
            self._load(self.progress.puzzles.new_puzzle(stop.puzzles, all_puzzles()), visit)

    def next_lesson(self) -> Lesson | None:
        return next((then for this, then in pairwise(all_lessons()) if this is self.subject), None)

    def miss(self) -> None:
        self._misses += 1
        self._note_puzzle(solved=False)

    def _load(
        self,
        subject: Lesson | Puzzle | OwnPuzzle,
        visit: Visit | None = None,
        day: date | None = None,
    ) -> None:
        self.subject, self.visit, self.day = subject, visit, day
        self._noted, self._finished, self._misses = False, False, 0
        if isinstance(subject, Lesson):
            self.controller.load(subject.tasks, subject)
        else:
            white = self._settings.preferences.side is SideChoice.SHORTBREAD
            task = subject.task().played_by(Side.WHITE if white else Side.BLACK)
            self.controller.load([task], subject)

    def _finish(self) -> None:
        """Solving it once more, after Start Again, changes nothing."""
        if self._finished:
            return
        self._finished, slips = True, self._misses + self.controller.exercise.hints
        if isinstance(self.subject, Lesson):
            self.progress.finish_lesson(self.subject.key, stars_for(slips))
        self._note_puzzle(solved=True)
        if self.day:
            self.progress.finish_daily(self.day)
        if self.visit:
            self._count_toward(self.visit, unaided=not slips)
        self.controller.updated.emit()

    def _count_toward(self, visit: Visit, *, unaided: bool) -> None:
        if isinstance(visit.stop, PuzzleStop):
            visit.puzzles.append(unaided)
            if len(visit.puzzles) < PUZZLES_AT_A_STOP:
                return
            self.progress.award({visit.stop.key: max(sum(visit.puzzles), 1)})
        visit.is_over = True
        self.progress.finish_stop(visit.stop.key)

    def _note_puzzle(self, *, solved: bool) -> None:
        """Only the first attempt counts."""
        if not (self._noted or isinstance(self.subject, Lesson)):
            self._noted, helped = True, self.controller.exercise.hints > 0
            self.progress.puzzles.note(self.subject, solved=solved, helped=helped)
            self.progress.store_puzzles()
            self.controller.updated.emit()
