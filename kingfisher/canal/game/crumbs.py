"""A taken cookie crumbles, and its crumbs fly to the tray."""

import math
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingfisher.rules import Piece, Side
from kingfisher.ui.board.cookies import piece_pixmap
from kingfisher.ui.drawing import NO_PEN, ORIGIN, faint, paint_with, square_around
from kingfisher.ui.stage import Stage

MILLISECONDS = 850
BROKEN = 0.35  # of the time, after which it flies
CRACKS = (0, 65, 140, 195, 250, 310, 360)  # degrees


class Crumbs(QWidget):
    """With no `place` in a tray to go to, they fade where they are. Takes no input."""

    def __init__(self, stage: Stage, piece: Piece, square: QRectF, place: QRectF | None) -> None:
        super().__init__(stage)
        self._square, self._place = square, place
        self._cookie = piece_pixmap(
            piece, stage.theme, int(square.width()), self.devicePixelRatioF()
        )
        self._colour = (stage.theme.black if piece.side is Side.BLACK else stage.theme.white).face
        self._crumbles = stage.theme.cookies
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=MILLISECONDS)
        self.flight.valueChanged.connect(self._follow)
        self.flight.finished.connect(self.close)
        stage.entered.connect(self.close)
        self._follow()
        self.show()
        self.flight.start()

    @property
    def _flown(self) -> float:
        time = max(self.flight.currentValue() - BROKEN, 0) / (1 - BROKEN)
        return (1 - math.cos(math.pi * time)) / 2

    def _follow(self) -> None:
        start, size = self._square.center(), self._square.width()
        middle = QLineF(start, (self._place or self._square).center()).pointAt(self._flown)
        lift = QPointF(0, size * math.sin(math.pi * self._flown) if self._place else 0)
        self.setGeometry(square_around(middle - lift, size).toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, flown = self._square.width(), self._flown
        broken = math.sqrt(min(self.flight.currentValue() / BROKEN, 1)) * self._crumbles
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(size, size)
            if self._place:  # It is whole again by the time that it lands.
                scale = 1 + (self._place.width() / size - 1) * flown
                painter.scale(scale, scale)
                broken *= 1 - flown**3
            else:
                painter.setOpacity(1 - flown)
            for start, end in pairwise(CRACKS):
                self._paint_shard(painter, start, end, broken)

    def _paint_shard(self, painter: QPainter, start: int, end: int, broken: float) -> None:
        size = self._square.width()
        whole, wedge = square_around(ORIGIN, size / 2), QPainterPath(ORIGIN)
        wedge.arcTo(whole, start, end - start)
        painter.save()
        paint_with(painter, NO_PEN, faint(self._colour, broken))
        for reach, radius in ((0.42, 0.035), (0.68, 0.025)):
            spot = QLineF.fromPolar(size * reach * broken, start + 30 * reach).p2()
            painter.drawEllipse(spot, radius * size, radius * size)
        painter.translate(QLineF.fromPolar(0.17 * size * broken, (start + end) / 2).p2())
        painter.rotate((start % 3 - 1) * 14 * broken)
        painter.setClipPath(wedge)
        painter.drawPixmap(whole.topLeft(), self._cookie)
        painter.restore()
