"""Lists whose rows are sentences to the ear, and columns to the eye."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
GAP = 8

Index = QModelIndex | QPersistentModelIndex


class Columns:
    """Writes one line's texts from left to right."""

    def __init__(self, painter: QPainter, area: QRect) -> None:
        self._painter, self.rest = painter, area.adjusted(4, 0, -4, 0)

    def write(self, text: str, width: int, alignment: Qt.AlignmentFlag = LEFT) -> None:
        rest, painter = self.rest, self._painter
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
        painter.drawText(QRect(rest.x(), rest.y(), width, rest.height()), alignment, shown)
        rest.setLeft(rest.x() + width + GAP)


def begin_row(
    painter: QPainter, option: QStyleOptionViewItem, theme: Theme, *, needs_focus: bool = True
) -> Columns:
    """The current row is picked out."""
    wanted = QStyle.StateFlag.State_Selected
    if needs_focus:
        wanted |= QStyle.StateFlag.State_HasFocus
    if current := option.state & wanted == wanted:
        painter.fillRect(option.rect, QColor(theme.accent))
    painter.setPen(QColor(theme.on_accent if current else theme.text))
    return Columns(painter, option.rect)


class Headings(QWidget):
    def __init__(self, stage: Stage, write: Callable[[Columns, QFontMetrics], None]) -> None:
        super().__init__()
        self._stage, self._write = stage, write

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(self._stage.theme.quiet_text))
            self._write(Columns(painter, self.rect().adjusted(1, 0, 0, 0)), self.fontMetrics())


class CellPainter(QStyledItemDelegate):
    """The last column takes what room is left. Where there is none, the sentences are shown."""

    def __init__(
        self, view: QListWidget, stage: Stage, headings: Sequence[str], cells: list[Sequence[str]]
    ) -> None:
        super().__init__(view)
        self._view, self._stage, self._headings, self._cells = view, stage, headings, cells
        measure = stage.fontMetrics().horizontalAdvance
        columns = list(zip(headings, *cells, strict=True))[:-1]
        self._widths = [max(map(measure, column)) + GAP for column in columns]
        self._least = sum(self._widths) + GAP * len(headings) + measure(headings[-1])

    def write_headings(self, line: Columns, _: QFontMetrics) -> None:
        if self._fits():
            self._write(line, self._headings)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if self._fits():
            return QSize(0, option.fontMetrics.height() + GAP)
        return super().sizeHint(option, index)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if self._fits():
            painter.save()
            line = begin_row(painter, option, self._stage.theme, needs_focus=False)
            self._write(line, self._cells[index.row()])
            painter.restore()
        else:
            super().paint(painter, option, index)

    def _fits(self) -> bool:
        return bool(self._cells) and self._least < self._view.width()

    def _write(self, line: Columns, texts: Sequence[str]) -> None:
        for text, width in zip(texts, self._widths, strict=False):
            line.write(text, width)
        line.write(texts[-1], line.rest.width())
