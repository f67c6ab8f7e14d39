"""Short shows on top of the board, which change nothing and for which nothing waits."""

import math

from PySide6.QtCore import QLineF, QObject, QPointF, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from kingfisher.rules import Piece
from kingfisher.ui.board.cookies import draw_piece
from kingfisher.ui.board.items import Drawing
from kingfisher.ui.board.layout import CELL
from kingfisher.ui.board.pointers import draw_hand
from kingfisher.ui.drawing import NO_PEN, ORIGIN, paint_with, square_around
from kingfisher.ui.theme import Theme

_ON_TOP = 10
_REACH = square_around(ORIGIN, 0.9 * CELL)


class Flourish(QObject):
    """Its one item is in view only while it plays."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._time = 0.0
        self.item = Drawing(_REACH, self._paint, _ON_TOP)
        self.item.hide()
        scene.addItem(self.item)
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self.stop)

    def stop(self) -> None:
        self._animation.stop()
        self.item.hide()

    def _play(self, milliseconds: int, times: int = 1) -> None:
        self._animation.stop()
        self._animation.setDuration(milliseconds)
        self._animation.setLoopCount(times)
        self._advance(0)
        self.item.show()
        self._animation.start()

    def _advance(self, time: float) -> None:
        self._time = time
        self.item.update()

    def _paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class Icing(Flourish):
    """A new king's crown is piped on, and sparkles."""

    PIPED = 0.7  # of the time
    square: int | None = None

    def play(self, king: Piece, square: int, spot: QPointF, theme: Theme, topping: str) -> None:
        self.square, self._look = square, (king, theme, topping)
        self.item.setPos(spot)
        self._play(1100)

    def _paint(self, painter: QPainter) -> None:
        if self._time < self.PIPED:
            draw_piece(painter, *self._look, iced=self._time / self.PIPED)
            return
        spread = (self._time - self.PIPED) / (1 - self.PIPED)
        paint_with(painter, NO_PEN, QColor(self._look[1].gold))
        for ray in range(10):
            spot, size = QLineF.fromPolar(30 + 36 * spread, 36 * ray).p2(), 6 * (1 - spread)
            painter.drawEllipse(spot, size, size)


class Demonstration(Flourish):
    """A hand takes hold of a piece, and carries its ghost through a move."""

    _ARRIVES, _LIFTS, _LANDS = 0.25, 0.4, 0.8

    def play(self, piece: Piece, path: list[QPointF], theme: Theme, *, still: bool) -> None:
        """If it is `still`, it shows the end of the move, and stays."""
        self._piece, self._path, self._theme = piece, path, theme
        if still:
            self.stop()
            self._advance(self._LANDS)
            self.item.show()
        else:
            self._play(1800 + 600 * len(path), times=3)

    def _advance(self, time: float) -> None:
        done = min(max((time - self._LIFTS) / (self._LANDS - self._LIFTS), 0), 1)
        hops = len(self._path) - 1
        hop = min(int(done * hops), hops - 1)
        along = (1 - math.cos(math.pi * (done * hops - hop))) / 2
        self.item.setPos(QLineF(self._path[hop], self._path[hop + 1]).pointAt(along))
        super()._advance(time)

    def _paint(self, painter: QPainter) -> None:
        if self._time >= self._LIFTS:
            painter.setOpacity(0.45)
            draw_piece(painter, self._piece, self._theme)
        near = min(self._time / self._ARRIVES, 1)
        painter.setOpacity(near * min((1 - self._time) * 10, 1))
        draw_hand(painter, QPointF(18, 18) * (1 - near), self._theme)
