"""Lessons and puzzles: what comes next, and what is remembered."""

from kingfisher.coach.lessons import Lesson, all_lessons
from kingfisher.coach.puzzles import OwnPuzzle, Puzzle, all_puzzles, grade_text, theme_text
from kingfisher.i18n import tr
from kingfisher.play.exercise_controller import ExerciseController
from kingfisher.storage.preferences import Settings
from kingfisher.storage.progress import Progress
from kingfisher.ui.dialogs.lessons import LessonsDialog
from kingfisher.ui.modes.mode import Caption, Mode
from kingfisher.ui.panels.exercise_panel import ExercisePanel
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme


class Learning(Mode):
    controller: ExerciseController
    panel: ExercisePanel
    is_exercise = True

    def __init__(self, settings: Settings, stage: Stage, other_text: str) -> None:
        super().__init__(stage)
        self.controller = ExerciseController(all_lessons()[0].tasks, settings, self)
        self.panel = ExercisePanel(self.controller, other_text, self.choose_another)

    def refresh(self, theme: Theme) -> None:
        self.panel.refresh()

    def choose_another(self) -> None:
        raise NotImplementedError


class TakingLessons(Learning):
    def __init__(self, settings: Settings, progress: Progress, stage: Stage) -> None:
        super().__init__(settings, stage, tr("&All Lessons…"))
        self._progress, self._stage = progress, stage
        self.lesson = all_lessons()[0]
        self.controller.finished.connect(lambda: progress.finish_lesson(self.lesson.key))
        self.controller.next_requested.connect(self._next)

    def caption(self) -> Caption:
        exercise = self.controller.exercise
        place = tr("{chapter}: part {number} of {total}").format(
            chapter=tr(self.lesson.chapter), number=exercise.index + 1, total=len(exercise.tasks)
        )
        return Caption(tr(self.lesson.title), place, "")

    def choose_another(self) -> None:
        LessonsDialog(self._stage, self._progress.lessons_done, self.start).open()

    def start(self, lesson: Lesson) -> None:
        def load() -> None:
            self.lesson = lesson
            self.controller.load(lesson.tasks, f"{tr(lesson.title).rstrip('!')}.")

        self._stage.enter(self, load)

    def _next(self) -> None:
        if later := all_lessons()[all_lessons().index(self.lesson) + 1 :]:
            self.start(later[0])
        else:
            self.choose_another()


class SolvingPuzzles(Learning):
    def __init__(self, settings: Settings, progress: Progress, stage: Stage) -> None:
        super().__init__(settings, stage, tr("Sk&ip This One"))
        self._progress, self._stage = progress, stage
        self.puzzle: Puzzle | OwnPuzzle = all_puzzles()[0]
        self._noted = True
        self.controller.missed.connect(lambda: self._note(solved=False))
        self.controller.finished.connect(lambda: self._note(solved=True))
        self.controller.next_requested.connect(self.start)

    def caption(self) -> Caption:
        solved = tr("Solved so far: {count}").format(count=len(self._progress.puzzles.solved))
        return Caption(self._title(), f"{self._kind()}\n{solved}", "")

    def choose_another(self) -> None:
        self._note(solved=False)
        self.start()

    def start(self) -> None:
        def load() -> None:
            self.puzzle, self._noted = self._progress.puzzles.next_puzzle(all_puzzles()), False
            self.controller.load([self.puzzle.task()], f"{self._title()}. {self._kind()}.")

        self._stage.enter(self, load)

    def _title(self) -> str:
        if isinstance(self.puzzle, OwnPuzzle):
            return tr("Your puzzle")
        return tr("Puzzle {number}").format(number=self.puzzle.number)

    def _kind(self) -> str:
        """A mined puzzle's theme would give it away."""
        puzzle = self.puzzle
        return (
            theme_text(puzzle.theme)[0]
            if isinstance(puzzle, OwnPuzzle)
            else grade_text(puzzle.grade)
        )

    def _note(self, *, solved: bool) -> None:
        """Only the first attempt counts."""
        if not self._noted:
            self._noted = True
            helped = self.controller.exercise.hints > 0
            self._progress.puzzles.note(self.puzzle, solved=solved, helped=helped)
            self._progress.store_puzzles()
            self._stage.redraw()
