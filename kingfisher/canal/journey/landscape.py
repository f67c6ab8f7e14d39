"""Paints the country that the canal runs through, in the chart's units."""

import math
import random
from collections.abc import Set
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from kingfisher.canal.journey.chart import CANAL_WIDTH, SKY, TOWPATH, Chart
from kingfisher.canal.journey.route import GameStop, Stop, place_of
from kingfisher.canal.keepers import Place
from kingfisher.ui.drawing import NO_PEN, faint, paint_with, pen, picture
from kingfisher.ui.theme import Theme

_SHEET = "canal-country"
_MOONLIGHT = "#5579b8"
_LOCK_LENGTH = 96
_LANDMARK_ROOM = 92
# What grows or grazes on the way to each lock.
_NEIGHBOURS = {
    Place.BAKERY: ("tree", "bush", "flowers", "cottage", "poplar"),
    Place.POND: ("rushes", "tree", "flowers", "bush", "rabbit"),
    Place.WILLOW: ("poplar", "rushes", "bush", "toadstools", "tree"),
    Place.ORCHARD: ("apple-tree", "hives", "flowers", "apple-tree", "rabbit"),
    Place.MEADOW: ("sheep", "flowers", "haystack", "sheep", "tree"),
    Place.WINDMILL: ("haystack", "poplar", "sunflowers", "bush", "sunflowers"),
    Place.HERON: ("rushes", "pine", "toadstools", "rushes", "bush"),
    Place.VILLAGE: ("cottage", "tree", "sunflowers", "poplar", "hives"),
    Place.CASTLE: ("pine", "toadstools", "pine", "rabbit", "tree"),
    Place.LIGHTHOUSE: ("rushes", "pine", "sheep", "bush", "flowers"),
}


class _Colours(NamedTuple):
    grass: str
    far_grass: str
    bank: str
    water: str
    path: str
    timber: str


_SUMMER = _Colours("#a9d37f", "#8cc474", "#6fa657", "#4fb6c2", "#f3e0ae", "#4a2f1c")
_PARCHMENT = _Colours("#e9dfc0", "#dccfa6", "#b3a274", "#8fbab4", "#f8f1dc", "#2b1c12")
_STARK = _Colours("#000000", "#000000", "#ffffff", "#123a8c", "#000000", "#ffffff")


class _Sprite(NamedTuple):
    name: str
    area: QRectF


