"""A table of figures, to be read by eye or by ear."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem


class FigureTable(QTableWidget):
    def __init__(self, name: str, rows: Sequence[str], columns: Sequence[str]) -> None:
        super().__init__(len(rows), len(columns))
        self._rows, self._columns = rows, columns
        self.setAccessibleName(name)
        self.setVerticalHeaderLabels(rows)
        for column, title in enumerate(columns):
            heading = QTableWidgetItem("\n".join(title.rsplit(" ", 1)))
            heading.setData(Qt.ItemDataRole.AccessibleTextRole, title)
            self.setHorizontalHeaderItem(column, heading)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(max(map(header.sectionSizeHint, range(header.count()))))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSizeAdjustPolicy(QTableWidget.SizeAdjustPolicy.AdjustToContents)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)

    def fill_row(self, row: int, figures: Sequence[object]) -> None:
        for column, figure in enumerate(figures):
            item = QTableWidgetItem(str(figure))
            # Orca reads a whole row without its headers, which would be a string of numbers.
            form = "{column} {figure}" if column else "{row}: {column} {figure}"
            spoken = form.format(row=self._rows[row], column=self._columns[column], figure=figure)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setItem(row, column, item)
