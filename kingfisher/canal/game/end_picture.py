"""The picture at the head of the end card."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel

from kingfisher.canal.game.canal_strip import draw_canal_strip
from kingfisher.canal.game.celebration import COLOURS, sprinkle
from kingfisher.i18n import tr
from kingfisher.rules import Piece, Side
from kingfisher.ui.board.cookies import draw_piece
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, paint_with, pen, picture
from kingfisher.ui.theme import CANAL_LIGHT, Theme

HEIGHT = 100  # of the drawing, which is scaled to the widget's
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
        area = QRectF(0, 0, self.width() / scale, HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setClipPath(draw_canal_strip(painter, area, self._theme))
            if self.scene is Scene.CUP:
                self._draw_cup(painter, area)
            elif self.scene is Scene.BOAT:
                picture("narrowboat").render(painter, QRectF(area.center().x() - 108, 8, 216, 90))
            else:
                self._draw_flags(painter, area)
                self._draw_kings(painter, area, Side.BLACK, Side.WHITE, apart=32, scale=0.8)

    def _draw_cup(self, painter: QPainter, area: QRectF) -> None:
        sprinkle(painter, area.adjusted(0, 20, 0, -24), int(area.width()) // 7)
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
