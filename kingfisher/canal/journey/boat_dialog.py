"""My Boat: every prize, to put on or take off, and what the next one takes."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QToolButton, QWidget

from kingfisher.canal.game.canal_strip import draw_canal_strip
from kingfisher.canal.journey.prizes import PRIZES, Prizes, prize_words, stars_won
from kingfisher.canal.pictures import arrange
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.rules import Piece, Side
from kingfisher.ui.board.cookies import piece_pixmap
from kingfisher.ui.boat import BOAT_ASPECT, TOPPINGS, draw_boat, topping_among
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.drawing import picture
from kingfisher.ui.speech.read_aloud import read_in
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import CANAL_LIGHT
from kingfisher.ui.widgets import Heading, Scroller, page

PICTURE_SIZE = 56


def prize_picture(prize: str, size: int) -> QPixmap:
    """With pixels to spare for a dense screen."""
    if prize in TOPPINGS:
        return piece_pixmap(Piece(Side.BLACK), CANAL_LIGHT, size, 2, prize)
    sheet, pixmap = picture("prizes"), QPixmap(2 * size, 2 * size)
    pixmap.setDevicePixelRatio(2)
    pixmap.fill(Qt.GlobalColor.transparent)
    shape = sheet.boundsOnElement(prize).size()
    # A long, thin one is shown by its middle.
    scale = size / min(max(shape.width(), shape.height()), max(2 * shape.height(), 70))
    area = QRectF(QPointF(), shape * scale)
    area.moveCenter(QPointF(size, size) / 2)
    with QPainter(pixmap) as painter:
        sheet.render(painter, prize, area)
    return pixmap


class _Preview(QLabel):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.setMinimumHeight(110)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, prizes = QRectF(self.rect()), self._stage.prizes
        length = min(0.74 * area.width(), 0.94 * BOAT_ASPECT * area.height())
        boat = QRectF(QPointF(), QSizeF(length, length / BOAT_ASPECT))
        boat.moveBottomLeft(area.bottomLeft() + QPointF(10, 0))
        size, density = int(0.2 * length), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_canal_strip(painter, area, CANAL_LIGHT)
            draw_boat(painter, boat, prizes)
            for row, side in enumerate(Side):
                cookie = piece_pixmap(
                    Piece(side), CANAL_LIGHT, size, density, topping_among(prizes)
                )
                corner = QPointF((boat.right() + area.right() - size) / 2, 4 + 0.85 * row * size)
                painter.drawPixmap(corner, cookie)


class BoatDialog(Dialog):
    size_in_lines = QSize(44, 32)

    def __init__(self, stage: Stage, prizes: Prizes) -> None:
        super().__init__(stage, tr("My Boat"))
        self._prizes, self._preview, self._grid = prizes, _Preview(stage), QGridLayout()
        self.heading = Heading(sentences(stars_won(prizes.stars), self._outlook()), 1.2)
        self.choices = {prize: self._button(prize) for prize in PRIZES}
        column = page(contents := QWidget(), self._preview, self.heading)
        column.setStretch(0, 1)
        column.addLayout(self._grid)
        self._arrange()
        self.column.addWidget(Scroller(contents))
        self.finish(art="do-take-back").setAccessibleDescription(self.heading.text())
        prizes.changed.connect(self._refresh)
        self._refresh()
        read_in(self, self.heading.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        arrange(self._grid, list(self.choices.values()), self.width() - 60, (5, 4, 3, 2))

    def _outlook(self) -> str:
        stars = self._prizes.stars
        if not (wanted := next((cost - stars for cost in PRIZES.values() if cost > stars), 0)):
            return tr("You have earned everything!")
        forms = tr(
            "Win one more for something new.|Win {count} more for something new.", "", wanted
        )
        return forms.format(count=wanted)

    def _button(self, prize: str) -> QToolButton:
        earned, button = prize in self._prizes.earned, QToolButton()
        button.setCheckable(True)
        button.setText(prize_words(prize)[0] if earned else f"★ {PRIZES[prize]}")
        button.setAccessibleName(prize_words(prize)[0])
        button.setIcon(prize_picture(prize, PICTURE_SIZE))
        button.setIconSize(QSize(PICTURE_SIZE, PICTURE_SIZE))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        button.setEnabled(earned)
        button.clicked.connect(partial(self._toggle, prize))
        return button

    def _toggle(self, prize: str, _checked: bool = False) -> None:
        self._prizes.toggle(prize)

    def _refresh(self) -> None:
        for prize, button in self.choices.items():
            button.setChecked(prize in self._prizes.worn)
        self._preview.update()
