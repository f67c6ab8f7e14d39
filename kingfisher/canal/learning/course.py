"""Lessons and puzzles in their order: which comes next, and what is remembered of each."""

from collections.abc import Callable
from itertools import pairwise
from typing import Protocol

from kingfisher.canal.learning.controller import ExerciseController
from kingfisher.learner.lessons import Lesson, all_lessons
from kingfisher.learner.puzzles import OwnPuzzle, Puzzle, all_puzzles
from kingfisher.learner.record import Progress
from kingfisher.learner.stars import stars_for
from kingfisher.rules import Side
from kingfisher.storage.preferences import Settings, SideChoice

Subject = Lesson | Puzzle | OwnPuzzle


class Series(Protocol):
    """Lessons or puzzles that another feature sets, and that lead back to it."""

    @property
    def way_out(self) -> str:
        """The text of a button for `leave`. With none, its puzzles can be skipped instead."""

    def next_subject(self) -> Subject | None: ...

    def title(self, *, solved: bool) -> str:
        """For a puzzle of it, in place of the puzzle's own."""

    def note_solved(self, *, unaided: bool) -> None: ...

    @property
    def leave(self) -> Callable[[], None]: ...


class Course:
    """What is on the board, and the keeping of the person's record as they work on it."""

    subject: Subject

    def __init__(
        self, controller: ExerciseController, progress: Progress, settings: Settings
    ) -> None:
        self.controller, self.progress, self._settings = controller, progress, settings
        self.series: Series | None = None
        self._noted = self.finished = True
        self._misses = 0
        controller.missed.connect(self.miss)
        controller.finished.connect(self._finish)

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.subject, Lesson)

    @property
    def can_skip(self) -> bool:
        return not (self.is_lesson or (self.series and self.series.way_out))

    def next_puzzle(self) -> Puzzle | OwnPuzzle:
        return self.progress.puzzles.next_puzzle(all_puzzles())

    def next_lesson(self) -> Lesson | None:
        return next((then for this, then in pairwise(all_lessons()) if this is self.subject), None)

    def take_up(self, subject: Subject, series: Series | None = None) -> None:
        """A lesson that was left unfinished goes on where it was."""
        self.series = series
        if not self.finished and subject is self.subject and self.is_lesson:
            return
        self.subject, self._noted, self.finished, self._misses = subject, False, False, 0
        if isinstance(subject, Lesson):
            self.controller.load(subject.tasks, subject)
        else:
            white = self._settings.preferences.side is SideChoice.SHORTBREAD
            task = subject.task().played_by(Side.WHITE if white else Side.BLACK)
            self.controller.load([task], subject)

    def miss(self) -> None:
        self._misses += 1
        self._note_puzzle(solved=False)

    def _finish(self) -> None:
        """Solving it once more, after Start Again, changes nothing."""
        if self.finished:
            return
        self.finished, slips = True, self._misses + self.controller.exercise.hints
        if isinstance(self.subject, Lesson):
            self.progress.finish_lesson(self.subject.key, stars_for(slips))
        self._note_puzzle(solved=True)
        if self.series:
            self.series.note_solved(unaided=not slips)
        self.controller.updated.emit()

    def _note_puzzle(self, *, solved: bool) -> None:
        """Only the first attempt counts."""
        if not (self._noted or isinstance(self.subject, Lesson)):
            self._noted, helped = True, self.controller.exercise.hints > 0
            self.progress.puzzles.note(self.subject, solved=solved, helped=helped)
            self.progress.store_puzzles()
            self.controller.updated.emit()
