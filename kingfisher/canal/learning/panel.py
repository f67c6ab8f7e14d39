"""Beside a lesson or a puzzle: the task, and the ways on."""

from collections.abc import Callable

from kingfisher.canal.learning.course import Course
from kingfisher.i18n import tr
from kingfisher.ui.stage.header import Room
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, Heading, LargeText


class ExercisePanel(Card):
    def __init__(
        self,
        course: Course,
        lessons: Callable[[], None],
        skip: Callable[[], None],
    ) -> None:
        controller = course.controller
        self.praise = Heading(tr("Well done!"), scale=1.25)
        self.prompt = LargeText()
        self.next = Button(tr("Go &On"), controller.go_on, "primary")
        self.hint = Button(tr("Hi&nt"), controller.hint)
        self._lessons, self._skip = lessons, skip
        self.other = Button("", lambda: self._other_way()[1]())
        ways = FlowOfButtons(Button(tr("Sta&rt Again"), controller.restart), self.other)
        super().__init__(self.praise, self.prompt, self.next, self.hint, ways)
        self._course = course
        controller.updated.connect(self._refresh)
        controller.announcer.reworded.connect(self._refresh)

    def fit(self, room: Room) -> None:
        self.prompt.set_scale(1 if room is Room.CRAMPED else 1.2)

    def _other_way(self) -> tuple[str, Callable[[], None]]:
        course = self._course
        if course.series and course.series.way_out:
            return course.series.way_out, course.series.leave
        if course.is_lesson:
            return tr("&All Lessons…"), self._lessons
        return tr("Sk&ip This One"), self._skip

    def _refresh(self) -> None:
        controller = self._course.controller
        self.prompt.setText(controller.announcer.narrator.say(controller.exercise.prompt))
        self.other.setText(self._other_way()[0])
        self.praise.setVisible(controller.exercise.solved)
        self.next.setVisible(controller.exercise.solved)
        self.hint.setVisible(not controller.exercise.solved)
