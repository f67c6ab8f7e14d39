"""The pieces, drawn around the origin on a square 100 units wide. Shape alone tells them apart."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from kingfisher.rules import Piece, Side
from kingfisher.ui.board.layout import CELL
from kingfisher.ui.boat import draw_prize
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, ORIGIN, faint, paint_with, pen
from kingfisher.ui.theme import PieceColours, Theme

RADIUS = 35.0
THICKNESS = 4.0
FLUTES = 16


def draw_piece(
    painter: QPainter, piece: Piece, theme: Theme, topping: str = "", iced: float = 1
) -> None:
    """Only the share of a king's crown that is `iced` is there yet."""
    colours = theme.black if piece.side is Side.BLACK else theme.white
    outline = _fluted() if piece.side is Side.WHITE else _round()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_shadow(painter)
    painter.translate(0, -THICKNESS / 2)
    if piece.king:
        painter.scale(0.93, 0.93)
        painter.translate(0, 5.5)
        _draw_body(painter, outline, colours)
        # A line of icing between the two makes the stack plain even on dark chocolate.
        painter.translate(0, -11)
        painter.fillPath(_round().translated(0, THICKNESS + 3.2), QColor(theme.gold))
    _draw_body(painter, outline, colours)
    if not theme.cookies:
        (_draw_turned_rings if piece.side is Side.BLACK else _draw_spokes)(painter, colours)
    elif piece.side is Side.BLACK:
        _draw_beaded_rim(painter, colours)
        if not piece.king:
            _draw_flower(painter, colours)
    else:
        _draw_pricked_holes(painter, colours, middle=not piece.king)
    if topping and theme.scenery:
        draw_prize(painter, topping)
    if piece.king:
        _draw_crown(painter, theme, iced)
    painter.restore()


