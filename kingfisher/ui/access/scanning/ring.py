"""The ring: gold between two dark lines, so that it shows on a square, a card or the toolbar."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingfisher.ui.drawing import pen
from kingfisher.ui.theme import CANAL_LIGHT

WIDTH = 10


class Ring(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def surround(self, target: QWidget) -> None:
        place = QRect(target.mapTo(self.window(), QPoint()), target.size())
        self.setGeometry(place.adjusted(-WIDTH, -WIDTH, WIDTH, WIDTH))
        self.raise_()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = WIDTH / 2 + 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((CANAL_LIGHT.ink, WIDTH), (CANAL_LIGHT.gold, WIDTH - 4)):
                painter.setPen(pen(QColor(colour), width))
                outline = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(outline, 12, 12)
