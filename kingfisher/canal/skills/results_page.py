"""The statistics: a table of results by level."""

from msgspec.structs import astuple
from PySide6.QtWidgets import QHeaderView, QWidget

from kingfisher.canal.game.difficulty import level_name
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.i18n import tr
from kingfisher.storage.preferences import Level
from kingfisher.ui.dialog import ask
from kingfisher.ui.figure_table import FigureTable
from kingfisher.ui.widgets import Button, label, page


class ResultsPage(QWidget):
    def __init__(self, statistics: Statistics) -> None:
        super().__init__()
        self._statistics = statistics
        counts = [tr("Played"), tr("Won"), tr("Lost"), tr("Drawn")]
        feats = [tr("Current streak"), tr("Best streak"), tr("Unaided wins")]
        levels = list(map(level_name, Level))
        self.table = FigureTable(tr("Results by level"), levels, counts + feats)
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        note = label(tr("Unaided: without Undo, Hint, Coach or a head start."), "quiet")
        page(self, self.table, note, Button(tr("&Reset…"), self._confirm_reset))
        self._fill()
        self.table.setCurrentCell(0, 0)

    def _fill(self) -> None:
        for row, totals in enumerate(self._statistics.totals().values()):
            self.table.fill_row(row, astuple(totals))

    def _confirm_reset(self) -> None:
        question = tr("Forget all your results, at every level?")
        ask(self, tr("Reset Statistics"), question, {tr("&Reset"): self._reset}, tr("&Keep Them"))

    def _reset(self) -> None:
        self._statistics.reset()
        self._fill()
