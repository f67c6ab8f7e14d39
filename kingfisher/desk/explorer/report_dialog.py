"""The report on a player, whose rows lead to their games."""

import html
from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox, QListWidgetItem, QWidget

from kingfisher.desk.explorer import words
from kingfisher.desk.explorer.columns import CellPainter, Headings
from kingfisher.desk.explorer.report import Opening, Report, WorseMove
from kingfisher.i18n import tr
from kingfisher.library.query import LibraryQuery
from kingfisher.rules import Side
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import RowList, Tabs, label, page, plain_name

MOST_ROWS = 500


class ReportDialog(Dialog):
    size_in_lines = QSize(66, 44)

    def __init__(
        self,
        stage: Stage,
        report: Report,
        years: str,
        open_game: Callable[[Sequence[int], int, LibraryQuery], None],
    ) -> None:
        super().__init__(stage, tr("Report on a Player"))
        shown, aloud = stage.narrator, stage.announcer.narrator_aloud
        self._open_game, self._speaker = open_game, Speaker(self)
        self.summary = label(words.summary(shown, report, years))
        self.tabs = Tabs(tr("Parts of the report"))
        self._parts: list[tuple[RowList, Sequence[Opening | WorseMove]]] = []
        self._text = [self.summary.text()]
        titles = {Side.BLACK: tr("&As {side}"), Side.WHITE: tr("A&s {side}")}
        parts: dict[str, Sequence[Opening | WorseMove]] = {
            titles[total.side].format(side=shown.side(total.side)): [
                each for each in report.openings if each.score.side is total.side
            ]
            for total in report.totals
        }
        parts[worse := tr("&Worse Moves")] = report.worse_moves[:MOST_ROWS]
        for title, findings in parts.items():
            rows = RowList(plain_name(title))
            headings = words.worse_move_headings() if title == worse else words.opening_headings()
            cells = [words.cells(shown, each) for each in findings]
            rows.setItemDelegate(painter := CellPainter(rows, stage, headings, cells))
            for each in findings:
                item = QListWidgetItem(words.finding(shown, each), rows)
                heard = words.finding(aloud, each).replace("\n", " ")  # one line of braille
                item.setData(Qt.ItemDataRole.AccessibleTextRole, heard)
                item.setToolTip(f"<p>{html.escape(item.text())}</p>")
            if not findings:
                rows.addItem(tr("The book finds no worse move in these games."))
            rows.setCurrentRow(0)
            rows.itemDoubleClicked.connect(self.accept)
            page(table := QWidget(), Headings(stage, painter.write_headings), rows).setSpacing(3)
            table.setFocusProxy(rows)
            self.tabs.addTab(table, title)
            self._parts.append((rows, findings))
            self._text += [plain_name(title), *(rows.item(n).text() for n in range(rows.count()))]
        self.column.addWidget(self.summary)
        self.column.addWidget(self.tabs, 1)
        self.finish(tr("&Open the Games"))
        copy = self.buttons.addButton(
            tr("Cop&y the Report"), QDialogButtonBox.ButtonRole.ActionRole
        )
        copy.clicked.connect(self._copy)
        first = self._parts[0][0]
        first.setAccessibleDescription(words.summary(aloud, report, years))
        first.setFocus()

    def accept(self) -> None:
        """The latest game opens at the row's position. Previous Game goes through the rest."""
        rows, findings = self._parts[self.tabs.currentIndex()]
        super().accept()
        if findings:
            chosen = findings[rows.currentRow()]
            games = chosen.score.games
            self._open_game(games, games[-1], LibraryQuery(position=chosen.position))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText("\n\n".join(self._text) + "\n")
        self._speaker.say(tr("The report is copied."))
