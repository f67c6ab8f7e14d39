"""Otis's portrait, what is being played, whose turn it is, and the message line."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout

from kingfisher.coach.reactions import Face
from kingfisher.ui.modes.mode import Caption
from kingfisher.ui.otis_faces import draw_otis, portrait_name
from kingfisher.ui.panels.bubble import Bubble
from kingfisher.ui.widgets import Card, Heading, LargeText, label

MESSAGE_LINES = 3


class Portrait(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.pose(None, thinking=False)

    def pose(self, face: Face | None, *, thinking: bool) -> None:
        self.face, self.thinking = face, thinking
        self.setAccessibleName(portrait_name(face, thinking))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_otis(painter, QRectF(self.rect()), self.face, self.thinking)


class Header(Card):
    fitted = Signal(bool)  # whether there is room to spare

    def __init__(self) -> None:
        super().__init__()
        self.portrait = Portrait()
        self.title = Heading(scale=1.35)
        self.detail = label(look="quiet")
        self.bubble = Bubble()
        self.status = label(look="pill")
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message = LargeText()
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(self.title)
        words.addWidget(self.detail)
        words.addWidget(self.bubble)
        words.addStretch()
        top = QHBoxLayout()
        top.setSpacing(12)
        top.addWidget(self.portrait)
        top.addLayout(words, 1)
        self.column.addLayout(top)
        self.column.addWidget(self.status)
        self.column.addWidget(self.message)

    def show_caption(self, caption: Caption, *, urgent: bool) -> None:
        self.portrait.pose(caption.face, thinking=caption.thinking)
        self.bubble.say(caption.remark)
        self.title.setText(caption.title)
        self.detail.setText(caption.detail)
        self.status.setText(caption.status)
        self.status.setVisible(bool(caption.status))
        if self.status.property("urgent") != urgent:
            self.status.setProperty("urgent", urgent)
            self.status.style().polish(self.status)

    def fit(self, roomy: bool) -> None:
        size = 92 if roomy else 56
        self.portrait.setFixedSize(size, size)
        self.message.set_scale(1.2 if roomy else 1)
        # Room is kept for a long message, so that the cards below do not jump about.
        self.message.setMinimumHeight(MESSAGE_LINES * self.message.fontMetrics().lineSpacing())
        self.fitted.emit(roomy)
