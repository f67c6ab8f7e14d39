"""The marks that words refer to: a message's hand, and the arrow of danger."""

import itertools

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from kingfisher.ui.drawing import paint_with, pen
from kingfisher.ui.theme import Theme

DANGER = "#d81e1e"  # It lies on a rim of the theme's `mark`, which gives it its contrast.
CHEVRON_GAP = 27


def draw_hand(painter: QPainter, spot: QPointF, theme: Theme) -> None:
    """A glove that points up and to the left, with its fingertip on `spot`."""
    painter.save()
    painter.translate(spot)
    painter.rotate(-35)
    glove = QPainterPath()
    for part, rounding in (
        (QRectF(-6, -4, 13, 44), 6.5),
        (QRectF(6, 15, 11, 24), 5.5),
        (QRectF(16, 19, 11, 24), 5.5),
        (QRectF(-8, 26, 35, 30), 12),
        (QRectF(-18, 29, 22, 13), 6.5),
    ):
        shape = QPainterPath()
        shape.addRoundedRect(part, rounding, rounding)
        glove = glove.united(shape)
    paint_with(painter, pen(theme.ink, 3), QColor(theme.mark))
    painter.drawPath(glove)
    painter.setBrush(QColor(theme.gold))
    painter.drawRoundedRect(QRectF(-5, 53, 29, 10), 4, 4)
    painter.restore()


def draw_danger(painter: QPainter, points: list[QPointF], theme: Theme) -> None:
    """A row of chevrons, where advice is one solid arrow."""
    chevrons = QPainterPath()
    for start, end in itertools.pairwise(points):
        hop = QLineF(start, end)
        along = (end - start) / hop.length()
        across = QPointF(-along.y(), along.x())
        for distance in range(int(hop.length()), 40, -CHEVRON_GAP):
            tip = start + along * distance
            chevrons.moveTo(tip - along * 14 + across * 15)
            chevrons.lineTo(tip)
            chevrons.lineTo(tip - along * 14 - across * 15)
    for colour, width in ((theme.ink, 16), (theme.mark, 12.5), (DANGER, 6.5)):
        painter.strokePath(chevrons, pen(colour, width))
