"""Stars, won and still to win. A won star is filled and the other hollow, so colour is not all."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kingfisher.ui.drawing import paint_with, pen
from kingfisher.ui.theme import Theme


def draw_star(
    painter: QPainter, centre: QPointF, radius: float, theme: Theme, *, won: bool = True
) -> None:
    rays = (QLineF.fromPolar(radius * (0.52 if n % 2 else 1), 90 + 36 * n) for n in range(10))
    outline, fill = (theme.ink, theme.gold) if won else (theme.outline, theme.card)
    paint_with(painter, pen(outline, min(radius / 8, 2.5)), QColor(fill))
    painter.drawPolygon(QPolygonF([centre + ray.p2() for ray in rays]))
