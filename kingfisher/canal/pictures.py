"""Buttons for somebody who does not read: a picture, with its name underneath."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar, cast

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QRadioButton,
    QSizePolicy,
    QWidget,
)

from kingfisher.i18n import tr
from kingfisher.ui.drawing import NO_PEN, paint_with, pen, picture, square_around
from kingfisher.ui.speech.read_aloud import Reader
from kingfisher.ui.widgets import Button, Choice

Value = TypeVar("Value")
_MARGIN = 6


class ListenButton(Button):
    """Reads some words aloud, whether or not Read to me is on."""

    def __init__(self, reader: Reader, words: Callable[[], str]) -> None:
        super().__init__("", lambda: reader.read_on_request(words()), art="do-listen")
        self.set_picture("do-listen", 36)
        self.setAccessibleName(tr("Read It Aloud"))
        self.setToolTip(self.accessibleName())
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class Tile(Button):
    """Its picture is at least `size` across, and fills whatever room there is."""

    def __init__(
        self, text: str, art: str, on_click: Callable[[], object], size: int, scale: float = 1
    ) -> None:
        super().__init__(text, on_click, "picture")
        self.art, self._size, self._scale = art, size, scale
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        self._follow_system_font()

    def sizeHint(self) -> QSize:
        words = super().sizeHint()
        return QSize(max(words.width(), self._size + 4 * _MARGIN), words.height() + self._size)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.ApplicationFontChange, QEvent.Type.StyleChange):
            self._follow_system_font()
        return handled

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(0, _MARGIN, 0, -self.fontMetrics().height() - _MARGIN)
        with QPainter(self) as painter:
            self.paint_picture(painter, room)

    def paint_picture(self, painter: QPainter, room: QRectF) -> None:
        radius = 0.45 * min(room.width(), room.height())
        picture(self.art).render(painter, square_around(room.center(), radius))

    def _follow_system_font(self) -> None:
        font = QFont()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * self._scale)
        self.setFont(font)


class _PictureOption(QRadioButton):
    """The chosen one stands on a filled plate, with a tick."""

    def __init__(self, text: str, art: str, size: int) -> None:
        super().__init__(text)
        self.art, self._size = art, size
        self.badge = ""  # a small picture at its foot
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        words = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text())
        size = QSize(max(words.width(), self._size), self._size + words.height())
        return size + QSize(2 * _MARGIN, 2 * _MARGIN)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area, radius = self.palette(), QRectF(self.rect()), self._size / 2
        middle = QPointF(area.center().x(), _MARGIN + radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked():
                edge = pen(colours.text().color(), 3) if self.hasFocus() else NO_PEN
                paint_with(painter, edge, colours.highlight().color())
                painter.drawRoundedRect(area.adjusted(1.5, 1.5, -1.5, -1.5), 10, 10)
            picture(self.art).render(painter, square_around(middle, radius))
            if self.badge:
                corner = middle + QPointF(-0.8, 0.65) * radius
                picture(self.badge).render(painter, square_around(corner, 13))
            if self.isChecked():
                corner = middle + QPointF(0.8, -0.7) * radius
                picture("moment-solved").render(painter, square_around(corner, 10))
            ink = colours.highlightedText() if self.isChecked() else colours.text()
            painter.setPen(ink.color())
            foot = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter
            area.adjust(0, 0, 0, 1 - _MARGIN)
            painter.drawText(area, foot | Qt.TextFlag.TextShowMnemonic, self.text())


class PictureChoice(Choice[Value]):
    """Each option is a name and a picture. There are fewer columns where that many do not fit."""

    first_row = 0  # how many options stand apart from the rest

    def __init__(
        self,
        title: str,
        options: Mapping[Value, tuple[str, str]],
        chosen: Value,
        columns: int,
        size: int,
    ) -> None:
        self._options, self._columns, self._size = options, columns, size
        super().__init__(
            title, {value: text for value, (text, _) in options.items()}, chosen, columns
        )
        self.grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self.grid.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        self.grid.setSpacing(2)

    def minimumSizeHint(self) -> QSize:
        width = _widest(list(self.buttons.values())) + 4 * _MARGIN
        return QSize(width, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            width = self.width() - 3 * _MARGIN
            arrange(
                self.grid,
                list(self.buttons.values()),
                width,
                range(self._columns, 0, -1),
                self.first_row,
            )
        return super().event(event)

    def set_badge(self, value: Value, art: str) -> None:
        cast("_PictureOption", self.buttons[value]).badge = art

    def _button(self, value: Value, text: str) -> QRadioButton:
        return _PictureOption(text, self._options[value][1], self._size)


def arrange(
    grid: QGridLayout,
    buttons: Sequence[QWidget],
    width: int,
    columns: Sequence[int],
    apart: int = 0,
) -> int:
    """In the first of those numbers of `columns` that fits the `width`. Returns it.

    A new row begins after the first few, which stand `apart`.
    """
    each = _widest(buttons) + grid.spacing()
    count = next((count for count in columns if count * each - grid.spacing() <= width), 1)
    for place, button in enumerate(buttons):
        row, column = divmod(place + (-apart % count if place >= apart else 0), count)
        if not (item := grid.itemAtPosition(row, column)) or item.widget() is not button:
            grid.removeWidget(button)
            grid.addWidget(button, row, column)
    for column in range(grid.columnCount()):
        # Even an unchanged stretch would ask for another layout, and so on for ever.
        if grid.columnStretch(column) != (stretch := int(column < count)):
            grid.setColumnStretch(column, stretch)
    return count


def _widest(buttons: Sequence[QWidget]) -> int:
    return max(button.sizeHint().width() for button in buttons)
