"""The Analysis pane: the evaluation bar, and a table of the best moves with their lines."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from kingfisher.desk.analysis.controller import Analysis
from kingfisher.desk.analysis.dialog import AnalysisSettingsDialog
from kingfisher.desk.analysis.facts import Candidate
from kingfisher.desk.analysis.words import worth
from kingfisher.desk.graphs import EvaluationBar
from kingfisher.desk.panes.small_button import SmallButton
from kingfisher.desk.study.controller import StudyController
from kingfisher.i18n import tr
from kingfisher.pdn.tree import number_text
from kingfisher.rules import Side
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import FlowOfButtons, label, page

SPOKEN_PLIES = 3


class AnalysisPanel(QWidget):
    def __init__(
        self, study: StudyController, analysis: Analysis, stage: Stage, toggle: Callable[[], None]
    ) -> None:
        super().__init__()
        self._study, self._analysis, self._stage = study, analysis, stage
        self.bar = EvaluationBar()
        self.standing = label(look="quiet")
        self.lines = QTreeWidget(columnCount=3)
        self.lines.setRootIsDecorated(False)
        self.lines.setAlternatingRowColors(True)
        self.lines.setAccessibleName(tr("Moves, best first"))
        self.lines.setAllColumnsShowFocus(True)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.lines.header().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.lines.itemActivated.connect(lambda: study.add_move(self._chosen().line[0]))
        self.switch, options = (
            SmallButton(tr("Start"), toggle),
            SmallButton(tr("Options…"), self.choose_settings),
        )
        self._uses = (
            SmallButton(tr("Insert Line"), self.insert),
            SmallButton(tr("Copy Line"), self.copy),
        )
        column = page(self, self.bar, self.standing)
        column.setSpacing(3)
        column.addWidget(self.lines, 1)
        column.addWidget(FlowOfButtons(self.switch, *self._uses, options, abreast=4))
        self.setFocusProxy(self.lines)
        self.lines.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.lines.setMinimumHeight(4 * self.fontMetrics().height())
        stage.restyled.connect(self._restyle)
        self._restyle()
        analysis.updated.connect(self._show)
        study.announcer.reworded.connect(self._show)
        self._show()

    def insert(self) -> None:
        self._study.add_line(self._chosen().line)

    def copy(self) -> None:
        chosen, node, words = self._chosen(), self._study.node, list[str]()
        side = node.position.turn
        for ply, move in enumerate(chosen.line, node.ply + 1):
            if side is Side.BLACK or not words:
                words.append(number_text(ply, side))
            words.append(str(move))
            side = side.opponent
        score = worth(self._study.announcer.narrator, chosen)
        QGuiApplication.clipboard().setText(f"{' '.join(words)} {{{score}}}")
        self._stage.say(tr("The line is copied."))

    def choose_settings(self) -> None:
        AnalysisSettingsDialog(self._stage, self._stage.settings, self._analysis.engine_list).open()

    def _restyle(self) -> None:
        self.bar.theme = self._stage.theme

    def _chosen(self) -> Candidate:
        return self._analysis.candidates[max(self.lines.currentIndex().row(), 0)]

    def _show(self) -> None:
        analysis, lines, announcer = self._analysis, self.lines, self._study.announcer
        narrator, aloud, candidates = (
            announcer.narrator,
            announcer.narrator_aloud,
            analysis.candidates,
        )
        self.bar.share = analysis.black_share
        self.bar.update()
        self.standing.setText(narrator.say(analysis.standing))
        self.bar.setAccessibleDescription(self.standing.text())
        view = tr("For {side}", "whose score it is").format(side=narrator.side(Side.BLACK))
        lines.setHeaderLabels([tr("Move"), view, tr("Line")])
        if lines.topLevelItemCount() != len(candidates):
            lines.clear()
            lines.addTopLevelItems([QTreeWidgetItem() for _ in candidates])
        for row, candidate in enumerate(candidates):
            move, *rest = map(narrator.notation, candidate.line)
            shown = (move, worth(narrator, candidate), " ".join(rest))
            spoken = f"{aloud.say(candidate)} {aloud.line(candidate.line[1:][:SPOKEN_PLIES])}"
            if item := lines.topLevelItem(row):
                for column, text in enumerate((spoken, " ", " ")):  # Orca reads the whole row.
                    item.setData(column, Qt.ItemDataRole.AccessibleTextRole, text)
                item.setToolTip(2, shown[2])
                for column, text in enumerate(shown):
                    item.setText(column, text)
        self.switch.setText(tr("Stop") if analysis.started else tr("Start"))
        for button in self._uses:
            button.setEnabled(bool(candidates))
