"""Draws a BoardState, and animates its way from one to the next."""

import math
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject, QPointF, QVariantAnimation, Signal
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from kingfisher.play.announcer import Cue
from kingfisher.play.board_state import BoardState
from kingfisher.rules import Move, Piece
from kingfisher.ui.board import marks
from kingfisher.ui.board.flourishes import Demonstration, Icing
from kingfisher.ui.board.items import Drawing, PieceItem
from kingfisher.ui.board.layout import BOARD, CELL, centre
from kingfisher.ui.board.surface import draw_surface
from kingfisher.ui.drawing import ORIGIN, square_around
from kingfisher.ui.theme import CANAL_LIGHT, Theme

SURFACE, UNDER, PIECES, HELD, FOCUS, OVER, CARRIED = range(7)
LONGEST_QUEUE = 2  # or the picture would fall far behind a quick run of keys
FADED = 0.4
HELD_SCALE = 1.1
SHAKE_MILLISECONDS = 320
SETTLE_MILLISECONDS = 140


class BoardScene(QGraphicsScene):
    """The state changes first and the picture follows, so input never waits for an animation."""

    landed = Signal(object)  # the Cue for a hop that has just ended
    taken = Signal(object, QPointF)  # a Piece that a move has just lifted off, and from where

    def __init__(self, parent: QObject) -> None:
        super().__init__(BOARD.adjusted(-6, -6, 6, 6), parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.theme = CANAL_LIGHT
        self.hop_milliseconds = 0
        self.reduced_motion = False
        self.topping = ""  # on the pieces that start at the bottom
        self.state = BoardState()  # the latest
        self.drawn = self.state  # the one on the screen, which lags during a move
        self.pieces: dict[int, PieceItem] = {}
        self._moves: deque[tuple[Move, BoardState]] = deque()  # the first is under way
        self._hop = 0
        self._carried: int | None = None
        self._frame: Callable[[float], None] | None = None
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self._animation_finished)
        self._surface = Drawing(BOARD, lambda painter: draw_surface(painter, self.theme), SURFACE)
        self._surface.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._marks = (
            Drawing(BOARD, lambda p: marks.draw_under_pieces(p, self.drawn, self.theme), UNDER),
            Drawing(BOARD, lambda p: marks.draw_over_pieces(p, self.drawn, self.theme), OVER),
        )
        cell = square_around(ORIGIN, CELL / 2)
        self.focus_ring = Drawing(cell, lambda p: marks.draw_focus(p, cell, self.theme), FOCUS)
        self.focus_ring.hide()
        for item in (self._surface, *self._marks, self.focus_ring):
            self.addItem(item)
        self.icing, self.demonstration = Icing(self), Demonstration(self)

    @property
    def animating(self) -> bool:
        return self._frame is not None

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        for square in list(self.pieces):
            self.removeItem(self.pieces.pop(square))
        self._surface.update()
        self.settle()

    def show_state(self, state: BoardState, motion: Move | None = None) -> None:
        before, self.state = self.state, state
        same_pieces = (state.pieces, state.names) == (before.pieces, before.names)
        if motion and self.hop_milliseconds and not self.reduced_motion:
            if len(self._moves) >= LONGEST_QUEUE:
                self._skip_to(before)
            self._moves.append((motion, state))
            if len(self._moves) == 1:
                self._begin_move()
        elif motion:
            self.settle()
            self.landed.emit(_cue(motion, last_hop=True))
        elif self._moves and same_pieces and state.held == before.held:
            self._moves[-1] = (self._moves[-1][0], state)
        elif state != before:
            self.settle()

    def settle(self) -> None:
        """Skip to the end of whatever is moving."""
        self._skip_to(self.state)

    def shake(self, square: int) -> None:
        if self.reduced_motion:
            return
        self.settle()
        item, home = self.pieces[square], centre(square, self.state.names)

        def frame(time: float) -> None:
            item.setX(home.x() + 9 * math.sin(3 * math.tau * time) * (1 - time))

        self._animate(frame, SHAKE_MILLISECONDS)

    def demonstrate(self, move: Move | None) -> None:
        if move:
            path = [centre(square, self.state.names) for square in move.path]
            still = self.reduced_motion or not self.hop_milliseconds
            self.demonstration.play(self.state.pieces[move.origin], path, self.theme, still=still)
        else:
            self.demonstration.stop()

    def carry(self, point: QPointF) -> None:
        """The held piece follows the pointer."""
        if self.animating:
            self.settle()
        if square := self.state.held:
            self._carried = square
            self.pieces[square].setPos(point)
            self.pieces[square].setZValue(CARRIED)

    def let_go(self, then: Callable[[], None]) -> None:
        """End a drag. If `then` does not move the piece, it slides home."""
        square, self._carried = self._carried, None
        item = self.pieces.get(square or 0)
        dropped_at = item.pos() if item else ORIGIN
        then()
        if item and square and not self._moves:
            self.settle()
            if self.pieces.get(square) is item and not self.reduced_motion:
                way = centre(square, self.state.names) - dropped_at
                self._animate(
                    lambda time: item.setPos(dropped_at + way * time), SETTLE_MILLISECONDS
                )

    def _skip_to(self, state: BoardState) -> None:
        self._stop()
        self._moves.clear()
        self._draw(state)

    def _topping_of(self, piece: Piece, state: BoardState) -> str:
        return self.topping if piece.side is state.names.bottom else ""

    def _draw(self, state: BoardState) -> None:
        for square, item in list(self.pieces.items()):
            topping = self._topping_of(item.piece, state)
            if state.pieces.get(square) != item.piece or item.topping != topping:
                self.removeItem(self.pieces.pop(square))
        crowned = self.icing.square
        if crowned not in self.pieces or crowned == state.held or state.names != self.drawn.names:
            self.icing.stop()
        if self._carried != state.held:
            self._carried = None
        for square, piece in state.pieces.items():
            if square not in self.pieces:
                self.pieces[square] = PieceItem(
                    piece, self.theme, PIECES, self._topping_of(piece, state)
                )
                self.addItem(self.pieces[square])
            item, held = self.pieces[square], square == state.held
            item.setOpacity(FADED if square in state.jumped else 1)
            item.setScale(HELD_SCALE if held else 1)
            if square != self._carried:
                item.setPos(centre(square, state.names))
                item.setZValue(HELD if held else PIECES)
        self._draw_marks(state)

    def _draw_marks(self, state: BoardState) -> None:
        self.drawn = state
        for layer in self._marks:
            layer.update()

    def _begin_move(self) -> None:
        motion, _ = self._moves[0]
        if self.animating:  # A shake or a slide home would leave its piece astray.
            self._stop()
            self._draw(self.drawn)
        if motion.origin not in self.pieces:
            self.settle()
            return
        self._draw_marks(
            replace(
                self.drawn,
                movable=frozenset(),
                held=None,
                landings={},
                arrows=(),
                dangers=(),
                pointed=(),
            )
        )
        self._hop = 0
        item, end = self.pieces[motion.origin], centre(motion.destination, self.drawn.names)
        if motion.captured[1:] and (end - item.pos()).manhattanLength() < CELL * 1.5:
            item.setPos(centre(motion.origin, self.drawn.names))  # Show the way that it takes.
        self._begin_hop()

    def _begin_hop(self) -> None:
        motion, state = self._moves[0]
        item = self.pieces[motion.origin]
        start, end = item.pos(), centre(motion.path[self._hop + 1], state.names)
        prey = self.pieces.get(motion.captured[self._hop]) if motion.captured else None
        dropped = (end - start).manhattanLength() < CELL * 1.2
        lift = CELL * (0 if dropped else 0.3 if prey else 0.05)
        item.setZValue(CARRIED)

        def frame(time: float) -> None:
            item.setPos(start + (end - start) * time - QPointF(0, lift * math.sin(math.pi * time)))
            if prey:
                prey.setOpacity(1 - (1 - FADED) * time)

        self._animate(frame, SETTLE_MILLISECONDS // 2 if dropped else self.hop_milliseconds)

    def _animate(self, frame: Callable[[float], None], milliseconds: int) -> None:
        self._stop()
        self._animation.setDuration(milliseconds)
        self._animation.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._animation.setCurrentTime(0)
        self._frame = frame
        frame(0)
        self._animation.start()

    def _stop(self) -> None:
        self._frame = None
        self._animation.stop()

    def _advance(self, time: float) -> None:
        if self._frame:
            self._frame(time)

    def _animation_finished(self) -> None:
        finished, self._frame = self._frame, None
        if not (finished and self._moves):
            return
        motion, state = self._moves[0]
        self._hop += 1
        last_hop = self._hop == len(motion.path) - 1
        self.landed.emit(_cue(motion, last_hop))
        if not last_hop:
            self._begin_hop()
            return
        self._moves.popleft()
        for square, item in self.pieces.items():
            if square not in state.pieces and square != motion.origin and not state.imagined:
                self.taken.emit(item.piece, item.pos())
        self._draw(state)
        if motion.crowns and (king := self.pieces.get(motion.destination)):
            self.icing.play(king.piece, motion.destination, king.pos(), self.theme, king.topping)
        if self._moves:
            self._begin_move()


def _cue(motion: Move, last_hop: bool) -> Cue:
    if motion.crowns and last_hop:
        return Cue.CROWN
    return Cue.JUMP if motion.captured else Cue.STEP
