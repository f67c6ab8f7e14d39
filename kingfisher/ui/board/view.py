"""The board as a widget: it scales the scene, and turns the mouse into presses of squares."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.play.board_state import BoardState
from kingfisher.rules import Move
from kingfisher.ui.accessibility import GroupRole
from kingfisher.ui.board.layout import centre, square_rect, square_under
from kingfisher.ui.board.scene import BoardScene
from kingfisher.ui.board.square_buttons import Squares


class BoardView(QGraphicsView, GroupRole):
    pressed = Signal(int)
    cancelled = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.board_scene = BoardScene(self)
        self.setScene(self.board_scene)
        self.setAccessibleName(tr("Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setMinimumSize(280, 280)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.squares = Squares(self.viewport())
        self.squares.pressed.connect(self.pressed)
        self.squares.cancelled.connect(self.cancelled)
        self.squares.focus_changed.connect(self._place_focus_ring)
        self._grabbed_at: QPoint | None = None
        self._was_held = False
        self._dragging = False

    def sizeHint(self) -> QSize:
        return QSize(640, 640)

    def show_state(self, state: BoardState, narrator: Narrator, motion: Move | None = None) -> None:
        turned = state.names.bottom is not self.board_scene.state.names.bottom
        self.board_scene.show_state(state, motion)
        self.squares.show_state(state.real or state, narrator)
        if turned:
            self._place_squares()

    def point_of(self, square: int) -> QPoint:
        return self.mapFromScene(centre(square, self.board_scene.state.names))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
        self._place_squares()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self._end_drag(None)
            return
        square = self._square_at(event)
        if square is None:
            self.squares.focus()
            return
        self.squares.go_to(square, by_keyboard=False)
        # Pressing the held piece may start a drag, so it is put down only on release.
        self._was_held = square == self.board_scene.state.held
        if not self._was_held:
            self.pressed.emit(square)
        self._grabbed_at = (
            event.position().toPoint() if square == self.board_scene.state.held else None
        )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, state = event.position().toPoint(), self.board_scene.state
        if self._grabbed_at is not None:
            distance = (point - self._grabbed_at).manhattanLength()
            self._dragging |= distance >= QApplication.startDragDistance()
        if self._dragging:
            self.board_scene.carry(self.mapToScene(point))
            cursor = Qt.CursorShape.ClosedHandCursor
        elif (square := self._square_at(event)) in state.landings:
            cursor = Qt.CursorShape.PointingHandCursor
        elif square and square in {*state.movable, state.held}:
            cursor = Qt.CursorShape.OpenHandCursor
        else:
            cursor = Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(cursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._grabbed_at is None:
            return
        held = self.board_scene.state.held
        if held and self._was_held and not self._dragging:
            self.pressed.emit(held)
        self._end_drag(self._square_at(event))

    def _end_drag(self, square: int | None) -> None:
        dragged, self._dragging, self._grabbed_at = self._dragging, False, None
        if dragged:
            self.viewport().unsetCursor()
            self.board_scene.let_go(lambda: self._drop_on(square))

    def _drop_on(self, square: int | None) -> None:
        state = self.board_scene.state
        if square and square in state.landings:
            self.squares.go_to(square, by_keyboard=False)
            self.pressed.emit(square)
        elif square != state.held and not state.jumped:
            self.cancelled.emit()

    def _square_at(self, event: QMouseEvent) -> int | None:
        return square_under(
            self.mapToScene(event.position().toPoint()), self.board_scene.state.names
        )

    def _place_squares(self) -> None:
        for square, button in self.squares.buttons.items():
            rect = square_rect(square, self.board_scene.state.names)
            button.setGeometry(self.mapFromScene(rect).boundingRect())
        self._place_focus_ring()

    def _place_focus_ring(self) -> None:
        ring = self.board_scene.focus_ring
        ring.setPos(centre(self.squares.current, self.board_scene.state.names))
        ring.setVisible(self.squares.has_focus and self.squares.keyboard_in_use)
