"""Places to type, which leave the menus their shortcuts."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

Standard = QKeySequence.StandardKey
LONGEST_MOVE = 24  # characters


def _ctrl_key(event: QEvent) -> QKeyEvent | None:
    """The key, if Qt is asking whether a field takes it. One that no menu has comes anyway."""
    if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
        return (
            event
            if event.modifiers() == Qt.KeyboardModifier.ControlModifier
            or event.matches(Standard.Redo)
            else None
        )
    return None


class LineEdit(QLineEdit):
    def __init__(self) -> None:
        super().__init__(maxLength=200)
        self.setAcceptDrops(False)  # A dropped file is the window's to open.

    def event(self, event: QEvent) -> bool:
        if not (key := _ctrl_key(event)):
            return super().event(event)
        key.setAccepted(
            (key.matches(Standard.Copy) and self.hasSelectedText())
            or (key.matches(Standard.Undo) and bool(self.text()))
            or (
                key.matches(Standard.Paste)
                and len(QGuiApplication.clipboard().text()) <= LONGEST_MOVE
            )
        )
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.text():
            self.setCursorPosition(0)  # Or Orca 43 is silent on the first visit.
        super().focusInEvent(event)


class TextBox(QPlainTextEdit):
    """Undo and Redo are the window's, which knows of every edit."""

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self.setAcceptDrops(False)

    def event(self, event: QEvent) -> bool:
        if not (key := _ctrl_key(event)):
            return super().event(event)
        own = (Standard.Paste, Standard.MoveToStartOfDocument, Standard.MoveToEndOfDocument)
        copying = key.matches(Standard.Copy) and self.textCursor().hasSelection()
        key.setAccepted(copying or any(map(key.matches, own)))
        return True
