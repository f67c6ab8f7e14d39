"""The cookies that one side has taken."""

from PySide6.QtCore import QPoint, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from kingfisher.i18n import tr
from kingfisher.rules import Piece, Side
from kingfisher.rules.fen import MOST_PIECES
from kingfisher.ui.board.cookies import piece_pixmap
from kingfisher.ui.drawing import NO_PEN, faint, paint_with
from kingfisher.ui.theme import CANAL_LIGHT, Theme
from kingfisher.ui.widgets import label, stack

HEIGHT = 36
LONGEST_WAIT = 3000  # milliseconds, for a cookie whose move was cut short


class _Plate(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.side, self.count, self.theme = Side.BLACK, 0, CANAL_LIGHT
        self.setFixedHeight(HEIGHT)

    def place(self, number: int) -> QRectF:
        spacing = (self.width() - HEIGHT - 4) / (MOST_PIECES - 1)
        return QRectF(round(2 + number * spacing), 0, HEIGHT, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_with(painter, NO_PEN, QColor(self.theme.dark_square))
            painter.drawRoundedRect(QRectF(self.rect()), HEIGHT / 2, HEIGHT / 2)
            painter.setBrush(faint(self.theme.mark, 0.3))
            for number in range(self.count, MOST_PIECES):
                painter.drawEllipse(self.place(number).center(), 2, 2)
            cookie = piece_pixmap(Piece(self.side), self.theme, HEIGHT, self.devicePixelRatioF())
            for number in range(self.count):
                painter.drawPixmap(self.place(number).topLeft(), cookie)


class Tray(QWidget):
    """Its caption is true at once. A cookie is drawn in it when it has flown there."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = label(look="quiet")
        self.plate, self._taken, self._booked = _Plate(), 0, 0
        self._patience = QTimer(self, singleShot=True, interval=LONGEST_WAIT)
        self._patience.timeout.connect(self._catch_up)
        stack(self, self.caption, self.plate).setSpacing(3)

    def show_taken(self, taker: str, side: Side, count: int, theme: Theme, moving: bool) -> None:
        self.caption.setText(tr("{player} took {count}").format(player=taker, count=count))
        before, self._taken = (self.plate.side, self.plate.theme, self._taken), count
        self.plate.side, self.plate.theme = side, theme
        if moving and count > before[2]:
            self.plate.count = self._booked = before[2]  # A quick player cuts flights short.
            self._patience.start()
        elif before != (side, theme, count):
            self._catch_up()

    def book_place(self, within: QWidget) -> QRectF:
        """For a cookie that is on its way."""
        self._booked = min(self._booked + 1, self._taken)
        return self.plate.place(self._booked - 1).translated(self.plate.mapTo(within, QPoint()))

    def receive(self) -> None:
        self.plate.count = min(self.plate.count + 1, self._taken)
        self.plate.update()

    def _catch_up(self) -> None:
        self.plate.count = self._booked = self._taken
        self.plate.update()
