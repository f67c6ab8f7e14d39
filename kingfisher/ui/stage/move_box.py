"""The box for typed moves."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QHBoxLayout

from kingfisher.i18n import tr
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Card, label_for

LONGEST_RUN = 4000  # characters: a whole game may be typed in a study

# The focus comes back by itself from these.
_INTERRUPTIONS = (
    Qt.FocusReason.ActiveWindowFocusReason,
    Qt.FocusReason.PopupFocusReason,
    Qt.FocusReason.MenuBarFocusReason,
)


class MoveBox(Card):
    """Unless it is kept in view, it is there only while somebody is typing in it."""

    focus_changed = Signal()
    entered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._kept = False
        self.field = LineEdit()
        self.field.setMaxLength(LONGEST_RUN)
        row = QHBoxLayout()
        row.addWidget(label_for(tr("&Move:"), self.field))
        row.addWidget(self.field, 1)
        self.column.addLayout(row)
        self.column.setContentsMargins(12, 6, 8, 6)
        self.field.installEventFilter(self)
        self.field.returnPressed.connect(self._enter)
        self.hide()

    @property
    def in_use(self) -> bool:
        """It has its window's focus, even if a dialog or another window is in front."""
        return self.window().focusWidget() is self.field

    def keep_in_view(self, kept: bool) -> None:
        self._kept = kept
        self.setVisible(kept or self.in_use)

    def take_focus(self) -> None:
        self.show()
        self.field.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            change = cast("QFocusEvent", event)
            if change.lostFocus() and change.reason() not in _INTERRUPTIONS and not self._kept:
                self.hide()
            self.focus_changed.emit()
        return False

    def _enter(self) -> None:
        text = " ".join(self.field.text().split())
        self.field.setText("")
        self.entered.emit(text)
