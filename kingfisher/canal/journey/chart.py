"""Where everything lies on the map: the canal's course, the stops and the room for scenery."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from kingfisher.canal.journey.route import Stop

# In the map's own units, which `scale` turns into pixels.
CANAL_WIDTH = 46
SKY = 92
SEA = 150
TOWPATH = 46  # from the middle of the canal to the middle of a stop
BADGE = 27  # a stop's radius
CAPTION_DROP = 40  # from the middle of a stop to its caption
_SCENERY = 116  # above the middle of the canal
_BEND = 74  # from the edge of the map to where a bend begins
_BEND_RADIUS = 41
_SWELL = 11
_STEP = 4  # between the course's points


class Berth(NamedTuple):
    """A stop's place."""

    water: QPointF
    heading: int  # 1 to the right, and -1 to the left
    row: int
    width: float
    along: int  # its point of the course


class Chart:
    """The canal runs to and fro down the map. Each lock has a row, or more if text is large."""

    def __init__(
        self,
        stops: Sequence[Stop],
        width: float,
        least_berth: float,
        caption_height: Callable[[Stop, float], float],
    ) -> None:
        self.width = width
        self.course: list[QPointF] = []
        self.berths: dict[Stop, Berth] = {}
        self.levels: list[float] = []
        self._towpaths: dict[int, QPolygonF] = {}
        rows = _rows(stops, max(int((width - 2 * _BEND) / least_berth), 1))
        level = SKY + _SCENERY - 24.0
        for number, row in enumerate(rows):
            berth_width = (width - 2 * _BEND) / len(row)
            self._add_row(number, row, level, berth_width)
            captions = max(caption_height(stop, berth_width) for stop in row)
            level += TOWPATH + CAPTION_DROP + captions + _SCENERY
        self.shore = level - _SCENERY + 30
        self.height = self.shore + SEA
        self._turn_down(self.berths[stops[-1]].heading, self.shore + 50)

    def water_at(self, row: int, x: float) -> QPointF:
        share = (x - _BEND) / (self.width - 2 * _BEND)
        # The swell dies away toward the bends, so that they join without a kink.
        calm = math.sin(math.pi * min(max(share, 0), 1)) ** 0.8
        wave = math.sin(math.tau * (1.5 * share + 0.31 * row))
        return QPointF(x, self.levels[row] + _SWELL * calm * wave)

    def towpath(self, row: int) -> QPolygonF:
        if row not in self._towpaths:
            xs = [berth.water.x() for berth in self.berths.values() if berth.row == row]
            walk, aside = range(int(min(xs)), int(max(xs)), 6), QPointF(0, TOWPATH)
            self._towpaths[row] = QPolygonF([self.water_at(row, x) + aside for x in walk])
        return self._towpaths[row]

    def _add_row(self, number: int, row: Sequence[Stop], level: float, berth_width: float) -> None:
        self.levels.append(level)
        heading = -1 if number % 2 else 1
        start = _BEND if heading > 0 else self.width - _BEND
        if self.course:
            self._turn_down(-heading, level - _BEND_RADIUS)
            self._arc(QPointF(start, level - _BEND_RADIUS), -heading, 0)
        else:
            self.course += [QPointF(x, level) for x in range(-2 * _BEND, _BEND, _STEP)]
        first, length = len(self.course), self.width - 2 * _BEND
        self.course += [
            self.water_at(number, start + heading * gone) for gone in range(0, int(length), _STEP)
        ]
        for place, stop in enumerate(row):
            gone = (place + 0.5) * berth_width
            water, along = self.water_at(number, start + heading * gone), first + int(gone / _STEP)
            self.berths[stop] = Berth(water, heading, number, berth_width, along)

    def _turn_down(self, side: int, bottom: float) -> None:
        """From the end of a row, round the corner and straight down that `side` of the map."""
        centre = QPointF(
            self.width - _BEND if side > 0 else _BEND, self.course[-1].y() + _BEND_RADIUS
        )
        self._arc(centre, side, -1)
        x = centre.x() + side * _BEND_RADIUS
        self.course += [QPointF(x, y) for y in range(int(centre.y()) + 1, int(bottom), _STEP)]

    def _arc(self, centre: QPointF, side: int, quarter: int) -> None:
        count = round(math.pi / 2 * _BEND_RADIUS / _STEP)
        for step in range(count):
            angle = math.pi / 2 * (quarter + step / count)
            self.course.append(
                centre + QPointF(side * math.cos(angle), math.sin(angle)) * _BEND_RADIUS
            )


def _rows(stops: Sequence[Stop], most: int) -> list[Sequence[Stop]]:
    rows: list[Sequence[Stop]] = []
    for _, group in groupby(stops, key=lambda stop: stop.lock):
        reach = list(group)
        count = math.ceil(len(reach) / most)
        rows += [
            reach[len(reach) * row // count : len(reach) * (row + 1) // count]
            for row in range(count)
        ]
    return rows
