"""Which open game is to take the moves of this one, and how many of them."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingfisher.desk.files.tab import Tab
from kingfisher.i18n import tr
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.widgets import Choice, RowList, Scroller, label_for, page


class MergeDialog(Dialog):
    size_in_lines = QSize(28, 22)

    def __init__(
        self, parent: QWidget, tabs: Mapping[int, Tab], merge: Callable[[Tab, bool], object]
    ) -> None:
        """`tabs` are by number. `merge` is given one, and whether the whole game is meant."""
        super().__init__(parent, tr("Merge into Another Game"))
        self.rows, contents = RowList(""), QWidget()
        self.rows.addItems([f"{number}. {tab.title}" for number, tab in tabs.items()])
        self.rows.setCurrentRow(0)
        self.rows.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.rows.setMinimumHeight(5 * self.fontMetrics().height())
        self.rows.itemDoubleClicked.connect(self.accept)
        parts = {True: tr("The whole game"), False: tr("The line up to this move")}
        part = Choice(tr("&What"), parts, True)
        page(contents, label_for(tr("&Into:"), self.rows), self.rows, part).setStretchFactor(
            self.rows, 1
        )
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&Merge"), tr("&Cancel"))
        self.accepted.connect(lambda: merge([*tabs.values()][self.rows.currentRow()], part.chosen))
        self.rows.setFocus()
