"""Stars, won and still to win. A won star is filled and the other hollow, so colour is not all."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kingfisher.ui.drawing import paint_with, pen
from kingfisher.ui.theme import Theme


def draw_star(painter: QPainter, centre: QPointF, radius: float, won: bool, theme: Theme) -> None:
    corners = [
        centre
        + QPointF(math.sin(math.tau * corner / 10), -math.cos(math.tau * corner / 10))
        * (radius * (0.52 if corner % 2 else 1))
        for corner in range(10)
    ]
    outline, fill = ("#7a4300", "#ffcf26") if won else (theme.outline, theme.card)
    paint_with(painter, pen(outline, radius / 7), QColor(fill))
    painter.drawPolygon(QPolygonF(corners))
