"""Beside a lesson or a puzzle: the task, and the ways on."""

from collections.abc import Callable

from kingfisher.i18n import tr
from kingfisher.play.exercise_controller import ExerciseController
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, Heading, LargeText


class ExercisePanel(Card):
    def __init__(
        self, controller: ExerciseController, other_text: str, choose_another: Callable[[], None]
    ) -> None:
        self.praise = Heading(tr("Well done!"), scale=1.25)
        self.prompt = LargeText(scale=1.15)
        self.next = Button(tr("Go &On"), controller.go_on, "primary")
        self.hint = Button(tr("Hi&nt"), controller.hint)
        self.other = Button(other_text, choose_another)
        again = Button(tr("Sta&rt Again"), controller.restart)
        super().__init__(
            self.praise, self.prompt, self.next, self.hint, FlowOfButtons(again, self.other)
        )
        self._controller = controller

    def refresh(self) -> None:
        solved = self._controller.exercise.solved
        self.prompt.setText(self._controller.prompt)
        self.praise.setVisible(solved)
        self.next.setVisible(solved)
        self.hint.setVisible(not solved)
