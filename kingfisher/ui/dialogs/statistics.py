"""The Statistics dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from kingfisher.i18n import tr
from kingfisher.storage.preferences import Level
from kingfisher.storage.statistics import Statistics
from kingfisher.ui.dialogs.nonblocking import Dialog, ask
from kingfisher.ui.level_names import level_name
from kingfisher.ui.widgets import Button, label


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, statistics: Statistics) -> None:
        super().__init__(parent, tr("Statistics"))
        self._statistics = statistics
        self._measures = {
            "played": tr("Played"),
            "won": tr("Won"),
            "lost": tr("Lost"),
            "drawn": tr("Drawn"),
            "streak": tr("Current streak"),
            "best_streak": tr("Best streak"),
            "unaided_wins": tr("Unaided wins"),
        }
        self.table = table = QTableWidget(len(Level), len(self._measures))
        table.setAccessibleName(tr("Results by level"))
        table.setVerticalHeaderLabels([level_name(level) for level in Level])
        table.setHorizontalHeaderLabels(
            [name.replace(" ", "\n") for name in self._measures.values()]
        )
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setStretchLastSection(True)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setSizeAdjustPolicy(QTableWidget.SizeAdjustPolicy.AdjustToContents)
        table.setCornerButtonEnabled(False)
        table.setTabKeyNavigation(False)
        self.column.addWidget(table)
        self.column.addWidget(label(tr("Unaided: without Undo, Hint or Coach."), "quiet"))
        self.reset = Button(tr("&Reset…"), self._confirm_reset)
        self.buttons.addButton(self.reset, QDialogButtonBox.ButtonRole.ResetRole)
        self.finish()
        self._fill()
        table.setCurrentCell(0, 0)

    def _fill(self) -> None:
        for row, (level, totals) in enumerate(self._statistics.totals().items()):
            for column, (measure, name) in enumerate(self._measures.items()):
                item = QTableWidgetItem(str(getattr(totals, measure)))
                # Orca reads a whole row without its headers, which would be a string of numbers.
                spoken = f"{level_name(level)}: " * (column == 0) + f"{name} {item.text()}"
                item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.table.setItem(row, column, item)

    def _confirm_reset(self) -> None:
        question = tr("Forget all your results, at every level?")
        ask(self, tr("Reset Statistics"), question, {tr("&Reset"): self._reset}, tr("&Keep Them"))

    def _reset(self) -> None:
        self._statistics.reset()
        self._fill()
