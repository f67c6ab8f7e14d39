"""What shows a studied game: its score, its comment, and the trouble in reading it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.move_list import MoveList
from kingfisher.i18n import tr
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox
from kingfisher.ui.widgets import Button, label, page, stack

MOST_WARNINGS = 3


class Troubles(QWidget):
    def __init__(self, study: StudyController) -> None:
        super().__init__()
        self._study, self.trouble = study, label(look="trouble")
        stack(self, self.trouble)
        study.updated.connect(self._refresh)

    def _refresh(self) -> None:
        reading = self._study.document.reading
        troubles = [*filter(None, [reading.error]), *reading.warnings[:MOST_WARNINGS]]
        self.trouble.setText("\n".join(troubles))
        self.trouble.setVisible(bool(troubles))


class CommentBox(TextBox):
    def __init__(self, study: StudyController) -> None:
        super().__init__()
        self._study = study
        self.setAccessibleName(tr("Comment"))
        self.setPlaceholderText(tr("Write about this move"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.textChanged.connect(lambda: study.set_comment(self.toPlainText()))
        study.updated.connect(self._refresh)

    def _refresh(self) -> None:
        if self.toPlainText() != self._study.node.comment:
            with QSignalBlocker(self):
                self.setPlainText(self._study.node.comment)


class ScorePanel(QWidget):
    def __init__(self, study: StudyController, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.moves = MoveList(study, stage)
        self._steps = {
            "first": self._step_button(tr("First move"), study.go_to_start),
            "previous": self._step_button(tr("Previous move"), study.go_back),
            "next": self._step_button(tr("Next move"), study.go_forward),
            "last": self._step_button(tr("Last move"), study.go_to_end),
        }
        steps = QHBoxLayout()
        for button in self._steps.values():
            steps.addWidget(button)
        column = page(self)
        column.addWidget(self.moves, 1)
        column.addLayout(steps)
        self.moves.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.moves.setMinimumHeight(3 * self.fontMetrics().height())
        stage.restyled.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        for name, button in self._steps.items():
            button.setIcon(icon(name, self._stage.theme.accent))

    def _step_button(self, name: str, step: Callable[[], None]) -> Button:
        button = Button("", step)
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return button
