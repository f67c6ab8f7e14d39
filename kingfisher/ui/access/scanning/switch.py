"""The one switch: Space, Enter, a click or a touch."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QPointerEvent
from PySide6.QtWidgets import QWidget

BOUNCE_SECONDS = 0.3  # A second press so soon is a tremor, or a double click.

_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Type = QEvent.Type
_DOWN = (_Type.KeyPress, _Type.MouseButtonPress, _Type.TouchBegin)
_AFTER = (
    *(_Type.KeyRelease, _Type.MouseButtonRelease, _Type.MouseButtonDblClick),
    *(_Type.TouchUpdate, _Type.TouchEnd),
)


class Switch(QObject):
    """Takes its presses from whole windows, before any widget sees them."""

    pressed = Signal()

    def __init__(self, parent: QObject, claims: Callable[[QInputEvent], bool]) -> None:
        super().__init__(parent)
        self._claims, self._down, self._pressed_at = claims, False, 0.0

    def listen_to(self, window: QWidget) -> None:
        if handle := window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent | QPointerEvent):
            return False
        if isinstance(event, QKeyEvent) and (event.key() not in _KEYS):
            return False
        if event.type() not in _DOWN:
            return self._down and event.type() in _AFTER
        self._down = self._claims(event)
        held = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if self._down and not held and monotonic() - self._pressed_at >= BOUNCE_SECONDS:
            self._pressed_at = monotonic()
            self.pressed.emit()
        return self._down
