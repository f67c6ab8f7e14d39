"""A window that is mostly a table of games, with its search at the side."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
    Signal,
    SignalInstance,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QSizePolicy,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.pdn.tags import BLACK_WON, DRAWN, UNFINISHED, WHITE_WON
from kingfisher.play.worker import Worker
from kingfisher.rules import Position, Side
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.roles import leave_unread
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Scroller, label, label_for, stack

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
TYPING_PAUSE_MILLISECONDS = 250
LONGEST_CELL = 200  # characters
RISING, FALLING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


def result_names(narrator: Narrator) -> dict[str, str]:
    return {
        BLACK_WON: tr("{side} won").format(side=narrator.side(Side.BLACK)),
        WHITE_WON: tr("{side} won").format(side=narrator.side(Side.WHITE)),
        DRAWN: tr("Drawn"),
        UNFINISHED: tr("Unfinished"),
    }


def short_result(result: str) -> str:
    return {DRAWN: "\u00bd-\u00bd", UNFINISHED: ""}.get(result, result)


class GameRows(QAbstractTableModel):
    """`rows` are keys. A game's cells are asked for only when they are to be seen or heard."""

    def __init__(
        self, headings: Sequence[str], cell: Callable[[int, int, bool], str], parent: QObject
    ) -> None:
        """`cell` takes a key, a column, and whether it is for the ear."""
        super().__init__(parent)
        self.rows: Sequence[int] = []
        self.headings, self._cell = headings, cell

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        aloud = role == Qt.ItemDataRole.AccessibleTextRole
        if not (aloud or role == Qt.ItemDataRole.DisplayRole) or not index.isValid():
            return None
        return self._cell(self.rows[index.row()], index.column(), aloud)[:LONGEST_CELL]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if shown else None

    def show_rows(self, rows: Sequence[int]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()


class PositionChoice(QWidget):
    """The board's position, or the one last searched for if the board has left that."""

    changed = Signal()

    def __init__(self, board: Position, last: Position | None) -> None:
        super().__init__()
        self.reaching = QCheckBox(tr("The &board's position"))
        self.as_before = QCheckBox(tr("The &last position sought"))
        (self.reaching if last == board else self.as_before).setChecked(last is not None)
        self._positions = {self.reaching: board, self.as_before: last}
        stack(self, self.reaching, self.as_before).setSpacing(2)
        self.as_before.setHidden(not self.as_before.isChecked())
        for box, other in ((self.reaching, self.as_before), (self.as_before, self.reaching)):
            box.toggled.connect(lambda on, other=other: on and other.setChecked(False))
            box.toggled.connect(self.changed)

    @property
    def chosen(self) -> Position | None:
        return next((at for box, at in self._positions.items() if box.isChecked()), None)

    def clear(self) -> None:
        for box in self._positions:
            box.setChecked(False)


class GameTableDialog(Dialog):
    size_in_lines = QSize(90, 60)

    def __init__(
        self, stage: Stage, title: str, columns: Sequence[tuple[str, int]], worker: Worker
    ) -> None:
        """Each column has its heading, and its width in lines of text."""
        super().__init__(stage, title)
        self._worker = worker
        self.narrator, self.speaker = stage.narrator, Speaker(self)
        self.games = GameRows([heading for heading, _ in columns], self.cell, self)
        self.table = self._make_table(width for _, width in columns)
        self.count = label(look="quiet")
        leave_unread(self.count)  # The table says how many rows it has.
        self._typing = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MILLISECONDS)
        self._typing.timeout.connect(self.search)
        self.finished.connect(self._typing.stop)
        self.finished.connect(worker.cancel)
        self.main = QVBoxLayout()
        self.main.addWidget(self.table, 1)
        self.main.addWidget(self.count)
        self.side = stack(side := QWidget())
        self.side.setSpacing(4)
        self._scroller = Scroller(side)
        self._scroller.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        row = QHBoxLayout()
        row.addLayout(self.main, 1)
        row.addWidget(self._scroller)
        self.column.addLayout(row, 1)
        stage.speaker.hold()
        self.finished.connect(stage.speaker.release)

    def cell(self, key: int, column: int, aloud: bool) -> str:
        raise NotImplementedError

    def search(self) -> None:
        """Show the games that fit, in the table's order."""
        raise NotImplementedError

    @property
    def order(self) -> tuple[int, bool]:
        """The column to sort by, and whether falling."""
        header = self.table.horizontalHeader()
        return header.sortIndicatorSection(), header.sortIndicatorOrder() == FALLING

    @property
    def current(self) -> int | None:
        return self.games.rows[max(self.table.currentIndex().row(), 0)] if self.games.rows else None

    @property
    def chosen(self) -> list[int]:
        spans = self.table.selectionModel().selection().toList()
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.games.rows[row] for row in sorted(rows)]

    def accept(self) -> None:
        """Enter, straight after typing, searches: what is shown is not yet what was asked for."""
        if self._typing.isActive() or self._worker.busy:
            self._typing.stop()
            self.search()
            self.table.setFocus()
        else:
            super().accept()

    def refuse(self, reason: str) -> None:
        self.count.setText(reason)
        self.speaker.say(reason)

    def add_field(self, name: str, text: str, example: str = "") -> LineEdit:
        field = LineEdit()
        field.setText(text)
        field.setPlaceholderText(example)
        self.side.addWidget(label_for(name, field))
        self.side.addWidget(field)
        self.search_on(field.textChanged)
        return field

    def search_on(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(lambda: self._typing.start())

    def sort_by(self, column: int, falling: bool) -> None:
        self.table.horizontalHeader().setSortIndicator(column, FALLING if falling else RISING)

    def start(self, order: tuple[int, bool]) -> None:
        """Once the side is filled."""
        self.side.addStretch()
        self.open_button = self.finish(tr("&Open"))
        sort = self.buttons.addButton(
            tr("&Sort by This Column"), self.buttons.ButtonRole.ActionRole
        )
        sort.clicked.connect(self._sort_by_current_column)
        self.open_button.setEnabled(False)
        self.sort_by(*order)
        self.table.horizontalHeader().sortIndicatorChanged.connect(lambda: self.search())
        self.search()
        self.table.setFocus()
        self.open()

    def show_rows(self, rows: Sequence[int], total: int, chosen: Sequence[int]) -> None:
        """Those of `chosen` that are shown are selected, or else the first row."""
        column, games = max(self.table.currentIndex().column(), 0), self.games
        games.show_rows(rows)
        self.count.setText(
            tr("Games: {shown:,} of {total:,}.").format(shown=len(rows), total=total)
        )
        self.open_button.setEnabled(bool(rows))
        wanted, selection = set(chosen), QItemSelection()
        places = [row for row, key in enumerate(rows) if key in wanted] or [0][: len(rows)]
        for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(
                games.index(span[0], 0), games.index(span[-1], games.columnCount() - 1)
            )
        if places:
            flags, current = QItemSelectionModel.SelectionFlag, games.index(places[0], column)
            self.table.selectionModel().setCurrentIndex(current, flags.NoUpdate)
            self.table.selectionModel().select(selection, flags.ClearAndSelect)
            self.table.scrollTo(current)

    def _make_table(self, widths: Iterable[int]) -> QTableView:
        table, line = QTableView(), self.fontMetrics().height()
        table.setAccessibleName(tr("Games"))
        table.setModel(self.games)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.setCornerButtonEnabled(False)
        table.setWordWrap(False)
        table.setShowGrid(False)
        table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        table.setMinimumSize(8 * line, 5 * line)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(line * 3 // 2)
        header = table.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for column, lines in enumerate(widths):
            table.setColumnWidth(column, lines * line)
        table.setSortingEnabled(True)
        table.doubleClicked.connect(self.accept)
        return table

    def _sort_by_current_column(self) -> None:
        column = max(self.table.currentIndex().column(), 0)
        again = self.order == (column, False)
        self.sort_by(column, again)
        self.table.setFocus()
        told = tr("Sorted by {column}, falling.") if again else tr("Sorted by {column}.")
        self.speaker.say(told.format(column=self.games.headings[column]))