class Landscape:
    def __init__(self, chart: Chart, theme: Theme, passed: Set[Stop], boat: QPointF) -> None:
        """The locks that are `passed` hang out flags, and the ducks keep clear of the `boat`."""
        self._chart, self._theme, self._passed = chart, theme, passed
        self._stark = theme.night and not theme.scenery
        self._colours = _SUMMER if theme.scenery else _STARK if self._stark else _PARCHMENT
        self._sprites = [] if self._stark else _scenery(chart, boat)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Only what `area` shows."""
        night, sheet = self._theme.night and not self._stark, picture(_SHEET)
        sprites = [sprite for sprite in self._sprites if sprite.area.intersects(area)]
        painter.fillRect(area, QColor(self._colours.grass))
        if not self._stark:
            self._paint_land(painter, area)
        self._paint_water(painter, area)
        for sprite in sprites:
            sheet.render(painter, sprite.name, sprite.area)
        if night:
            self._paint_night(painter, area)
            for name, place in sprites:
                if sheet.elementExists(lamps := f"{name}-lamps"):
                    offset = place.topLeft() - sheet.boundsOnElement(name).topLeft()
                    sheet.render(painter, lamps, sheet.boundsOnElement(lamps).translated(offset))
        if area.top() < SKY and not self._stark:
            self._paint_heavens(painter)
        for stop in self._passed:
            if isinstance(stop, GameStop):
                water = self._chart.berths[stop].water
                sheet.render(painter, *_standing("bunting", water.x(), water.y() + 4))

    def _paint_land(self, painter: QPainter, area: QRectF) -> None:
        colours, width = self._colours, self._chart.width
        if area.top() < SKY + 40:
            sky = QLinearGradient(0, 0, 0, SKY)
            sky.setColorAt(0, QColor("#9fdcf0" if self._theme.scenery else self._theme.window))
            sky.setColorAt(1, QColor("#fff1cf"))
            if self._theme.night:
                sky.setColorAt(0, QColor("#2a3f7a"))
                sky.setColorAt(1, QColor("#c9b8e6"))
            painter.fillRect(QRectF(0, 0, width, SKY + 20), sky)
            painter.fillPath(_wave(width, SKY - 14, 13, 330, SKY + 30), QColor(colours.far_grass))
            painter.fillPath(_wave(width, SKY + 6, -8, 470, SKY + 40), QColor(colours.grass))
        for row, level in enumerate(self._chart.levels):
            if area.top() - 220 < level < area.bottom():
                chance = random.Random(row)
                paint_with(painter, NO_PEN, faint(colours.far_grass, 0.45))
                for x in range(chance.randrange(200), int(width), 290):
                    painter.drawEllipse(QPointF(x, level + chance.uniform(90, 150)), 105, 30)
                painter.setPen(pen(colours.bank, 1.3))
                for x in range(10, int(width), 37):
                    tuft = QPointF(x + chance.uniform(0, 30), level + chance.uniform(66, 170))
                    for lean in (-3, 0, 3):
                        painter.drawLine(tuft + QPointF(lean / 2, 0), tuft + QPointF(lean, -5))

    def _paint_water(self, painter: QPainter, area: QRectF) -> None:
        chart, colours = self._chart, self._colours
        near = area.adjusted(0, -2 * TOWPATH, 0, 2 * TOWPATH)
        top, bottom = near.top(), near.bottom()
        course = QPolygonF([at for at in chart.course if top < at.y() < bottom])
        at_sea = area.bottom() > chart.shore - 30
        if at_sea and not self._stark:
            painter.fillPath(
                _wave(chart.width, chart.shore - 6, 9, 310, chart.height), QColor(colours.path)
            )
        for row, level in enumerate(chart.levels):
            if near.top() < level < near.bottom():
                painter.setPen(pen(colours.path, 15))
                painter.drawPolyline(chart.towpath(row))
        for colour, width in (
            (QColor(colours.bank), CANAL_WIDTH + 8),
            (QColor(colours.water).darker(112), CANAL_WIDTH),
            (QColor(colours.water), CANAL_WIDTH - 10),
        ):
            painter.setPen(pen(colour, width))
            painter.drawPolyline(course)
        if at_sea:
            self._paint_sea(painter)
        painter.setPen(pen(faint("white", 0.45), 1.6))
        for number, at in enumerate(chart.course[::13]):
            if near.contains(at):
                start = at + QPointF(-6, (number * 7 % 5 - 2) * 5)
                painter.drawLine(start, start + QPointF(8 + number % 3 * 3, 0))
        for stop, berth in chart.berths.items():
            if isinstance(stop, GameStop) and near.top() < berth.water.y() < near.bottom():
                self._paint_lock(painter, berth.water, berth.heading)

    def _paint_sea(self, painter: QPainter) -> None:
        chart = self._chart
        sea = QLinearGradient(0, chart.shore + 30, 0, chart.height)
        sea.setColorAt(0, QColor(self._colours.water))
        sea.setColorAt(1, QColor(self._colours.water).darker(140))
        painter.fillPath(_wave(chart.width, chart.shore + 30, 7, 260, chart.height + 9), sea)
        painter.setPen(pen(faint("white", 0.5), 2))
        for row, y in enumerate(range(int(chart.shore) + 56, int(chart.height), 24)):
            for x in range(row * 53 % 110, int(chart.width), 110):
                painter.drawArc(QRectF(x, y, 22, 9), 200 * 16, 140 * 16)

    def _paint_lock(self, painter: QPainter, middle: QPointF, heading: int) -> None:
        """A stone chamber, with a pair of gates and their balance beams at each end."""
        half, side = _LOCK_LENGTH / 2, CANAL_WIDTH / 2
        painter.save()
        painter.translate(middle)
        painter.scale(heading, 1)
        paint_with(painter, pen("#8c8577", 1.2), QColor("#d8d2c2"))
        painter.drawRoundedRect(QRectF(-half - 9, -side - 9, 2 * half + 18, 2 * side + 18), 5, 5)
        water = QColor(self._colours.water)
        painter.fillRect(QRectF(-half - 10, -side + 2, 2 * half + 20, 2 * side - 4), water)
        painter.fillRect(QRectF(-half, -side + 2, 2 * half, 2 * side - 4), water.lighter(118))
        for x in (-half + 2, half + 2):
            for bank in (-1, 1):
                hinge = QPointF(x, bank * side)
                tip = hinge + QPointF(7, bank * 19)
                painter.setPen(pen(self._colours.timber, 6))
                painter.drawLine(QPointF(x - 8, 0), hinge)
                painter.setPen(pen(self._colours.timber, 4.5))
                painter.drawLine(hinge, tip)
                painter.setPen(pen("white", 3))
                painter.drawLine((hinge + tip * 2) / 3, tip)
        painter.restore()

    def _paint_night(self, painter: QPainter, area: QRectF) -> None:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(area, QColor(_MOONLIGHT))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        for row, level in enumerate(self._chart.levels):
            chance = random.Random(row)
            for x in range(90, int(self._chart.width) - 120, 64):
                firefly = QPointF(x + chance.uniform(0, 50), level - chance.uniform(36, 78))
                for radius, opacity in ((5, 0.18), (1.5, 1)):
                    paint_with(painter, NO_PEN, faint("#fff08a", opacity))
                    painter.drawEllipse(firefly, radius, radius)

    def _paint_heavens(self, painter: QPainter) -> None:
        width = self._chart.width
        if self._theme.night:
            chance = random.Random(1)
            for x in range(8, int(width), 31):
                painter.setPen(pen("#fff6cf", chance.uniform(1, 2.4)))
                painter.drawPoint(QPointF(x, chance.uniform(4, SKY - 34)))
        bodies = [("moon" if self._theme.night else "sun", 0.9, 60)]
        if not self._theme.night:
            bodies += [("cloud", 0.08, 44), ("cloud", 0.78, 58)]
        for name, across, foot in bodies:
            picture(_SHEET).render(painter, name, _standing(name, width * across, foot).area)


def _standing(name: str, x: float, y: float) -> _Sprite:
    """The sheet's drawings each stand on their own origin."""
    return _Sprite(name, picture(_SHEET).boundsOnElement(name).translated(x, y))


