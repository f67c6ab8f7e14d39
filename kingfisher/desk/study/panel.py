"""Beside a studied game: its moves, and tabs for the comment and for whatever features add."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.move_list import MoveList
from kingfisher.i18n import tr
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox
from kingfisher.ui.widgets import Button, Card, Tabs, label

MOST_WARNINGS = 3


class StudyPanel(Card):
    tab_changed = Signal()

    def __init__(self, study: StudyController, stage: Stage) -> None:
        super().__init__()
        self._study, self._stage = study, stage
        self.trouble = label(look="trouble")
        self.moves = MoveList(study, stage)
        self._steps = {
            "first": self._step_button(tr("First move"), study.go_to_start),
            "previous": self._step_button(tr("Previous move"), study.go_back),
            "next": self._step_button(tr("Next move"), study.go_forward),
            "last": self._step_button(tr("Last move"), study.go_to_end),
        }
        self.comment = TextBox()
        self.comment.setAccessibleName(tr("Comment"))
        self.comment.setPlaceholderText(tr("Write about this move"))
        self.comment.textChanged.connect(lambda: study.set_comment(self.comment.toPlainText()))
        self.tabs = Tabs(tr("About this position"))
        self.tabs.addTab(self.comment, tr("C&omment"))
        steps = QHBoxLayout()
        for button in self._steps.values():
            steps.addWidget(button)
        self.column.addWidget(self.trouble)
        self.column.addWidget(self.moves, 2)
        self.column.addLayout(steps)
        self.column.addWidget(self.tabs)
        for roomy in (self.moves, self.comment):
            roomy.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            roomy.setMinimumHeight(5 * self.fontMetrics().height())
        self._shares: dict[QWidget, int] = {self.comment: 1}
        self.tabs.currentChanged.connect(self._share_room)
        self.tabs.currentChanged.connect(self.tab_changed)
        self._share_room()
        study.updated.connect(self._refresh)
        stage.restyled.connect(self._restyle)
        self._restyle()

    def shows(self, tab: QWidget) -> bool:
        return self.tabs.currentWidget() is tab

    def add_tab(self, tab: QWidget, name: str, share: int) -> None:
        """`share` is of the height, where the score's is 2."""
        self._shares[tab] = share
        self.tabs.addTab(tab, name)

    def show_tab(self, tab: QWidget) -> None:
        self.tabs.setCurrentWidget(tab)

    def show_comment(self) -> None:
        self.show_tab(self.comment)
        self.comment.setFocus()

    def _share_room(self) -> None:
        self.column.setStretchFactor(self.tabs, self._shares[self.tabs.currentWidget()])

    def _refresh(self) -> None:
        reading, node = self._study.document.reading, self._study.node
        troubles = [*filter(None, [reading.error]), *reading.warnings[:MOST_WARNINGS]]
        self.trouble.setText("\n".join(troubles))
        self.trouble.setVisible(bool(troubles))
        if self.comment.toPlainText() != node.comment:
            with QSignalBlocker(self.comment):
                self.comment.setPlainText(node.comment)

    def _restyle(self) -> None:
        for name, button in self._steps.items():
            button.setIcon(icon(name, self._stage.theme.accent))

    def _step_button(self, name: str, step: Callable[[], None]) -> Button:
        button = Button("", step)
        button.setAccessibleName(name)
        button.setToolTip(name)
        return button
