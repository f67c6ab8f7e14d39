"""The Analysis tab: the evaluation bar, and every legal move with its score and line."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kingfisher.coach.wording import for_ear
from kingfisher.i18n import tr
from kingfisher.play.study.analysis import Analysis
from kingfisher.play.study.controller import StudyController
from kingfisher.ui.panels.graphs import EvaluationBar
from kingfisher.ui.widgets import RowList, label, page


class AnalysisTab(QWidget):
    def __init__(self, study: StudyController, analysis: Analysis) -> None:
        super().__init__()
        self._study, self._analysis = study, analysis
        self.bar = EvaluationBar()
        self.standing = label(style="quiet")
        self.lines = RowList(tr("Moves, best first"))
        self.lines.setWordWrap(False)
        self.lines.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.lines.itemActivated.connect(self._play_current)
        page(self, self.bar, self.standing).addWidget(self.lines, 1)
        analysis.updated.connect(self._show)

    def _show(self) -> None:
        analysis, lines, wording = self._analysis, self.lines, self._study.wording
        self.bar.share = analysis.black_share
        self.bar.update()
        self.standing.setText(analysis.standing())
        self.bar.setAccessibleDescription(self.standing.text())
        if lines.count() != len(analysis.candidates):
            lines.clear()
            lines.addItems([""] * len(analysis.candidates))
        for row, candidate in enumerate(analysis.candidates):
            move, *rest = (wording.names.rename(str(move)) for move in candidate.line)
            item = lines.item(row)
            item.setText(f"{move}   {candidate.value}   {' '.join(rest)}")
            spoken = for_ear(f"{move}, {candidate.value}. {', '.join(rest[:3])}")
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)

    def _play_current(self) -> None:
        self._study.add_move(self._analysis.candidates[self.lines.currentRow()].line[0])
