"""The player's narrowboat, and the prizes that go on it or on their cookies."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingfisher.ui.drawing import picture

BOAT_ASPECT = 2.4
TOPPINGS = ("sprinkles", "hearts", "pearls")  # Every other prize goes on the boat.
BEHIND = "rainbow"


def draw_prize(painter: QPainter, name: str) -> None:
    """In its place: in the boat's own units, or around the origin of a cookie."""
    sheet = picture("prizes")
    sheet.render(painter, name, sheet.boundsOnElement(name))


def draw_boat(painter: QPainter, area: QRectF, prizes: Collection[str]) -> None:
    boat = picture("narrowboat")
    painter.save()
    painter.translate(area.topLeft())
    scale = area.width() / boat.viewBoxF().width()
    painter.scale(scale, scale)
    if BEHIND in prizes:
        draw_prize(painter, BEHIND)
    boat.render(painter, boat.viewBoxF())
    for name in prizes:
        if name not in (*TOPPINGS, BEHIND):
            draw_prize(painter, name)
    painter.restore()


def topping_among(prizes: Collection[str]) -> str:
    return next((name for name in prizes if name in TOPPINGS), "")