def _scenery(chart: Chart, boat: QPointF) -> list[_Sprite]:
    """A landmark stands over each lock, and its neighbours along the bank before it."""
    sprites: list[_Sprite] = []
    for row in range(len(chart.levels)):
        stops = [stop for stop, berth in chart.berths.items() if berth.row == row]
        place, last, chance = place_of(stops[0]), chart.berths[stops[-1]], random.Random(row)
        has_lock = isinstance(stops[-1], GameStop)
        x, names = 90.0, _NEIGHBOURS[place]
        while x < chart.width - 90:
            if not has_lock or abs(x - last.water.x()) > _LANDMARK_ROOM:
                foot = chart.water_at(row, x).y() - CANAL_WIDTH / 2 - chance.uniform(6, 13)
                sprites.append(_standing(names[len(sprites) % len(names)], x, foot))
            x += chance.uniform(48, 84)
        if has_lock:
            foot = last.water.y() - CANAL_WIDTH / 2 - 10
            sprites.append(_standing(place.value, last.water.x(), foot))
        if len(stops) > 1:
            first = chart.berths[stops[row % (len(stops) - 1)]]
            afloat = chart.water_at(row, first.water.x() + first.heading * first.width * 0.52)
            name = ("ducks", "lilies", "swan")[row % 3]
            busy = (boat, last.water) if has_lock else (boat,)
            if all((afloat - at).manhattanLength() > _LOCK_LENGTH for at in busy):
                sprites.append(_standing(name, afloat.x(), afloat.y() + 10))
    sprites += [
        _standing("yacht", chart.width * 0.62, chart.shore + 96),
        _standing("whale", chart.width * 0.36, chart.shore + 116),
    ]
    return sprites


def _wave(width: float, level: float, swell: float, length: float, foot: float) -> QPainterPath:
    path = QPainterPath(QPointF(0, foot))
    for x in range(0, int(width) + 12, 12):
        path.lineTo(x, level + swell * math.sin(math.tau * x / length))
    path.lineTo(width + 12, foot)
    return path
