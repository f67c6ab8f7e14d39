"""The empty board: a painted narrowboat's table top."""

import itertools

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from kingfisher.ui.board.layout import BOARD, CELL, FRAME, PLAYING_AREA, cell_rect
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, ORIGIN, faint, paint_with, pen
from kingfisher.ui.theme import Theme


def draw_surface(painter: QPainter, theme: Theme) -> None:
    wood = QLinearGradient(BOARD.topLeft(), BOARD.bottomRight())
    for step in range(9):
        wood.setColorAt(step / 8, QColor(theme.frame if step % 2 else theme.frame_light))
    paint_with(painter, pen(theme.ink if theme.scenery else theme.trim, 2), wood)
    painter.drawRoundedRect(BOARD.adjusted(1, 1, -1, -1), 20, 20)
    if theme.scenery:
        _draw_trim(painter, theme)
    painter.fillRect(PLAYING_AREA, QColor(theme.light_square))
    for row, column in itertools.product(range(8), repeat=2):
        if (row + column) % 2:
            painter.fillRect(cell_rect(row, column), QColor(theme.dark_square))
    paint_with(painter, pen(theme.trim, 3), NO_BRUSH)
    painter.drawRect(_grown(PLAYING_AREA, 3))
    painter.setPen(pen(faint(theme.ink, 0.6), 1.5))
    painter.drawRect(_grown(PLAYING_AREA, 0.75))


def _grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def _draw_trim(painter: QPainter, theme: Theme) -> None:
    """The diamonds and corner roses of canal-boat painting."""
    middle, inset = PLAYING_AREA.center(), FRAME / 2 + 2
    diamond = QPolygonF([QPointF(-11, 0), QPointF(0, -5.5), QPointF(11, 0), QPointF(0, 5.5)])
    painter.setPen(NO_PEN)
    for side in range(4):
        painter.save()
        painter.translate(middle)
        painter.rotate(90 * side)
        painter.translate(-middle.x(), -middle.y() - inset)
        for step in range(1, 16):
            at = QPointF(step * CELL / 2, 0)
            if step % 2:
                painter.setBrush(QColor(theme.trim if step % 4 == 1 else "#46bdb8"))
                painter.drawPolygon(diamond.translated(at))
            else:
                painter.setBrush(faint(theme.light_square, 0.8))
                painter.drawEllipse(at, 2.2, 2.2)
        painter.translate(2 - inset, 2)
        painter.setBrush(QColor(theme.trim))
        for _ in range(6):
            painter.rotate(60)
            painter.drawEllipse(QPointF(0, -6.2), 3.6, 4.6)
        painter.setBrush(QColor(theme.light_square))
        painter.drawEllipse(ORIGIN, 3.2, 3.2)
        painter.restore()
