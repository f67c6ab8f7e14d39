"""Lessons and puzzles in their order: which comes next, and what is remembered of each."""

from itertools import pairwise

from kingfisher.coach.lessons import Lesson, all_lessons
from kingfisher.coach.puzzles import OwnPuzzle, Puzzle, all_puzzles
from kingfisher.play.exercise_controller import ExerciseController
from kingfisher.storage.progress import Progress


class Course:
    subject: Lesson | Puzzle | OwnPuzzle

    def __init__(self, controller: ExerciseController, progress: Progress) -> None:
        self.controller, self.progress = controller, progress
        self._noted = True
        controller.missed.connect(lambda: self.note(solved=False))
        controller.finished.connect(lambda: self.note(solved=True))

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.subject, Lesson)

    def take_up(self, lesson: Lesson | None) -> None:
        """That lesson, or else the next puzzle."""
        subject = self.subject = lesson or self.progress.puzzles.next_puzzle(all_puzzles())
        self._noted = False
        self.controller.load(
            subject.tasks if isinstance(subject, Lesson) else [subject.task()], subject
        )

    def next_lesson(self) -> Lesson | None:
        return next((then for this, then in pairwise(all_lessons()) if this is self.subject), None)

    def note(self, *, solved: bool) -> None:
        """Of a puzzle, only the first attempt counts."""
        if isinstance(self.subject, Lesson):
            if solved:
                self.progress.finish_lesson(self.subject.key)
        elif not self._noted:
            self._noted, helped = True, self.controller.exercise.hints > 0
            self.progress.puzzles.note(self.subject, solved=solved, helped=helped)
            self.progress.store_puzzles()
            self.controller.updated.emit()
