"""Word of a damaged file or a full disk, which stays until it is dismissed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from kingfisher.i18n import tr
from kingfisher.ui.widgets import Button, Card, label


class _Offer(NamedTuple):
    text: str
    button: str
    accept: Callable[[], object]


class Notice(Card):
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__(look="notice")
        self.text = label()
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._dismiss_button = Button(tr("&Dismiss"), self._dismiss)
        self._offer_button = Button("", lambda: self._offers[-1].accept())
        self._texts: list[str] = []
        self._offers: list[_Offer] = []
        self._row, self._buttons = QHBoxLayout(), QHBoxLayout()
        self._buttons.addWidget(self._offer_button)
        self._buttons.addWidget(self._dismiss_button)
        self._row.addWidget(self.text, 1)
        self._row.addLayout(self._buttons)
        self.column.addLayout(self._row)
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The buttons go under the text, and then under each other, as the room runs out."""
        line, ways = self.fontMetrics().height(), QHBoxLayout.Direction
        buttons = [each for each in self.findChildren(Button) if not each.isHidden()]
        left = (self.parentWidget() or self).width()
        left -= sum(each.sizeHint().width() for each in buttons)
        self._row.setDirection(ways.LeftToRight if left > 12 * line else ways.TopToBottom)
        self._buttons.setDirection(ways.LeftToRight if left > 2 * line else ways.TopToBottom)

    def add(self, text: str) -> None:
        if text not in self._texts:
            self._texts.append(text)
        self._show()

    def offer(self, text: str, button: str, accept: Callable[[], object]) -> None:
        """Word with a button of its own. It covers any earlier offer until it goes."""
        self._offers.append(_Offer(text, button, accept))
        self._show()

    def withdraw(self, accept: Callable[[], object]) -> None:
        self._offers = [offer for offer in self._offers if offer.accept != accept]
        self._show()

    def _show(self) -> None:
        text = "\n".join([*self._texts, *(offer.text for offer in self._offers[-1:])])
        self.text.setText(text)
        self._dismiss_button.setAccessibleDescription(text)
        for offer in self._offers[-1:]:
            self._offer_button.setText(offer.button)
            self._offer_button.setAccessibleDescription(offer.text)
        self._offer_button.setVisible(bool(self._offers))
        self._arrange()
        self.setVisible(bool(text))

    def _dismiss(self) -> None:
        self.dismissed.emit()
        del self._texts[:], self._offers[-1:]
        self._show()
