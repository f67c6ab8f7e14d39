"""Beside a drill or a problem: the task, the moves so far, and the ways on."""

from PySide6.QtWidgets import QWidget

from kingfisher.desk.practice.controller import PracticeController
from kingfisher.i18n import tr
from kingfisher.ui.widgets import Button, Card, LargeText, label

SHOWN_PLIES = 16
LONGEST_PROMPT = 400


class PracticePanel(Card):
    def __init__(self, controller: PracticeController, *more: QWidget) -> None:
        self.prompt, self.line = LargeText(scale=1.15), label(look="quiet")
        self.next = Button(tr("Go &On"), controller.go_on, "primary")
        self.hint = Button(tr("Hi&nt"), controller.hint)
        super().__init__(self.prompt, self.line, self.next, self.hint, *more)
        self._controller = controller
        controller.updated.connect(self._refresh)
        controller.announcer.reworded.connect(self._refresh)

    def _refresh(self) -> None:
        controller = self._controller
        narrator, moves = controller.announcer.narrator, controller.board.game.moves
        prompt = narrator.say(*controller.prompt)
        self.prompt.setText(f"{prompt[:LONGEST_PROMPT]}…" if prompt[LONGEST_PROMPT:] else prompt)
        # A word joiner keeps each move on one line.
        line = narrator.line(moves[-SHOWN_PLIES:]).replace("-", "-\u2060")
        self.line.setText(f"… {line}" if len(moves) > SHOWN_PLIES else line)
        self.line.setVisible(bool(moves))
        self.next.setVisible(controller.can_go_on)
        self.hint.setVisible(not controller.can_go_on)
