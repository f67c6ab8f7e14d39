"""The lessons and puzzles that the map leads to, and what they earn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from kingfisher.canal.journey.route import PUZZLES_AT_A_STOP, LessonStop, PuzzleStop
from kingfisher.canal.learning.course import Subject
from kingfisher.i18n import tr
from kingfisher.learner.puzzles import all_puzzles, puzzle_of_the_day
from kingfisher.learner.record import Progress


@dataclass
class Visit:
    """A stay at one stop. `leave` shows the map."""

    stop: LessonStop | PuzzleStop
    progress: Progress
    leave: Callable[[], None]
    is_over: bool = False
    unaided: list[bool] = field(default_factory=list)  # of each puzzle solved

    @property
    def way_out(self) -> str:
        return tr("C&anal Map") if isinstance(self.stop, LessonStop) else ""

    def next_subject(self) -> Subject | None:
        if self.is_over:
            return None
        if isinstance(self.stop, LessonStop):
            return self.stop.lesson
        return self.progress.puzzles.new_puzzle(self.stop.puzzles, all_puzzles())

    def title(self, *, solved: bool) -> str:
        number = len(self.unaided) + (not solved)
        return tr("Puzzle {number} of {total}").format(number=number, total=PUZZLES_AT_A_STOP)

    def note_solved(self, *, unaided: bool) -> None:
        if isinstance(self.stop, PuzzleStop):
            self.unaided.append(unaided)
            if len(self.unaided) < PUZZLES_AT_A_STOP:
                return
            self.progress.award({self.stop.key: max(sum(self.unaided), 1)})
        self.is_over = True
        self.progress.finish_stop(self.stop.key)


@dataclass
class DailyPuzzle:
    """The puzzle of one day. `leave` shows the map."""

    day: date
    progress: Progress
    leave: Callable[[], None]
    is_over: bool = False

    @property
    def way_out(self) -> str:
        return tr("C&anal Map")

    def next_subject(self) -> Subject | None:
        return None if self.is_over else puzzle_of_the_day(self.day)

    def title(self, *, solved: bool) -> str:
        return tr("Puzzle of the day")

    def note_solved(self, *, unaided: bool) -> None:
        self.is_over = True
        self.progress.finish_daily(self.day)
