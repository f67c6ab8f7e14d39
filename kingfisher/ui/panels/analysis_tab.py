"""The Analysis tab: the evaluation bar, and every legal move with its score and line."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.narration.study_words import worth
from kingfisher.play.study.analysis import Analysis
from kingfisher.play.study.controller import StudyController
from kingfisher.ui.panels.graphs import EvaluationBar
from kingfisher.ui.widgets import RowList, label, page


class AnalysisTab(QWidget):
    def __init__(self, study: StudyController, analysis: Analysis) -> None:
        super().__init__()
        self._study, self._analysis = study, analysis
        self.bar = EvaluationBar()
        self.standing = label(look="quiet")
        self.lines = RowList(tr("Moves, best first"))
        self.lines.setWordWrap(False)
        self.lines.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.lines.itemActivated.connect(self._play_current)
        page(self, self.bar, self.standing).addWidget(self.lines, 1)
        self.setFocusProxy(self.lines)
        analysis.updated.connect(self._show)

    def _show(self) -> None:
        analysis, lines, announcer = self._analysis, self.lines, self._study.announcer
        narrator, aloud = announcer.narrator, announcer.narrator_aloud
        self.bar.share = analysis.black_share
        self.bar.update()
        self.standing.setText(narrator.say(analysis.standing))
        self.bar.setAccessibleDescription(self.standing.text())
        if lines.count() != len(analysis.candidates):
            lines.clear()
            lines.addItems([""] * len(analysis.candidates))
        for row, candidate in enumerate(analysis.candidates):
            move, *rest = map(narrator.notation, candidate.line)
            item = lines.item(row)
            item.setText(f"{move}   {worth(candidate)}   {' '.join(rest)}")
            spoken = f"{aloud.say(candidate)} {aloud.line(candidate.line[1:4])}"
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)

    def _play_current(self) -> None:
        self._study.add_move(self._analysis.candidates[self.lines.currentRow()].line[0])
