"""Beside a studied game: its moves, and tabs for the comment, the analysis and the review."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from kingfisher.i18n import tr
from kingfisher.play.study.analysis import Analysis
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.reviewing import Reviewing
from kingfisher.ui.drawing import icon
from kingfisher.ui.panels.analysis_tab import AnalysisTab
from kingfisher.ui.panels.move_list import MoveList
from kingfisher.ui.panels.review_tab import ReviewTab
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox
from kingfisher.ui.widgets import Button, Card, Tabs, label

MOST_WARNINGS = 3


class StudyPanel(Card):
    def __init__(
        self,
        study: StudyController,
        analysis: Analysis,
        reviewing: Reviewing,
        stage: Stage,
        try_again: Callable[[], None],
    ) -> None:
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
        self.analysis = AnalysisTab(study, analysis, stage)
        self.review = ReviewTab(study, reviewing, try_again)
        self.tabs = Tabs(tr("About this position"))
        self.tabs.addTab(self.comment, tr("C&omment"))
        self.tabs.addTab(self.analysis, tr("&Analysis"))
        self.tabs.addTab(self.review, tr("Re&view"))
        steps = QHBoxLayout()
        for button in self._steps.values():
            steps.addWidget(button)
        self.column.addWidget(self.trouble)
        self.column.addWidget(self.moves, 2)
        self.column.addLayout(steps)
        self.column.addWidget(self.tabs)
        for roomy in (self.moves, self.comment, self.analysis.lines):
            roomy.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            roomy.setMinimumHeight(5 * self.fontMetrics().height())
        self._shares: dict[QWidget, int] = {self.comment: 1, self.analysis: 5}
        self.tabs.currentChanged.connect(self._share_room)
        self._share_room()
        study.updated.connect(self._refresh)
        stage.restyled.connect(self._restyle)
        self._restyle()

    @property
    def shows_analysis(self) -> bool:
        return self.tabs.currentWidget() is self.analysis

    def add_tab(self, tab: QWidget, name: str, share: int) -> None:
        """`share` is of the height, where the score's is 2."""
        self._shares[tab] = share
        self.tabs.addTab(tab, name)

    def show_tab(self, tab: QWidget, *, focus: bool = False) -> None:
        self.tabs.setCurrentWidget(tab)
        if focus:
            tab.setFocus()

    def _share_room(self) -> None:
        self.column.setStretchFactor(self.tabs, self._shares.get(self.tabs.currentWidget(), 3))

    def _refresh(self) -> None:
        reading, node = self._study.document.reading, self._study.node
        troubles = [*filter(None, [reading.error]), *reading.warnings[:MOST_WARNINGS]]
        self.trouble.setText("\n".join(troubles))
        self.trouble.setVisible(bool(troubles))
        if self.comment.toPlainText() != node.comment:
            with QSignalBlocker(self.comment):
                self.comment.setPlainText(node.comment)

    def _restyle(self) -> None:
        theme = self.analysis.bar.theme = self.review.graph.theme = self._stage.theme
        for name, button in self._steps.items():
            button.setIcon(icon(name, theme.accent))

    def _step_button(self, name: str, step: Callable[[], None]) -> Button:
        button = Button("", step)
        button.setAccessibleName(name)
        button.setToolTip(name)
        return button
