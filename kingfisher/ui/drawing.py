"""Small helpers for QPainter and for the SVG pictures in the resources."""

from functools import cache
from importlib import resources

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QIcon, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

ORIGIN = QPointF(0, 0)
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush


def pen(colour: str | QColor, width: float) -> QPen:
    return QPen(
        QColor(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def paint_with(
    painter: QPainter, outline: QPen | Qt.PenStyle, fill: QColor | QGradient | Qt.BrushStyle
) -> None:
    painter.setPen(outline)
    painter.setBrush(fill)


def faint(colour: str, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def square_around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


@cache
def picture(name: str, colour: str = "#000000") -> QSvgRenderer:
    """A drawing from resources/art, with `currentColor` in it set to `colour`."""
    source = (resources.files("kingfisher.resources") / "art" / f"{name}.svg").read_text("utf-8")
    return QSvgRenderer(source.replace("currentColor", colour).encode())


def icon(name: str, colour: str = "#000000", size: int = 96) -> QIcon:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        picture(name, colour).render(painter)
    return QIcon(pixmap)
