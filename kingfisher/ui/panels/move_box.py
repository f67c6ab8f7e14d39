"""The box for typed moves."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QHBoxLayout

from kingfisher.i18n import tr
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Card, label_for

LONGEST_RUN = 4000  # characters: a whole game may be typed in a study


class MoveBox(Card):
    focus_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.field = LineEdit()
        self.field.setMaxLength(LONGEST_RUN)
        row = QHBoxLayout()
        row.addWidget(label_for(tr("&Move:"), self.field))
        row.addWidget(self.field, 1)
        self.column.addLayout(row)
        self.column.setContentsMargins(12, 6, 8, 6)
        self.field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.focus_changed.emit()
        return False
