"""The Statistics dialog: a picture of progress, with the table behind it."""

from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from kingfisher.canal.game.difficulty import level_name
from kingfisher.canal.game.statistics.picture import ProgressPicture
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.i18n import tr
from kingfisher.storage.preferences import Level
from kingfisher.ui.dialog import Dialog, ask
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Heading, Tabs, label, page


class StatisticsDialog(Dialog):
    size_in_lines = QSize(42, 35)

    def __init__(self, stage: Stage, statistics: Statistics) -> None:
        super().__init__(stage, tr("Statistics"))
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
        header = table.horizontalHeader()
        header.setMinimumSectionSize(max(map(header.sectionSizeHint, range(header.count()))))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setSizeAdjustPolicy(QTableWidget.SizeAdjustPolicy.AdjustToContents)
        table.setCornerButtonEnabled(False)
        table.setTabKeyNavigation(False)
        self.headline, self.picture = Heading(scale=1.5), ProgressPicture(stage.theme)
        progress, figures, tabs = QWidget(), QWidget(), Tabs(tr("Statistics"))
        page(progress, self.headline, self.picture)
        page(
            figures,
            table,
            label(tr("Unaided: without Undo, Hint, Coach or a head start."), "quiet"),
        )
        tabs.addTab(progress, tr("&Progress"))
        tabs.addTab(figures, tr("&Table"))
        # Orca names the tab alone, so the focus must not slip into its page unheard.
        tabs.currentChanged.connect(lambda: tabs.tabBar().setFocus())
        self.column.addWidget(tabs)
        self.reset = Button(tr("&Reset…"), self._confirm_reset)
        self.buttons.addButton(self.reset, QDialogButtonBox.ButtonRole.ResetRole)
        self.finish()
        for before, after in pairwise((tabs.tabBar(), self.picture, table, self.reset)):
            self.setTabOrder(before, after)
        self._fill()
        table.setCurrentCell(0, 0)
        self.picture.setFocus()

    def _fill(self) -> None:
        wins = sum(totals.won for totals in self._statistics.totals().values())
        won = tr("You have won a game!|You have won {count} games!", "", wins).format(count=wins)
        self.headline.setText(won if wins else tr("Each win moves your boat along."))
        self.picture.depict(self._statistics)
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
