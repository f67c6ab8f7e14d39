"""The cookies that one side has taken."""

from PySide6.QtCore import QRectF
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


class _Plate(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.contents: tuple[Side, int, Theme] = (Side.BLACK, 0, CANAL_LIGHT)
        self.setFixedHeight(HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        side, count, theme = self.contents
        spacing = (self.width() - HEIGHT - 4) / (MOST_PIECES - 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_with(painter, NO_PEN, QColor(theme.dark_square))
            painter.drawRoundedRect(QRectF(self.rect()), HEIGHT / 2, HEIGHT / 2)
            painter.setBrush(faint(theme.mark, 0.3))
            for place in range(count, MOST_PIECES):
                painter.drawEllipse(QRectF(place * spacing + HEIGHT / 2, HEIGHT / 2 - 2, 4, 4))
            cookie = piece_pixmap(Piece(side), theme, HEIGHT, self.devicePixelRatioF())
            for place in range(count):
                painter.drawPixmap(round(2 + place * spacing), 0, cookie)


class Tray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.caption = label(look="quiet")
        self._plate = _Plate()
        stack(self, self.caption, self._plate).setSpacing(3)

    def show_taken(self, taker: str, side: Side, count: int, theme: Theme) -> None:
        self.caption.setText(tr("{player} took {count}").format(player=taker, count=count))
        if self._plate.contents != (side, count, theme):
            self._plate.contents = (side, count, theme)
            self._plate.update()
