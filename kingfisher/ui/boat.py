"""The player's narrowboat, and the prizes that go on it or on their cookies."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingfisher.ui.drawing import picture

BOAT_ASPECT = 2.4
TOPPINGS = ("sprinkles", "hearts", "pearls")  # Every other prize goes on the boat.


def draw_prize(painter: QPainter, name: str) -> None:
    """In its place: in the boat's own units, or around the origin of a cookie."""
    sheet = picture("prizes")
    sheet.render(painter, name, sheet.boundsOnElement(name))


def draw_boat(painter: QPainter, area: QRectF, prizes: Iterable[str]) -> None:
    boat = picture("narrowboat")
    boat.render(painter, area)
    painter.save()
    painter.translate(area.topLeft())
    scale = area.width() / boat.viewBoxF().width()
    painter.scale(scale, scale)
    for name in prizes:
        if name not in TOPPINGS:
            draw_prize(painter, name)
    painter.restore()


def topping_among(prizes: Iterable[str]) -> str:
    return next((name for name in prizes if name in TOPPINGS), "")