@lru_cache(maxsize=16)
def piece_pixmap(
    piece: Piece, theme: Theme, size: int, density: float, topping: str = ""
) -> QPixmap:
    pixmap = QPixmap(round(size * density), round(size * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.translate(size / 2, size / 2)
        painter.scale(size / CELL, size / CELL)
        draw_piece(painter, piece, theme, topping)
    return pixmap


def _polar(radius: float, turns: float) -> QPointF:
    return QPointF(radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau))


@cache
def _round() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(ORIGIN, RADIUS, RADIUS)
    return path


@cache
def _fluted() -> QPainterPath:
    valley, crest = RADIUS - 3, RADIUS + 1.8
    path = QPainterPath(_polar(valley, 0))
    for flute in range(FLUTES):
        path.cubicTo(
            _polar(crest, (flute + 0.15) / FLUTES),
            _polar(crest, (flute + 0.85) / FLUTES),
            _polar(valley, (flute + 1) / FLUTES),
        )
    path.closeSubpath()
    return path


def _draw_shadow(painter: QPainter) -> None:
    centre, reach = QPointF(1.5, 4.5), RADIUS + 6
    shadow = QRadialGradient(centre, reach)
    shadow.setColorAt(0.75, faint("black", 0.38))
    shadow.setColorAt(1, faint("black", 0))
    paint_with(painter, NO_PEN, shadow)
    painter.drawEllipse(centre, reach, reach)


def _draw_body(painter: QPainter, outline: QPainterPath, colours: PieceColours) -> None:
    paint_with(painter, pen(colours.edge, 1.1), QColor(colours.face).darker(132))
    painter.drawPath(outline.translated(0, THICKNESS))
    bake = QRadialGradient(QPointF(-7, -10), RADIUS + 12)
    bake.setColorAt(0, QColor(colours.light))
    bake.setColorAt(0.7, QColor(colours.face))
    bake.setColorAt(1, QColor(colours.face).darker(106))
    painter.setBrush(bake)
    painter.drawPath(outline)


def _draw_beaded_rim(painter: QPainter, colours: PieceColours) -> None:
    gleam = QLinearGradient(QPointF(-20, -RADIUS), QPointF(10, 10))
    gleam.setColorAt(0, faint(colours.mark, 0.7))
    gleam.setColorAt(1, faint(colours.mark, 0))
    rim = pen(colours.mark, 1.3)
    rim.setBrush(gleam)
    paint_with(painter, rim, NO_BRUSH)
    painter.drawEllipse(ORIGIN, RADIUS - 1.8, RADIUS - 1.8)
    paint_with(painter, NO_PEN, faint(colours.mark, 0.55))
    for bead in range(24):
        painter.drawEllipse(_polar(28, bead / 24), 1.15, 1.15)


def _draw_flower(painter: QPainter, colours: PieceColours) -> None:
    petal = QPainterPath(QPointF(0, -5.5))
    petal.cubicTo(QPointF(-10, -13), QPointF(-6, -21.5), QPointF(0, -21.5))
    petal.cubicTo(QPointF(6, -21.5), QPointF(10, -13), QPointF(0, -5.5))
    paint_with(painter, pen(colours.mark, 1.3), faint(colours.edge, 0.75))
    for turn in range(6):
        painter.drawPath(QTransform().rotate(60 * turn).map(petal))
    painter.setBrush(QColor(colours.mark))
    painter.drawEllipse(ORIGIN, 2.8, 2.8)


def _draw_pricked_holes(painter: QPainter, colours: PieceColours, middle: bool) -> None:
    paint_with(painter, pen(faint(colours.mark, 0.45), 1.1), NO_BRUSH)
    for flute in range(FLUTES):
        painter.drawLine(_polar(RADIUS - 3.5, flute / FLUTES), _polar(RADIUS - 7, flute / FLUTES))
    holes = [_polar(20 if middle else 24.5, (hole + 0.5) / 12) for hole in range(12)]
    if middle:
        holes += [ORIGIN, *(_polar(10.5, hole / 6) for hole in range(6))]
    painter.setPen(NO_PEN)
    for hole in holes:
        painter.setBrush(QColor("white"))
        painter.drawEllipse(hole + QPointF(0.4, 0.8), 1.8, 1.8)
        painter.setBrush(QColor(colours.mark))
        painter.drawEllipse(hole, 1.7, 1.7)


def _draw_turned_rings(painter: QPainter, colours: PieceColours) -> None:
    paint_with(painter, pen(colours.mark, 1.2), NO_BRUSH)
    for radius in (26, 17, 8):
        painter.drawEllipse(ORIGIN, radius, radius)


def _draw_spokes(painter: QPainter, colours: PieceColours) -> None:
    painter.setPen(pen(colours.mark, 1.4))
    for spoke in range(FLUTES):
        painter.drawLine(_polar(14, spoke / FLUTES), _polar(RADIUS - 6, spoke / FLUTES))


def _draw_crown(painter: QPainter, theme: Theme, iced: float) -> None:
    points = (QPointF(-19, -9), QPointF(0, -17), QPointF(19, -9))
    crown = QPainterPath(QPointF(-15, 13))
    crown.lineTo(points[0])
    crown.quadTo(QPointF(-8, 7), points[1])
    crown.quadTo(QPointF(8, 7), points[2])
    crown.lineTo(15, 13)
    crown.quadTo(QPointF(0, 18), QPointF(-15, 13))
    if iced < 1:
        _pipe(painter, crown, iced, theme)
        return
    icing = QLinearGradient(QPointF(0, -17), QPointF(0, 16))
    icing.setColorAt(0, QColor(theme.gold).lighter(112))
    icing.setColorAt(1, QColor("#fbbd2a"))
    paint_with(painter, pen("#5c3403", 1.7), icing)
    painter.drawPath(crown)
    for point in points:
        painter.drawEllipse(point, 3.4, 3.4)
    band = QPainterPath(QPointF(-12, 8.5))
    band.quadTo(QPointF(0, 12), QPointF(12, 8.5))
    piping = pen("#8a5205", 2)
    piping.setStyle(Qt.PenStyle.DotLine)
    painter.strokePath(band, piping)


def _pipe(painter: QPainter, outline: QPainterPath, share: float, theme: Theme) -> None:
    """A line of icing along that share of the outline, with the bag at its end."""
    line = QPolygonF([outline.pointAtPercent(share * step / 40) for step in range(41)])
    for colour, width in (("#5c3403", 7), (theme.gold, 4.5)):
        painter.setPen(pen(colour, width))
        painter.drawPolyline(line)
    tip = line.last()
    paint_with(painter, pen("#5c3403", 1.5), QColor("#fff8ea"))
    bag = QPainterPath(tip)
    bag.lineTo(tip + QPointF(6, -36))
    bag.quadTo(tip + QPointF(30, -46), tip + QPointF(30, -20))
    bag.closeSubpath()
    painter.drawPath(bag)
    painter.setBrush(QColor(theme.gold))
    painter.drawPolygon(QPolygonF([tip, tip + QPointF(2, -12), tip + QPointF(10, -6.7)]))
