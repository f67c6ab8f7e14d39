"""One stop on the map: a real button, painted as a badge with its stars and its caption."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from kingfisher.canal.journey.chart import BADGE, CAPTION_DROP
from kingfisher.canal.journey.route import GameStop, LessonStop, Stop, place_of
from kingfisher.canal.journey.words import stop_description, stop_name, stop_title
from kingfisher.learner.lessons import all_lessons
from kingfisher.learner.stars import MOST_STARS
from kingfisher.ui.board.stars import draw_star
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, faint, paint_with, pen, picture, square_around
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Button

HEADROOM = BADGE + 10  # above the badge's middle
_PADDING = QPointF(7, 3)
_MARGIN = 3
_CHAPTERS = ("#0f7a7e", "#2f66b8", "#b8324f", "#3d7a2e")
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class StopButton(Button):
    """It is drawn in the chart's units. The map sets `scale`, and the font for the caption."""

    def __init__(
        self, stop: Stop, stars: int, is_next: bool, theme: Theme, parent: QWidget
    ) -> None:
        super().__init__("", lambda: None)
        self.setParent(parent)
        self.stop, self.stars, self.is_next, self._theme = stop, stars, is_next, theme
        self.scale = 1.0
        self.setAccessibleName(stop_name(stop, stars, is_next=is_next))
        self.setAccessibleDescription(stop_description(stop))
        self.setToolTip(stop_description(stop))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def least_width(self) -> float:
        """Enough for the caption's longest word."""
        words = stop_title(self.stop).split()
        widest = max(map(QFontMetricsF(self._caption_font()).horizontalAdvance, words))
        return widest / self.scale + 2 * (_PADDING.x() + _MARGIN) + 2

    def caption_height(self, width: float) -> float:
        return self._plate(width).height() + _MARGIN

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / self.scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.scale, self.scale)
            painter.translate(width / 2, HEADROOM)
            plate = self._plate(width)
            self._paint_plate(painter, plate)
            self._paint_badge(painter)
            for place in range(MOST_STARS):
                angle = (place - 1) * 0.62
                centre = QPointF(math.sin(angle), math.cos(angle)) * (BADGE + 2)
                draw_star(painter, centre, 9.5, self._theme, won=place < self.stars)
            # Text is drawn unscaled, so that it is hinted as all other text is.
            area = painter.transform().mapRect(plate)
            painter.resetTransform()
            painter.setFont(self._caption_font())
            painter.setPen(QColor(self._theme.on_call if self.is_next else self._theme.text))
            inset = (_PADDING.x() - 1) * self.scale
            painter.drawText(area.adjusted(inset, 0, -inset, 0), _WRAPPED, stop_title(self.stop))

    def _caption_font(self) -> QFont:
        font = self.font()
        font.setBold(self.is_next or isinstance(self.stop, GameStop))
        return font

    def _plate(self, width: float) -> QRectF:
        room = QRectF(0, 0, (width - 2 * (_PADDING.x() + _MARGIN)) * self.scale, 0)
        metrics = QFontMetricsF(self._caption_font())
        text = metrics.boundingRect(room, _WRAPPED, stop_title(self.stop)).size() / self.scale
        across, down = text.width() + 2 * _PADDING.x(), text.height() + 2 * _PADDING.y()
        return QRectF(-across / 2, CAPTION_DROP, across, down)

    def _paint_plate(self, painter: QPainter, plate: QRectF) -> None:
        theme = self._theme
        edge = pen(theme.text, 2.5) if self.hasFocus() else pen(theme.outline, 1)
        paint_with(painter, edge, QColor(theme.call if self.is_next else theme.card))
        painter.drawRoundedRect(plate, 8, 8)

    def _paint_badge(self, painter: QPainter) -> None:
        theme, middle = self._theme, QPointF(0, 0)
        radius = BADGE + 2 * (self.underMouse() and not self.isDown())
        if self.hasFocus():
            for colour, width in ((theme.card, 7), (theme.text, 3)):
                paint_with(painter, pen(colour, width), NO_BRUSH)
                painter.drawEllipse(middle, BADGE + 6, BADGE + 6)
        paint_with(painter, NO_PEN, faint("black", 0.22))
        painter.drawEllipse(QPointF(0, 3), radius, radius)
        rim = theme.call if self.is_next else "#e9a92c" if self.stars else theme.card
        paint_with(painter, pen(theme.outline, 1), QColor(rim))
        painter.drawEllipse(middle, radius, radius)
        face = square_around(middle, radius - 4)
        if isinstance(self.stop, GameStop):
            picture(place_of(self.stop).portrait).render(painter, face.adjusted(-1, -1, 1, 1))
        else:
            _emblem(self.stop).render(painter, face)


def _emblem(stop: Stop) -> QSvgRenderer:
    if not isinstance(stop, LessonStop):
        return picture("puzzle")
    if stop.lesson.tasks[0].goal:  # a small game
        return picture("play")
    chapters = list(dict.fromkeys(lesson.chapter for lesson in all_lessons()))
    return picture("lesson", _CHAPTERS[chapters.index(stop.lesson.chapter) % len(_CHAPTERS)])
