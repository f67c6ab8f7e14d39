"""A small stretch of sky and water, for a picture to stand on."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from kingfisher.ui.drawing import faint, pen
from kingfisher.ui.theme import Theme

WATERLINE = 0.76


def draw_canal_strip(painter: QPainter, area: QRectF, theme: Theme) -> QPainterPath:
    """Returns its outline."""
    frame, light = QPainterPath(), QLinearGradient(area.topLeft(), area.bottomLeft())
    frame.addRoundedRect(area, 10, 10)
    glow = "#2c6476" if theme.night else "#f9c684"
    light.setColorAt(0, QColor(theme.sky))
    light.setColorAt(WATERLINE, QColor(glow if theme.scenery else theme.sky))
    light.setColorAt(WATERLINE + 0.01, QColor(theme.water))
    light.setColorAt(1, QColor(theme.water).darker(120))
    painter.fillPath(frame, light)
    painter.setPen(pen(faint("white", 0.35), 1.6))
    for number, x in enumerate(range(int(area.left()) + 12, int(area.right()) - 30, 37)):
        y = area.top() + area.height() * (WATERLINE + 0.08 + number % 2 * 0.08)
        painter.drawLine(QPointF(x, y), QPointF(x + 18, y))
    return frame
