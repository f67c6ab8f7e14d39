"""The scene's items: each is a drawing function with bounds."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from kingfisher.rules import Piece
from kingfisher.ui.board.cookies import piece_pixmap
from kingfisher.ui.board.layout import CELL
from kingfisher.ui.drawing import ORIGIN, square_around
from kingfisher.ui.theme import Theme


class Drawing(QGraphicsItem):
    def __init__(self, bounds: QRectF, draw: Callable[[QPainter], None], z: float) -> None:
        super().__init__()
        self._bounds = bounds
        self._draw = draw
        self.setZValue(z)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._draw(painter)


class PieceItem(Drawing):
    def __init__(self, piece: Piece, theme: Theme, z: float, topping: str = "") -> None:
        bounds = square_around(ORIGIN, CELL / 2)
        super().__init__(bounds, lambda painter: _stamp(painter, piece, theme, topping), z)
        self.piece, self.topping = piece, topping


def _stamp(painter: QPainter, piece: Piece, theme: Theme, topping: str) -> None:
    """Each kind is drawn once at the size it has on the screen, then copied pixel for pixel."""
    to_device, density = painter.worldTransform(), painter.device().devicePixelRatioF()
    size = max(round(CELL * to_device.m11()), 1)
    corner = to_device.map(ORIGIN) - QPointF(size, size) / 2
    painter.resetTransform()
    painter.drawPixmap(corner.toPoint(), piece_pixmap(piece, theme, size, density, topping))
    painter.setWorldTransform(to_device)
