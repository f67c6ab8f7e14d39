"""The canal behind the board."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from kingfisher.ui.drawing import faint, pen, picture
from kingfisher.ui.theme import Theme

WATERLINE = 0.68
REEDS_ASPECT = 1.5


def draw_backdrop(painter: QPainter, area: QRectF, reeds_room: QRectF, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    sky = QLinearGradient(area.topLeft(), area.bottomLeft())
    sky.setColorAt(0, QColor(theme.sky))
    sky.setColorAt(1, QColor(theme.water if not theme.scenery else _horizon(theme)))
    painter.fillRect(area, sky)
    if not theme.scenery:
        return
    waterline = area.height() * WATERLINE
    far, near = ("#12343a", "#0e3a33") if theme.night else ("#b9d5a0", "#86b878")
    painter.fillPath(_bank(area, waterline - 52, 16, 420), QColor(far))
    painter.fillPath(_bank(area, waterline - 20, 9, 270), QColor(near))
    water = QLinearGradient(QPointF(0, waterline), area.bottomLeft())
    water.setColorAt(0, QColor(theme.water).lighter(118))
    water.setColorAt(1, QColor(theme.water).darker(128))
    painter.fillPath(_bank(area, waterline, 2, 330), water)
    _draw_ripples(painter, area, waterline, theme)
    height = min(reeds_room.height(), reeds_room.width() / REEDS_ASPECT)
    if height > 70:
        corner = reeds_room.bottomRight()
        painter.setOpacity(0.8 if theme.night else 1)
        picture("reeds").render(
            painter, QRectF(corner - QPointF(height * REEDS_ASPECT, height), corner)
        )


def _horizon(theme: Theme) -> str:
    return "#1d4556" if theme.night else "#f9c684"


def _bank(area: QRectF, level: float, swell: float, wavelength: float) -> QPainterPath:
    path = QPainterPath(area.bottomLeft())
    for x in range(0, int(area.width()) + 16, 16):
        path.lineTo(x, level + swell * math.sin(math.tau * x / wavelength))
    path.lineTo(area.bottomRight())
    return path


def _draw_ripples(painter: QPainter, area: QRectF, waterline: float, theme: Theme) -> None:
    painter.setPen(pen(faint("white", 0.1 if theme.night else 0.28), 2))
    for row, y in enumerate(range(int(waterline) + 22, int(area.height()), 30)):
        for x in range(-(row * 67 % 150), int(area.width()), 150):
            painter.drawLine(QPointF(x, y), QPointF(x + 26 + row * 5, y))
