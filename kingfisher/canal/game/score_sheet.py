"""The moves of a game against the clock, as a club player writes them down."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem

from kingfisher.canal.game.controller import GameController
from kingfisher.i18n import tr
from kingfisher.play.questions import numbered_moves
from kingfisher.ui.widgets import RowList

ROWS = 5


class ScoreSheet(RowList):
    def __init__(self, controller: GameController) -> None:
        super().__init__(tr("Moves"))
        self._controller = controller
        self._rows: list[tuple[str, str]] = []

    def refresh(self) -> None:
        announcer, rows = self._controller.announcer, []
        aloud, exact = announcer.narrator_aloud, announcer.exact_narrator
        for number, group in groupby(numbered_moves(self._controller.game), lambda it: it.number):
            pair = list(group)
            written = "   ".join(exact.notation(each.move) for each in pair)
            rows.append((f"{number}. {written}", aloud.say(*pair)))
        if rows != self._rows:
            self._rows = rows
            self.clear()
            for shown, spoken in rows:
                QListWidgetItem(shown, self).setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            self.scrollToBottom()
        self.setFixedHeight(ROWS * (self.fontMetrics().height() + 5))
