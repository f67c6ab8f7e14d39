"""Beside a lesson or a puzzle: the task, and the ways on."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from kingfisher.canal.learning.course import Course
from kingfisher.canal.pictures import ListenButton
from kingfisher.i18n import tr
from kingfisher.ui.speech.read_aloud import Reader
from kingfisher.ui.stage.header import Room
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, Heading, LargeText

BIG_PICTURE = 40


class ExercisePanel(Card):
    def __init__(
        self,
        course: Course,
        reader: Reader,
        lessons: Callable[[], None],
        skip: Callable[[], None],
        themes: Callable[[], None],
    ) -> None:
        controller = course.controller
        self.praise = Heading(tr("Well done!"), scale=1.25)
        self.prompt = LargeText()
        self.next = Button(tr("Go &On"), controller.go_on, "primary", art="do-go-on")
        self.hint = Button(tr("Hi&nt"), controller.hint, art="do-hint")
        self._lessons, self._skip = lessons, skip
        self.other = Button("", lambda: self._other_way()[2](), art="do-map")
        ways = FlowOfButtons(
            Button(tr("Sta&rt Again"), controller.restart, art="do-again"), self.other
        )
        self.themes = Button(tr("Choose a &Theme…"), themes, art="puzzle")
        task = QWidget()
        super().__init__(self.praise, task, self.next, self.hint, ways, self.themes)
        self.listen = ListenButton(reader, self.prompt.text)
        row = QHBoxLayout(task)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.prompt, 1)
        row.addWidget(self.listen, 0, Qt.AlignmentFlag.AlignTop)
        for button in (self.next, self.hint):
            button.set_picture("do-go-on" if button is self.next else "do-hint", BIG_PICTURE)
        QWidget.setTabOrder(self.themes, self.listen)
        self._course = course
        controller.updated.connect(self._refresh)
        controller.announcer.reworded.connect(self._refresh)

    def fit(self, room: Room) -> None:
        self.prompt.set_scale(1 if room is Room.CRAMPED else 1.2)

    def _other_way(self) -> tuple[str, str, Callable[[], None]]:
        """Its words, its picture, and what it does."""
        course = self._course
        if course.series and course.series.way_out:
            return course.series.way_out, "do-map", course.series.leave
        if course.is_lesson:
            return tr("&All Lessons…"), "learn", self._lessons
        return tr("Sk&ip This One"), "do-skip", self._skip

    def _refresh(self) -> None:
        controller = self._course.controller
        self.prompt.setText(controller.announcer.narrator.say(controller.exercise.prompt))
        text, art, _ = self._other_way()
        self.other.setText(text)
        self.other.set_picture(art)
        self.themes.setVisible(self._course.can_skip)
        self.praise.setVisible(controller.exercise.solved)
        self.next.setVisible(controller.exercise.solved)
        self.hint.setVisible(not controller.exercise.solved)
