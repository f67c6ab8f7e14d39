"""The picture at the head of the end card."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel

from kingfisher.i18n import tr
from kingfisher.rules import Piece, Side
from kingfisher.ui.board.cookies import draw_piece
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, faint, paint_with, pen, picture
from kingfisher.ui.theme import CANAL_LIGHT, Theme

HEIGHT = 100  # of the drawing, which is scaled to the widget's
WATERLINE = 78
FLAG = 22


class Scene(Enum):
    CUP = auto()
    BOAT = auto()
    PAIR = auto()


class EndPicture(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.scene, self._winner, self._theme = Scene.BOAT, Side.BLACK, CANAL_LIGHT

    def depict(self, scene: Scene, winner: Side | None, theme: Theme) -> None:
        self.scene, self._winner, self._theme = scene, winner or Side.BLACK, theme
        names = {
            Scene.CUP: tr("A gold cup, with flags and confetti"),
            Scene.BOAT: tr("Otis's boat on the canal"),
            Scene.PAIR: tr("Two kings side by side"),
        }
        self.setAccessibleName(names[scene])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.height() / HEIGHT
        area, frame = QRectF(0, 0, self.width() / scale, HEIGHT), QPainterPath()
        frame.addRoundedRect(area, 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self._draw_canal(painter, area, frame)
            painter.setClipPath(frame)
            if self.scene is Scene.CUP:
                self._draw_cup(painter, area)
            elif self.scene is Scene.BOAT:
                picture("narrowboat").render(painter, QRectF(area.center().x() - 108, 8, 216, 90))
            else:
                self._draw_flags(painter, area)
                self._draw_kings(painter, area, Side.BLACK, Side.WHITE, apart=32, scale=0.8)

    def _draw_canal(self, painter: QPainter, area: QRectF, frame: QPainterPath) -> None:
        theme, light = self._theme, QLinearGradient(area.topLeft(), area.bottomLeft())
        glow = "#2c6476" if theme.night else "#f9c684"
        horizon = WATERLINE / HEIGHT
        light.setColorAt(0, QColor(theme.sky))
        light.setColorAt(horizon, QColor(glow if theme.scenery else theme.sky))
        light.setColorAt(horizon + 0.01, QColor(theme.water))
        light.setColorAt(1, QColor(theme.water).darker(120))
        painter.fillPath(frame, light)
        painter.setPen(pen(faint("white", 0.35), 1.6))
        for number, x in enumerate(range(12, int(area.width()) - 30, 37)):
            y = WATERLINE + 7 + number % 2 * 8
            painter.drawLine(QPointF(x, y), QPointF(x + 18, y))

    def _draw_cup(self, painter: QPainter, area: QRectF) -> None:
        from kingfisher.ui.celebration import sprinkle

        sprinkle(painter, area.adjusted(0, 20, 0, WATERLINE - HEIGHT), int(area.width()) // 7)
        self._draw_flags(painter, area)
        self._draw_kings(painter, area, self._winner, self._winner, apart=72, scale=0.6)
        picture("trophy").render(painter, QRectF(area.center().x() - 44, 10, 88, 88))

    def _draw_kings(
        self, painter: QPainter, area: QRectF, left: Side, right: Side, apart: int, scale: float
    ) -> None:
        for side, x in ((left, -apart), (right, apart)):
            painter.save()
            painter.translate(area.center().x() + x, HEIGHT - 6 - 42 * scale)
            painter.scale(scale, scale)
            paint_with(painter, pen(self._theme.gold, 3), QColor(self._theme.dark_square))
            painter.drawEllipse(QPointF(), 41, 41)
            draw_piece(painter, Piece(side, king=True), self._theme)
            painter.restore()

    def _draw_flags(self, painter: QPainter, area: QRectF) -> None:
        from kingfisher.ui.celebration import COLOURS

        middle, string = area.center().x(), QPainterPath(QPointF(0, 2))
        string.quadTo(middle / 2, 22, middle, 0)
        string.quadTo(middle * 1.5, 22, area.width(), 2)
        flags = max(int(area.width()) // FLAG, 1)
        for number in range(flags):
            left, right = (string.pointAtPercent((number + end) / flags) for end in (0.1, 0.9))
            paint_with(painter, NO_PEN, QColor(COLOURS[number % len(COLOURS)]))
            painter.drawPolygon(QPolygonF([left, right, (left + right) / 2 + QPointF(0, 16)]))
        paint_with(painter, pen(self._theme.outline, 1.2), NO_BRUSH)
        painter.drawPath(string)
