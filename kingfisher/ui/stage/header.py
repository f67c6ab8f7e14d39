"""Otis's portrait, what is being played, whose turn it is, and the message line."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from kingfisher.ui.drawing import picture
from kingfisher.ui.stage.bubble import Bubble
from kingfisher.ui.stage.mode import Caption, Host
from kingfisher.ui.stage.otis_faces import Face, draw_otis, portrait_name
from kingfisher.ui.widgets import Card, Heading, LargeText, label

MESSAGE_LINES = 3
# The column is fullest at the end of a game: so many pixels of pictures and margins, and of text.
FULLEST_PICTURES, FULLEST_LINES = 390, 15


class Room(Enum):
    """How much height the cards have."""

    CRAMPED = auto()
    SNUG = auto()
    AMPLE = auto()


class Portrait(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.pose(None, thinking=False)

    def pose(self, face: Face | None, *, thinking: bool, host: Host | None = None) -> None:
        self.face, self.thinking, self.host = face, thinking, host
        self.setAccessibleName(host.name if host else portrait_name(face, thinking))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.host:
                draw_otis(painter, QRectF(self.rect()), self.face, self.thinking)
                return
            picture(self.host.portrait).render(painter, QRectF(self.rect()))
            if self.thinking:
                picture("otis-thought").render(painter, QRectF(self.rect()))


class Header(Card):
    fitted = Signal(object)  # the Room that the column has

    def __init__(self, *, with_otis: bool) -> None:
        super().__init__()
        self._with_otis, self.portrait = with_otis, Portrait()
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
        words.addSpacing(2)
        words.addWidget(self.bubble)
        words.addStretch()
        top = QHBoxLayout()
        top.setSpacing(12)
        top.addWidget(self.portrait)
        top.addLayout(words, 1)
        self._banner: QWidget | None = None
        self._settled, self._kept_lines = False, MESSAGE_LINES
        self.column.addLayout(top)
        if not with_otis:
            self.portrait.hide()
        self.column.addWidget(self.status)
        self.column.addWidget(self.message)

    def show_caption(self, caption: Caption, *, urgent: bool) -> None:
        self._show_banner(caption.banner)
        self._settled = caption.settled
        self._keep_room()
        self.portrait.pose(caption.face, thinking=caption.thinking, host=caption.host)
        self.bubble.say(caption.remark)
        self.title.setText(caption.title)
        self.detail.setText(caption.detail)
        self.detail.setVisible(bool(caption.detail))
        self.status.setText(caption.status)
        self.status.setVisible(bool(caption.status))
        if self.status.property("urgent") != urgent:
            self.status.setProperty("urgent", urgent)
            self.status.style().polish(self.status)

    def show_message(self, text: str) -> None:
        self.message.setText(text)
        self._keep_room()

    def fit(self, height: int, *, shares: bool) -> None:
        """To a column of that `height`. It `shares` it with a panel that wants all there is."""
        line = self.fontMetrics().height()
        room = Room.SNUG if height > 20 * line else Room.CRAMPED
        if not shares and height > FULLEST_PICTURES + FULLEST_LINES * line:
            room = Room.AMPLE
        self._kept_lines = 1 if room is Room.CRAMPED else MESSAGE_LINES
        size = {Room.CRAMPED: 44, Room.SNUG: 64, Room.AMPLE: 92}[room]
        self.portrait.setFixedSize(size, size)
        self.message.set_scale(1.2 if room is Room.AMPLE else 1)
        self._keep_room()
        self.fitted.emit(room)

    def fit_few(self) -> None:
        """Under the board, which is the larger for each line that is not kept."""
        self._kept_lines = 2
        self.message.set_scale(1)
        self._keep_room()

    def _keep_room(self) -> None:
        """For a long message, so that the cards below do not jump about."""
        lines = 0 if self._settled else self._kept_lines
        self.message.setMinimumHeight(lines * self.message.fontMetrics().lineSpacing())
        self.message.setVisible(bool(lines or self.message.text()))

    def _show_banner(self, banner: QWidget | None) -> None:
        if banner is self._banner:
            return
        if self._banner:
            self.column.removeWidget(self._banner)
            self._banner.hide()
        self._banner = banner
        if banner:
            self.column.insertWidget(0, banner)
            banner.show()
        self.portrait.setVisible(self._with_otis and not banner)
        self.title.setVisible(not banner)
        ways = Qt.AlignmentFlag
        self.detail.setAlignment(ways.AlignHCenter if banner else ways.AlignLeading)
