"""Beside a game with a friend: their question, the phrases, and how the last act is getting on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QWidget

from kingfisher.canal.friends.acts import Phrase
from kingfisher.canal.friends.words import phrase_text
from kingfisher.i18n import tr
from kingfisher.ui.drawing import icon
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, Heading, label

PICTURE_SIZE = 28


def _row(*parts: QWidget) -> QWidget:
    (row := QWidget()).setProperty("look", "clear")
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        layout.addWidget(part)
    return row


class QuestionCard(Card):
    def __init__(self, answer: Callable[[bool], object]) -> None:
        self.text = Heading()
        self.yes = Button(tr("&Yes"), partial(answer, True), "primary", art="do-go-on")
        self.no = Button(tr("N&o"), partial(answer, False), art="do-skip")
        self._buttons = FlowOfButtons(self.yes, self.no)
        super().__init__(self.text, self._buttons)

    def show_text(self, text: str, *, to_answer: bool) -> None:
        self.text.setText(text)
        for button in (self.yes, self.no):
            button.setAccessibleDescription(text)
        self._buttons.setVisible(to_answer)
        self.setVisible(bool(text))


class FriendCard(Card):
    def __init__(
        self,
        say: Callable[[Phrase], object],
        copy: Callable[[], object],
        paste: Callable[[], object],
    ) -> None:
        self.delivery, self._heard, self._picture = label(), Heading(), label()
        self.phrases = {phrase: Button("", partial(say, phrase)) for phrase in Phrase}
        phrases = _row(*self.phrases.values())
        for phrase, button in self.phrases.items():
            button.setProperty("pictured", True)
            button.setMinimumWidth(PICTURE_SIZE + 6)
            button.set_picture(f"say-{phrase}", PICTURE_SIZE)
            button.setAccessibleName(tr("Say: {words}").format(words=phrase_text(phrase)))
            button.setToolTip(phrase_text(phrase))
        self._said = _row(self._picture, self._heard)
        self._picture.setFixedWidth(PICTURE_SIZE * 3 // 2)
        post = FlowOfButtons(Button(tr("&Copy Letter"), copy), Button(tr("Pas&te Letter"), paste))
        super().__init__(self._said, phrases, self.delivery, post)

    def show_phrase(self, phrase: Phrase | None, text: str) -> None:
        self._said.setVisible(phrase is not None)
        self._heard.setText(text)
        if phrase:
            self._picture.setPixmap(icon(f"say-{phrase}").pixmap(PICTURE_SIZE * 3 // 2))
