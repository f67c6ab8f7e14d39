"""The player's results as stretches of canal: a star for each win, and a boat that moves along."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kingfisher.canal.game.canal_strip import draw_canal_strip
from kingfisher.canal.game.difficulty import level_name
from kingfisher.canal.game.statistics.record import Result, Statistics, Totals
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.storage.preferences import Level
from kingfisher.ui.drawing import NO_BRUSH, NO_PEN, paint_with, pen, picture, square_around
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import RowList

STARS_FOR_A_CUP = 10
LATEST = 10
LANE = 64
ALWAYS_SHOWN = (Level.GENTLE, Level.STEADY, Level.SHARP)

Index = QModelIndex | QPersistentModelIndex


class ProgressPicture(RowList):
    """A list, so that each picture has a sentence which the arrow keys reach."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(tr("Your progress"))
        self._theme, self._lanes = theme, _Lanes(self)
        self.setAlternatingRowColors(False)
        self.setProperty("look", "clear")
        self.setVerticalScrollMode(RowList.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(self._lanes)

    def depict(self, statistics: Statistics) -> None:
        self.clear()
        self._lanes.drawers.clear()
        totals: Mapping[Level, Totals] = statistics.totals()
        for level, each in totals.items():
            if each.played or level in ALWAYS_SHOWN:
                self._add(_level_text(level, each), partial(self._draw_voyage, each.won))
        if latest := [entry.result for entry in statistics.history()[-LATEST:]]:
            item = self._add(_latest_text(latest), partial(self._draw_latest, latest))
            words = {Result.WON: tr("won"), Result.LOST: tr("lost"), Result.DRAWN: tr("drawn")}
            order = tr("In order: {results}.").format(
                results=", ".join(map(words.__getitem__, latest))
            )
            item.setData(Qt.ItemDataRole.AccessibleTextRole, sentences(item.text(), order))
        self.setCurrentRow(0)

    def _add(self, text: str, draw: Callable[[QPainter, QRectF], None]) -> QListWidgetItem:
        self._lanes.drawers.append(draw)
        item = QListWidgetItem(text, self)
        item.setTextAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        return item

    def _draw_water(self, painter: QPainter, lane: QRectF) -> None:
        painter.strokePath(
            draw_canal_strip(painter, lane, self._theme), pen(self._theme.outline, 1)
        )

    def _draw_voyage(self, wins: int, painter: QPainter, lane: QRectF) -> None:
        """The stars lie behind the boat, and the wins still to come lie between it and the cup."""
        self._draw_water(painter, lane)
        stars = (wins - 1) % STARS_FOR_A_CUP + 1 if wins else 0
        height, y = lane.height(), lane.center().y() - 5
        boat = QRectF(0, lane.top() + 4, 2.4 * (height - 8), height - 8)
        step = (lane.width() - boat.width() - height - 16) / STARS_FOR_A_CUP
        boat.moveLeft(lane.left() + 8 + stars * step)
        for place in range(STARS_FOR_A_CUP):
            centre = QPointF(lane.left() + 8 + (place + 0.5) * step, y)
            if place < stars:
                picture("moment-best").render(painter, square_around(centre, min(step / 2, 19)))
            else:
                paint_with(painter, NO_PEN, QColor(self._theme.outline))
                painter.drawEllipse(centre + QPointF(boat.width(), 0), 3, 3)
        picture("narrowboat").render(painter, boat)
        cup = square_around(QPointF(lane.right() - height / 2 - 4, y + 3), height / 2 - 6)
        painter.setOpacity(1 if wins >= STARS_FOR_A_CUP else 0.45)
        picture("trophy").render(painter, cup)

    def _draw_latest(self, results: Sequence[Result], painter: QPainter, lane: QRectF) -> None:
        """A star, half a star or a ripple."""
        self._draw_water(painter, lane)
        step = (lane.width() - 16) / LATEST
        for place, result in enumerate(results):
            centre = QPointF(lane.left() + 8 + (place + 0.5) * step, lane.center().y() - 5)
            area = square_around(centre, min(step / 2, 19))
            painter.save()
            paint_with(painter, pen(self._theme.accent, 2), NO_BRUSH)
            if result is not Result.WON:
                painter.drawEllipse(centre, area.width() / 4, area.width() / 4)
            if result is Result.DRAWN:
                painter.setClipRect(area.adjusted(0, 0, -area.width() / 2, 0))
            if result is not Result.LOST:
                picture("moment-best").render(painter, area)
            painter.restore()


class _Lanes(QStyledItemDelegate):
    """Leaves room under each row's sentence, and has its picture drawn there."""

    def __init__(self, parent: RowList) -> None:
        super().__init__(parent)
        self.drawers: list[Callable[[QPainter, QRectF], None]] = []

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(4, 0, -4, 0)
        return super().sizeHint(narrower, index) + QSize(0, LANE + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, focused = QRectF(option.rect), option.state & QStyle.StateFlag.State_HasFocus
        unmarked = QStyleOptionViewItem(option)
        unmarked.rect = option.rect.adjusted(4, 4, -4, 0)
        unmarked.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        super().paint(painter, unmarked, index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if focused:
            paint_with(painter, pen(option.palette.text().color(), 2), NO_BRUSH)
            painter.drawRoundedRect(row.adjusted(1, 1, -1, -1), 12, 12)
        self.drawers[index.row()](painter, row.adjusted(6, row.height() - LANE - 7, -6, -7))
        painter.restore()


def _level_text(level: Level, totals: Totals) -> str:
    if not totals.played:
        return tr("{level}: no games yet.").format(level=level_name(level))
    cups, stars = divmod(totals.won, STARS_FOR_A_CUP)
    record = tr(
        "{level}: you won {won} of 1 game.|{level}: you won {won} of {played} games.",
        "",
        totals.played,
    )
    to_go = STARS_FOR_A_CUP - stars
    return sentences(
        record.format(level=level_name(level), won=totals.won, played=totals.played),
        tr("You have a cup!|You have {cups} cups!", "", cups).format(cups=cups) if cups else "",
        tr("One more win to the next cup.|{count} wins to the next cup.", "", to_go).format(
            count=to_go
        ),
    )


def _latest_text(results: Sequence[Result]) -> str:
    text = tr(
        "Your last game: {won} won, {drawn} drawn, {lost} lost."
        "|Your last {count} games: {won} won, {drawn} drawn, {lost} lost.",
        "",
        len(results),
    )
    return text.format(count=len(results), **{each.value: results.count(each) for each in Result})
