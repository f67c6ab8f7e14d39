"""A lesson or a puzzle on the stage, and the way from each to the next."""

from functools import cached_property

from kingfisher.canal.learning.controller import ExerciseController
from kingfisher.canal.learning.course import Course, Series, Subject
from kingfisher.canal.learning.dialog import LessonsDialog, ThemesDialog
from kingfisher.canal.learning.panel import ExercisePanel
from kingfisher.canal.learning.practice import Practice
from kingfisher.canal.learning.words import subject_heading
from kingfisher.i18n import tr
from kingfisher.learner.lessons import Lesson
from kingfisher.learner.record import Progress
from kingfisher.narration.phrases import sentences
from kingfisher.narration.task_words import theme_texts
from kingfisher.play.engines import Engines
from kingfisher.play.handover import Mistakes
from kingfisher.rules import Move
from kingfisher.storage.profile import Profile
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption, Handler, Mode, Verb
from kingfisher.ui.stage.otis_faces import Face


class Learning(Mode):
    controller: ExerciseController

    def __init__(self, profile: Profile, engines: Engines, stage: Stage) -> None:
        super().__init__(task := ExerciseController(profile.settings, engines), stage)
        self._stage = stage
        self.course = Course(task, profile.store(Progress), profile.settings)
        task.setParent(self)
        task.next_requested.connect(self._go_on)
        self.handlers = {
            Verb.UNDO: Handler(task.board.cancel, lambda: task.board.selection.mid_jump),
            Verb.HINT: Handler(task.hint),
            Verb.PLAY_OUT_HINT: Handler(task.hint),
            Verb.GO_ON: Handler(task.go_on, lambda: task.exercise.solved),
            Verb.DESCRIBE: Handler(task.repeat_prompt),
            Verb.START_AGAIN: Handler(task.restart),
            Verb.NEXT: Handler(self._skip_puzzle, lambda: self.course.can_skip),
        }

    @cached_property
    def panel(self) -> ExercisePanel:
        panel = ExercisePanel(
            self.course, self._stage.reader, self.list_lessons, self._skip_puzzle, self.list_themes
        )
        self._stage.fitted.connect(panel.fit)
        return panel

    def caption(self) -> Caption:
        course, exercise = self.course, self.controller.exercise
        title, detail = subject_heading(course.subject)
        if course.is_lesson:
            part = tr("{chapter}: part {number} of {total}") if exercise.tasks[1:] else "{chapter}"
            detail = part.format(
                chapter=detail, number=exercise.index + 1, total=len(exercise.tasks)
            )
        elif course.series:
            title = course.series.title(solved=course.finished)
        else:
            solved = len(course.progress.puzzles.solved)
            detail = "\n".join([detail, tr("Solved so far: {solved}").format(solved=solved)])
        face = (Face.CHEERING if exercise.finished else Face.PLEASED) if exercise.solved else None
        return Caption(title, detail, thinking=self.controller.thinking, face=face)

    def wanted_move(self) -> Move | None:
        exercise = self.controller.exercise
        return exercise.right_move() if self.course.is_lesson and exercise.task.turns else None

    def whereabouts(self) -> str:
        kind = tr("You are in a lesson.") if self.course.is_lesson else tr("You are in a puzzle.")
        return sentences(kind, super().whereabouts())

    def start(self, subject: Subject | None = None, series: Series | None = None) -> None:
        """With no `subject`, the next puzzle."""
        course = self.course
        self._stage.enter(self, lambda: course.take_up(subject or course.next_puzzle(), series))

    def follow(self, series: Series) -> None:
        if subject := series.next_subject():
            self.start(subject, series)
        else:
            series.leave()

    def list_lessons(self) -> None:
        LessonsDialog(self._stage, self.course.progress, self.start, self.list_themes).open()

    def list_themes(self) -> None:
        ThemesDialog(self._stage, self.course.progress, self._practise).open()

    def keep_mistakes(self, mistakes: Mistakes) -> bool:
        """They become puzzles. False if none of them is new."""
        progress = self.course.progress
        if added := progress.puzzles.add_mistakes(*mistakes):
            progress.store_puzzles()
        return bool(added)

    def _practise(self, lesson: Lesson, taught: bool) -> None:
        assert lesson.theme
        name, first = theme_texts(lesson.theme)[0], lesson if taught else None
        self.follow(Practice(name, [lesson.theme], self.course.progress, self.list_themes, first))

    def _skip_puzzle(self) -> None:
        self.course.miss()
        self._go_on()

    def _go_on(self) -> None:
        course = self.course
        if course.series:
            self.follow(course.series)
        elif (lesson := course.next_lesson()) or not course.is_lesson:
            self.start(lesson)
        else:
            self.list_lessons()
