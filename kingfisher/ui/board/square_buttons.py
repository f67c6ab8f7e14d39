"""The board for the keyboard and for screen readers, to which scene items are invisible.

Thirty-two unpainted buttons lie over the dark squares. Virtual children would be neater, but
their actions and their clean-up both crash PySide.
"""

import sys

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingfisher.narration.narrator import Narrator
from kingfisher.play.board_state import BoardState
from kingfisher.rules.geometry import SQUARES
from kingfisher.ui.speech.roles import QuietButton

_ARROWS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_PRESSES = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class SquareButton(QuietButton):
    def __init__(self, square: int, squares: "Squares", parent: QWidget) -> None:
        super().__init__(parent)
        self.square = square
        self._squares = squares
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.clicked.connect(self._press)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene draws the square."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self._squares.step(*_ARROWS[key])
        elif key in _PRESSES:
            if not event.isAutoRepeat():
                self._press()
        elif key == Qt.Key.Key_Escape:
            self._squares.escaped.emit()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._squares.keyboard_in_use = True
        self._squares.make_current(self.square)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # A moment later, or the screen reader would take it for news of the focused square.
        self._squares.rename_soon.start()
        self._squares.focus_changed.emit()

    def _press(self) -> None:
        self._squares.go_to(self.square)
        self._squares.pressed.emit(self.square)


class Squares(QObject):
    """The buttons together: which has the focus, and the ways from one to another."""

    pressed = Signal(int)
    reached = Signal(int)  # by the keyboard
    escaped = Signal()
    edge_reached = Signal()
    focus_changed = Signal()

    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self.area = viewport
        self.buttons = {square: SquareButton(square, self, viewport) for square in SQUARES}
        self.current = SQUARES[0]
        self.keyboard_in_use = False
        self._state = BoardState()
        self._narrator = Narrator()
        self.rename_soon = QTimer(self, singleShot=True)
        self.rename_soon.timeout.connect(self.rename)

    @property
    def has_focus(self) -> bool:
        return self.buttons[self.current].hasFocus()

    def show_state(self, state: BoardState, narrator: Narrator) -> None:
        self._state, self._narrator = state, narrator
        self.rename()

    def describe(self, square: int) -> str:
        return self._narrator.say(self._state.seen(square))

    def rename(self) -> None:
        for square, button in self.buttons.items():
            old, new = button.accessibleName(), self.describe(square)
            # NVDA speaks the renaming of the focused square. So while its name is still true,
            # additions such as "can move" wait for the focus to leave.
            waits = button.hasFocus() and new.startswith(f"{old}, ") and "," in old
            if sys.platform == "linux" or not waits:
                button.rename(new)

    def make_current(self, square: int) -> None:
        """Only the current square is a tab stop."""
        self.buttons[self.current].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.buttons[square].setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.current = square
        self.focus_changed.emit()

    def focus(self) -> None:
        self.buttons[self.current].setFocus()

    def go_to(self, square: int, *, by_keyboard: bool = True) -> None:
        self.keyboard_in_use = by_keyboard
        self.make_current(square)
        self.focus()

    def walk_to(self, square: int) -> None:
        self.go_to(square)
        self.reached.emit(square)

    def step(self, rows: int, places: int) -> None:
        """Move as on a grid of eight rows of four, so that Down undoes Up."""
        row, column = self._state.names.cell(self.current)
        self.go_to_place(row + rows, column // 2 + places)

    def go_to_row_end(self, place: int) -> None:
        self.go_to_place(self._state.names.cell(self.current)[0], place)

    def go_to_place(self, row: int, place: int) -> None:
        self._go_to_cell(row, 2 * place + 1 - row % 2)

    def step_diagonally(self, rows: int, columns: int) -> None:
        row, column = self._state.names.cell(self.current)
        self._go_to_cell(row + rows, column + columns)

    def next_choice(self, direction: int) -> int | None:
        """The next of the held piece's landings, or else of the pieces that can move."""
        choices = sorted(self._state.landings or self._state.movable, reverse=direction < 0)
        onward = [square for square in choices if (square - self.current) * direction > 0]
        return next(iter(onward + choices), None)

    def _go_to_cell(self, row: int, column: int) -> None:
        square = self._state.names.square_at(row, column)
        if square and square != self.current:
            self.walk_to(square)
        else:
            self.go_to(self.current)
            self.edge_reached.emit()
