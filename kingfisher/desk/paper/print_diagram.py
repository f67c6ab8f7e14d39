"""A position in black and white, which survives a photocopier."""

from itertools import product

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgGenerator

from kingfisher.desk.paper.pages import font
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Piece, Position, Side

_CELL = 100
_PICTURE, _BORDER = QRectF(0, 0, 816, 816), QMarginsF(8, 8, 8, 8)
_DOTS_A_METRE = 12_000  # A word processor then makes the picture 68 mm wide.
_INK, _PAPER, _SHADE = QColor("black"), QColor("white"), QColor("#d2d2d2")
_CROWN = ((-17, 13), (-22, -12), (-9, -1), (0, -18), (9, -1), (22, -12), (17, 13))


def draw_diagram(painter: QPainter, area: QRectF, position: Position, bottom: Side) -> None:
    names = SquareNames(bottom)
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(area.width() / (8 * _CELL), area.height() / (8 * _CELL))
    painter.setFont(font(23))
    for row, column in product(range(8), repeat=2):
        if square := names.square_at(row, column):
            cell = QRectF(column * _CELL, row * _CELL, _CELL, _CELL)
            painter.fillRect(cell, _SHADE)
            painter.setPen(_INK)
            painter.drawText(cell.topLeft() + QPointF(3, 19), str(square))
            if piece := position.piece_at(square):
                _draw_piece(painter, cell.center() + QPointF(5, 6), piece)
    painter.setPen(QPen(_INK, 6, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(0, 0, 8 * _CELL, 8 * _CELL)
    painter.restore()


def diagram_image(position: Position, bottom: Side) -> QImage:
    image = QImage(_PICTURE.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(_PAPER)
    image.setDotsPerMeterX(_DOTS_A_METRE)
    image.setDotsPerMeterY(_DOTS_A_METRE)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_diagram(painter, _PICTURE - _BORDER, position, bottom)
    return image


def diagram_svg(position: Position, bottom: Side) -> bytes:
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setViewBox(_PICTURE)
    with QPainter(drawing) as painter:
        painter.fillRect(_PICTURE, _PAPER)
        draw_diagram(painter, _PICTURE - _BORDER, position, bottom)
    return bytes(buffer.data().data())


def _draw_piece(painter: QPainter, middle: QPointF, piece: Piece) -> None:
    face, mark = (_INK, _PAPER) if piece.side is Side.BLACK else (_PAPER, _INK)
    painter.setPen(QPen(_INK, 4))
    painter.setBrush(face)
    painter.drawEllipse(middle, 35, 35)
    if piece.king:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mark)
        painter.drawPolygon(QPolygonF([middle + QPointF(*corner) for corner in _CROWN]))
