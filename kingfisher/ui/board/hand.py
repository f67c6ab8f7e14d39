"""The mouse or a finger on the board: what a press, a drag and a drop were meant to do."""

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QTouchEvent
from PySide6.QtWidgets import QApplication, QGraphicsView

from kingfisher.ui.board.layout import CELL, PLAYING_AREA, centre, square_under
from kingfisher.ui.board.scene import BoardScene
from kingfisher.ui.board.square_buttons import Squares

REACH = 0.95 * CELL  # from a landing's middle: nearly to the middle of the light squares around it
CLEARLY_NEARER = 0.1 * CELL


class Hand(QObject):
    pressed = Signal(int)
    dropped = Signal(int)
    strayed = Signal()  # onto a light square
    cancelled = Signal()

    def __init__(self, view: QGraphicsView, scene: BoardScene, squares: Squares) -> None:
        super().__init__(view)
        self._view, self._scene, self._squares = view, scene, squares
        self._grabbed_at: QPoint | None = None
        self._puts_down = self._dragging = False
        self._last_pressed: int | None = None
        self._landed = False
        self._finger: int | None = None
        self._touched_at = 0

    def press(self, point: QPoint, *, again: bool = False) -> None:
        """`again` is the second half of a double click, which never undoes the first."""
        state, square = self._scene.state, self._square_at(point) or self._landing_near(point)
        again, self._last_pressed = again and square == self._last_pressed, square
        if square is None:
            self._squares.focus()
            if self._on_the_board(point):
                self.strayed.emit()
            return
        self._squares.go_to(square, by_keyboard=False)
        # Pressing the held piece may start a drag, so it is put down only on release.
        self._puts_down = square == state.held and not again
        if square != state.held and not (again and self._landed):
            self._landed = square in state.stops
            self.pressed.emit(square)
        self._grabbed_at = point if square == self._scene.state.held else None

    def move(self, point: QPoint) -> None:
        state = self._scene.state
        if self._grabbed_at is not None:
            distance = (point - self._grabbed_at).manhattanLength()
            self._dragging |= distance >= QApplication.startDragDistance()
        if self._dragging:
            self._scene.carry(self._view.mapToScene(point))
            cursor = Qt.CursorShape.ClosedHandCursor
        elif (square := self._square_at(point)) in state.landings:
            cursor = Qt.CursorShape.PointingHandCursor
        elif square and square in {*state.movable, state.held}:
            cursor = Qt.CursorShape.OpenHandCursor
        else:
            cursor = Qt.CursorShape.ArrowCursor
        self._view.viewport().setCursor(cursor)

    def release(self, point: QPoint) -> None:
        held = self._scene.state.held
        if held and self._grabbed_at is not None and self._puts_down and not self._dragging:
            self.pressed.emit(held)
        self._end_drag(point)

    def give_up(self) -> None:
        self._end_drag(None)

    def touch(self, event: QTouchEvent) -> bool:
        """Follow the finger that holds a piece, so that others may rest on the screen."""
        if event.type() == QEvent.Type.TouchCancel:
            self.give_up()
            return True
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        for finger in event.points():
            point = finger.position().toPoint()
            if finger.state() == QEventPoint.State.Pressed and self._grabbed_at is None:
                soon = event.timestamp() - self._touched_at < QApplication.doubleClickInterval()
                self._finger, self._touched_at = finger.id(), event.timestamp()
                self.press(point, again=soon)
            elif finger.id() == self._finger:
                self.move(point)
                if finger.state() == QEventPoint.State.Released:
                    self.release(point)
        return True

    def _end_drag(self, point: QPoint | None) -> None:
        dragged, self._dragging, self._grabbed_at = self._dragging, False, None
        if dragged:
            self._view.viewport().unsetCursor()
            self._scene.let_go(lambda: self._drop_at(point))

    def _drop_at(self, point: QPoint | None) -> None:
        state = self._scene.state
        square = None if point is None else self._landing_near(point) or self._square_at(point)
        if state.held in (None, square):
            return
        if square:
            if square in state.stops:
                self._squares.go_to(square, by_keyboard=False)
            self.dropped.emit(square)
        elif point is not None and self._on_the_board(point):
            self.strayed.emit()
        elif not state.jumped:
            self.cancelled.emit()

    def _landing_near(self, point: QPoint) -> int | None:
        """The one that was clearly meant, rather than another or the square that the piece left."""
        state, spot = self._scene.state, self._view.mapToScene(point)
        if not (state.held and state.stops):
            return None
        (least, nearest), (next_least, _), *_ = sorted(
            (QLineF(spot, centre(square, state.names)).length(), square)
            for square in {*state.stops, state.held}
        )
        meant = least <= REACH and next_least - least >= CLEARLY_NEARER
        return nearest if meant and nearest != state.held else None

    def _square_at(self, point: QPoint) -> int | None:
        return square_under(self._view.mapToScene(point), self._scene.state.names)

    def _on_the_board(self, point: QPoint) -> bool:
        return PLAYING_AREA.contains(self._view.mapToScene(point))
