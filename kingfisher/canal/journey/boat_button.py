"""The player's boat, afloat at home with all that it has earned."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from kingfisher.canal.journey.prizes import Prizes, stars_won
from kingfisher.i18n import tr
from kingfisher.ui.board.stars import draw_star
from kingfisher.ui.boat import BOAT_ASPECT, draw_boat
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, paint_with, pen
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button


class BoatButton(Button):
    def __init__(self, stage: Stage, prizes: Prizes, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self._stage, self._prizes = stage, prizes
        self.setAccessibleName(tr("My Boat"))
        self.setToolTip(self.accessibleName())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        prizes.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(216, 90)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, room = self._stage.theme, QRectF(self.rect()).adjusted(3, 3, -3, -3)
        boat = QRectF(
            QPointF(),
            QSizeF(BOAT_ASPECT, 1).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        boat.moveCenter(room.center())
        boat.moveBottom(room.bottom())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if theme.night and not theme.scenery:  # Its dark hull would be lost.
                paint_with(painter, NO_PEN, QColor(theme.text))
                painter.drawRoundedRect(boat, 18, 18)
            draw_boat(painter, boat, self._prizes.worn)
            self._paint_stars(painter, boat)
            if self.hasFocus():
                paint_with(painter, pen(theme.call, 4), NO_BRUSH)
                painter.drawRoundedRect(boat, 18, 18)

    def _paint_stars(self, painter: QPainter, boat: QRectF) -> None:
        theme, font, height = self._stage.theme, QFont(), max(boat.height() / 5, 24)
        font.setPixelSize(int(0.62 * height))
        font.setBold(True)
        plate = QRectF(0, 0, 2.6 * height, height)
        plate.moveCenter(QPointF(boat.center().x(), boat.bottom() - 0.55 * height))
        paint_with(painter, pen(theme.outline, 1), QColor(theme.card))
        painter.drawRoundedRect(plate, height / 2, height / 2)
        draw_star(painter, plate.topLeft() + QPointF(0.6, 0.53) * height, 0.42 * height, theme)
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        digits = plate.adjusted(0.8 * height, 0, 0, 0)
        painter.drawText(digits, Qt.AlignmentFlag.AlignCenter, str(self._prizes.stars))

    def _refresh(self) -> None:
        self.setAccessibleDescription(stars_won(self._prizes.stars))
        self.update()
