"""A speech bubble, whose tail points to the portrait on its left."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF

from kingfisher.ui.drawing import paint_with, pen
from kingfisher.ui.widgets import LargeText

TAIL = 9


class Bubble(LargeText):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(TAIL + 10, 6, 8, 6)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        body, tail = QPainterPath(), QPainterPath()
        body.addRoundedRect(QRectF(self.rect()).adjusted(TAIL, 1, -1, -1), 11, 11)
        tail.addPolygon(QPolygonF([QPointF(TAIL + 4, 8), QPointF(1, 6), QPointF(TAIL + 4, 22)]))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colours = self.palette()
            paint_with(painter, pen(colours.highlight().color(), 2), colours.base().color())
            painter.drawPath(body.united(tail))
        super().paintEvent(event)
