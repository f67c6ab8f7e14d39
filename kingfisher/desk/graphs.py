"""The evaluation bar and the review's graph. Chocolate's share is drawn in chocolate."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel

from kingfisher.i18n import tr
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, paint_with, pen
from kingfisher.ui.theme import CANAL_LIGHT


class _Chart(QLabel):
    def __init__(self, name: str, height: int) -> None:
        super().__init__()
        self.theme = CANAL_LIGHT
        self.setAccessibleName(name)
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(area, QColor(self.theme.white.face))
            paint_with(painter, NO_PEN, QColor(self.theme.black.face))
            self._draw(painter, area)
            paint_with(painter, pen(self.theme.outline, 1), NO_BRUSH)
            painter.drawRect(area)

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class EvaluationBar(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Evaluation"), 18)
        self.share = 0.5

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        painter.drawRect(area.adjusted(0, 0, (self.share - 1) * area.width(), 0))
        painter.setPen(pen(self.theme.dark_square, 2))
        painter.drawLine(QLineF(area.center().x(), area.top(), area.center().x(), area.bottom()))


class GameGraph(_Chart):
    chosen = Signal(int)  # a ply

    def __init__(self) -> None:
        super().__init__(tr("Graph of the game"), 84)
        self.shares: Sequence[float] = ()
        self.mistakes: Mapping[int, bool] = {}  # by ply: is it the turning point?
        self.ply = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        last = len(self.shares) - 1
        if last > 0:
            self.chosen.emit(min(max(round(last * event.position().x() / self.width()), 0), last))

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        if len(self.shares) < 2:
            return
        step, height = area.width() / (len(self.shares) - 1), area.height() - 12
        points = [
            QPointF(area.left() + ply * step, area.bottom() - 6 - share * height)
            for ply, share in enumerate(self.shares)
        ]
        painter.drawPolygon(QPolygonF([area.bottomLeft(), *points, area.bottomRight()]))
        level = pen(self.theme.dark_square, 1)
        level.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(level)
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()))
        painter.setPen(pen(self.theme.dark_square, 2.5))
        now = area.left() + self.ply * step
        painter.drawLine(QPointF(now, area.top()), QPointF(now, area.bottom()))
        paint_with(painter, pen(self.theme.ink, 1.2), QColor(self.theme.trim))
        for ply, turning in self.mistakes.items():
            radius = 6.5 if turning else 3.5
            painter.drawEllipse(points[ply], radius, radius)
