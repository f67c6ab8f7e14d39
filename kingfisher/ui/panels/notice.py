"""Word of a damaged file or a full disk, which stays until it is dismissed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from kingfisher.i18n import tr
from kingfisher.ui.widgets import Button, Card, label


class Notice(Card):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__(style="notice")
        self.text = label()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._dismiss_button = Button(tr("&Dismiss"), self._dismiss)
        row = QHBoxLayout()
        row.addWidget(self.text, 1)
        row.addWidget(self._dismiss_button)
        self.column.addLayout(row)
        self.hide()

    def add(self, text: str) -> None:
        if text not in self.text.text():
            self.text.setText("\n".join(filter(None, (self.text.text(), text))))
        self._dismiss_button.setAccessibleDescription(self.text.text())
        self.show()

    def _dismiss(self) -> None:
        self.dismissed.emit()
        self.text.clear()
        self.hide()
