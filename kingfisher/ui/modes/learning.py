"""Lessons and puzzles: their caption, their panel and the Learn menu's items for them."""

from datetime import date
from functools import cached_property, partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from kingfisher.coach.journey import PUZZLES_AT_A_STOP
from kingfisher.coach.lessons import Lesson
from kingfisher.coach.reactions import Face
from kingfisher.i18n import tr
from kingfisher.narration.coach_words import subject_heading
from kingfisher.play.course import Course, Visit
from kingfisher.play.exercise_controller import ExerciseController
from kingfisher.ui.commands import Commands
from kingfisher.ui.menus.edit import add_verb
from kingfisher.ui.modes.mode import Caption, Handler, Mode, Verb
from kingfisher.ui.panels.exercise_panel import ExercisePanel
from kingfisher.ui.stage import Stage


class Learning(Mode):
    controller: ExerciseController

    map_requested = Signal()

    def __init__(self, course: Course, stage: Stage) -> None:
        super().__init__(task := course.controller, stage)
        self.course = course
        task.setParent(self)
        task.next_requested.connect(self._go_on)
        self.handlers = {
            Verb.UNDO: Handler(task.board.cancel, lambda: task.board.selection.mid_jump),
            Verb.HINT: Handler(task.hint),
            Verb.PLAY_OUT_HINT: Handler(task.hint),
            Verb.GO_ON: Handler(task.go_on, lambda: task.exercise.solved),
            Verb.DESCRIBE: Handler(task.repeat_prompt),
            Verb.START_AGAIN: Handler(task.restart),
        }

    @cached_property
    def panel(self) -> ExercisePanel:
        panel = ExercisePanel(
            self.course, self._list_lessons, self._skip_puzzle, self.map_requested.emit
        )
        self._stage.side.header.fitted.connect(panel.fit)
        return panel

    def fill_menu(self, menu: QMenu) -> None:
        entry = Commands(self._stage).add
        verb = partial(add_verb, Commands(self._stage), self._stage, menu)
        add = Commands(self._stage, during=self.is_on_stage).add
        entry(menu, tr("&Lessons…"), self._list_lessons, "F3")
        entry(menu, tr("&Puzzles"), self.start, "F4")
        entry(menu, tr("Puzzle of the Da&y"), self.start_daily, "Shift+F3")
        menu.addSeparator()
        verb(Verb.DESCRIBE, tr("&Describe the Task"), "D")
        verb(Verb.START_AGAIN, tr("Start &Again"), "F5")
        add(
            menu,
            tr("&Skip This Puzzle"),
            self._skip_puzzle,
            "Shift+F4",
            when=lambda: not (self.course.is_lesson or self.course.day),
        )

    def caption(self) -> Caption:
        course, exercise = self.course, self.controller.exercise
        subject, number, total = course.subject, exercise.index + 1, len(exercise.tasks)
        title, kind = subject_heading(subject)
        if isinstance(subject, Lesson):
            detail = tr("{kind}: part {number} of {total}")
        elif course.visit:
            title = tr("Puzzle {number} of {total}").format(
                number=course.puzzle_number, total=PUZZLES_AT_A_STOP
            )
            detail = "{kind}"
        elif course.day:
            title, detail = tr("Puzzle of the day"), "{kind}"
        else:
            detail = "{kind}\n" + tr("Solved so far: {solved}")
        solved = len(course.progress.puzzles.solved)
        detail = detail.format(kind=kind, number=number, total=total, solved=solved)
        face = (Face.CHEERING if exercise.finished else Face.PLEASED) if exercise.solved else None
        return Caption(title, detail, thinking=self.controller.thinking, face=face)

    def whereabouts(self) -> str:
        kind = tr("You are in a lesson.") if self.course.is_lesson else tr("You are in a puzzle.")
        return f"{kind} {super().whereabouts()}"

    def start(self, lesson: Lesson | None = None) -> None:
        """That lesson, or else the next puzzle."""
        self._stage.enter(self, lambda: self.course.take_up(lesson))

    def start_daily(self) -> None:
        self._stage.enter(self, lambda: self.course.take_up_daily(date.today()))

    def start_visit(self, visit: Visit) -> None:
        self._stage.enter(self, lambda: self.course.take_up_visit(visit))

    def _list_lessons(self) -> None:
        from kingfisher.ui.dialogs.lessons import LessonsDialog

        LessonsDialog(self._stage, self.course.progress, self.start).open()

    def _skip_puzzle(self) -> None:
        self.course.miss()
        self._go_on()

    def _go_on(self) -> None:
        if (visit := self.course.visit) and not visit.is_over:
            self.start_visit(visit)
        elif visit or self.course.day:
            self.map_requested.emit()
        elif (lesson := self.course.next_lesson()) or not self.course.is_lesson:
            self.start(lesson)
        else:
            self._list_lessons()
