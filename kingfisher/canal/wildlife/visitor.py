"""One short visit: a fish leaps, a frog peeps out, or a duckling paddles by."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimeLine
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingfisher.ui.drawing import NO_BRUSH, faint, paint_with, pen, picture

KINDS = ("fish", "duckling", "frog")
SIZE = QSize(130, 68)
SURFACE = 60
MILLISECONDS, FRAME = 2400, 60


class Visitor(QWidget):
    def __init__(self, stage: QWidget, kind: str, place: QRect) -> None:
        super().__init__(stage)
        self._kind = kind
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setGeometry(place)
        self._time = QTimeLine(MILLISECONDS, self)
        self._time.setUpdateInterval(FRAME)
        self._time.valueChanged.connect(self._advance)
        self._time.finished.connect(self.close)
        self.lower()
        self.show()
        self._time.start()

    def _advance(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, sheet = self._time.currentValue(), picture("wildlife")
        arch, x = math.sin(math.pi * time), 65 if self._kind == "frog" else 30 + 70 * time
        height = {"fish": 58 * arch - 18, "frog": 28 * min(2 * arch, 1) - 18}.get(self._kind, 11)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_with(painter, pen(faint("white", 0.6 * arch), 1.6), NO_BRUSH)
            for ring in (1, 0.6):
                reach = ring * (14 + 16 * time)
                painter.drawEllipse(QPointF(x, SURFACE), reach, reach / 4)
            painter.setClipRect(0, 0, self.width(), SURFACE)
            painter.setOpacity(min(4 * arch, 1))
            painter.translate(x, SURFACE - height)
            painter.rotate(130 * (time - 0.5) if self._kind == "fish" else 0)
            area = QRectF(sheet.boundsOnElement(self._kind))
            area.moveCenter(QPointF())
            sheet.render(painter, self._kind, area)
