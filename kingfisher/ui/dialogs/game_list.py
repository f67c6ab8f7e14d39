"""The games of a collection, to sort, search and choose from."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QHeaderView,
    QSizePolicy,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.study_words import proper_name
from kingfisher.pdn import Collection, Query, Record
from kingfisher.pdn.searching import ply_of
from kingfisher.pdn.tags import BLACK_WON, DRAWN, UNFINISHED, WHITE_WON
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.rules import Side
from kingfisher.ui.accessibility import Speaker
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Choice, Scroller, label, label_for

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
TYPING_PAUSE_MILLISECONDS = 250


def _results(narrator: Narrator) -> dict[str, str]:
    return {
        BLACK_WON: tr("{side} won").format(side=narrator.side(Side.BLACK)),
        WHITE_WON: tr("{side} won").format(side=narrator.side(Side.WHITE)),
        DRAWN: tr("Drawn"),
        UNFINISHED: tr("Unfinished"),
    }


class GameTable(QAbstractTableModel):
    def __init__(self, records: Sequence[Record], narrator: Narrator, parent: QObject) -> None:
        super().__init__(parent)
        self.rows = list(range(len(records)))
        self._records = records
        self._order = (0, Qt.SortOrder.AscendingOrder)
        results = _results(narrator)
        self._columns: list[tuple[str, Callable[[Record], str]]] = [
            (tr("No."), lambda record: str(record.number)),
            (narrator.side(Side.BLACK), lambda record: proper_name(record.tags, Side.BLACK)),
            (narrator.side(Side.WHITE), lambda record: proper_name(record.tags, Side.WHITE)),
            (
                tr("Result"),
                lambda record: results.get(result := record.tags.get("Result", ""), result),
            ),
            (tr("Date"), lambda record: record.tags.get("Date", "").strip("?.")),
            (tr("Event"), lambda record: record.tags.get("Event", "")),
        ]

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        return self._columns[index.column()][1](self._records[self.rows[index.row()]])[:200]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._columns[section][0] if shown else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self.show_rows(self.rows)

    def show_rows(self, rows: list[int]) -> None:
        column, order = self._order
        text = self._columns[column][1]
        rows = sorted(rows)
        if column:
            rows.sort(key=lambda row: text(self._records[row]).casefold())
        self.beginResetModel()
        self.rows = rows[::-1] if order == Qt.SortOrder.DescendingOrder else rows
        self.endResetModel()


class GameListDialog(Dialog):
    size_in_lines = QSize(56, 38)

    def __init__(
        self,
        stage: Stage,
        title: str,
        collection: Collection,
        worker: Worker,
        on_chosen: Callable[[int, int], None],
    ) -> None:
        """`on_chosen` gets the game's index, and the ply at which to open it."""
        super().__init__(stage, title)
        self._collection, self._position = collection, stage.board.game.position
        self._narrator = stage.announcer.narrator
        self._worker, self._on_chosen = worker, on_chosen
        self._speaker = Speaker(self)
        self.searched_position = False
        self.games = GameTable(collection.records, self._narrator, self)
        self.table = self._make_table()
        self.count = label(look="quiet")
        self._typing = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MILLISECONDS)
        self._typing.timeout.connect(self._search)
        self.column.addWidget(self.table)
        self.column.addWidget(self.count)
        search = Scroller(self._make_search())
        search.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.column.addWidget(search)
        self._open = self.finish(tr("&Open"))
        sort = self.buttons.addButton(
            tr("&Sort by This Column"), self.buttons.ButtonRole.ActionRole
        )
        sort.clicked.connect(self._sort_by_current_column)
        self.accepted.connect(self._choose)
        self.finished.connect(self._stop_searching)
        self._show_count()

    def show_game(self, index: int) -> None:
        self.table.selectRow(self.games.rows.index(index))
        self.table.setFocus()
        self.open()

    def _make_table(self) -> QTableView:
        table = QTableView()
        table.setAccessibleName(tr("Games"))
        table.setModel(self.games)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.setCornerButtonEnabled(False)
        table.setWordWrap(False)
        table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        table.setMinimumHeight(5 * self.fontMetrics().height())
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setStretchLastSection(True)
        for column, lines in enumerate((4, 10, 10, 6, 6)):
            table.setColumnWidth(column, lines * self.fontMetrics().height())
        table.setSortingEnabled(True)
        table.doubleClicked.connect(self.accept)
        self.games.modelReset.connect(lambda: table.selectRow(0))
        return table

    def _make_search(self) -> QWidget:
        self.player, self.event_name = LineEdit(), LineEdit()
        self.result_choice = Choice(
            tr("&Result"), {"": tr("Any")} | _results(self._narrator), "", columns=3
        )
        self.reaching = QCheckBox(tr("Only games that reach the &board's position"))
        self.reaching.toggled.connect(lambda: setattr(self, "searched_position", True))
        fields = QFormLayout()
        fields.addRow(label_for(tr("&Player:"), self.player), self.player)
        fields.addRow(label_for(tr("&Event:"), self.event_name), self.event_name)
        search = QWidget()
        column = QVBoxLayout(search)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(fields)
        column.addWidget(self.result_choice)
        column.addWidget(self.reaching)
        for signal in (
            self.player.textChanged,
            self.event_name.textChanged,
            self.result_choice.changed,
            self.reaching.toggled,
        ):
            signal.connect(lambda: self._typing.start())
        return search

    def _search(self) -> None:
        position = self._position if self.reaching.isChecked() else None
        query = Query(
            self.player.text(), self.event_name.text(), self.result_choice.chosen, position
        )
        collection = self._collection

        def search(task: Task) -> list[int]:
            found: list[int] = []
            for done, indexes in collection.search(query):
                if task.stop.stopped:
                    break
                found += indexes
                task.relay(self._show_progress)(done)
            return found

        self._worker.start(search, self._found)

    def _show_progress(self, done: int) -> None:
        self.count.setText(
            tr("Searching… {percent}%").format(percent=100 * done // len(self._collection.records))
        )

    def _found(self, rows: list[int]) -> None:
        self.games.show_rows(rows)
        self._show_count()
        self._speaker.say(self.count.text())

    def _show_count(self) -> None:
        shown, total = len(self.games.rows), len(self._collection.records)
        self.count.setText(tr("Games: {shown} of {total}.").format(shown=shown, total=total))
        self._open.setEnabled(bool(shown))

    def _sort_by_current_column(self) -> None:
        header, column = self.table.horizontalHeader(), max(self.table.currentIndex().column(), 0)
        rising, falling = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, rising)
        self.table.sortByColumn(column, falling if again else rising)
        self.table.setCurrentIndex(self.games.index(0, column))
        self.table.setFocus()
        told = tr("Sorted by {column}, falling.") if again else tr("Sorted by {column}.")
        self._speaker.say(
            told.format(column=self.games.headerData(column, Qt.Orientation.Horizontal))
        )

    def _stop_searching(self) -> None:
        self._typing.stop()
        self._worker.cancel()

    def _choose(self) -> None:
        if self.games.rows:
            index = self.games.rows[max(self.table.currentIndex().row(), 0)]
            record = self._collection.records[index]
            self._on_chosen(
                index, (self.reaching.isChecked() and ply_of(self._position, record)) or 0
            )
