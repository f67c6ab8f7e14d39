"""Confetti for a win: a short shower round the board, and a still sprinkling for pictures."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from kingfisher.ui.drawing import NO_PEN, paint_with
from kingfisher.ui.stage import Stage

MILLISECONDS = 3000
COLOURS = ("#ee7c22", "#ffd24a", "#19a7b0", "#e8566a", "#7cc45a", "#ffffff")


class _Scrap(NamedTuple):
    """Each number but the size runs from 0 to 1."""

    across: float
    down: float
    twist: float
    size: float
    colour: str


def _scraps(count: int) -> Iterator[_Scrap]:
    chance = random.Random(count).random
    for number in range(count):
        yield _Scrap(chance(), chance(), chance(), 8 + 7 * chance(), COLOURS[number % len(COLOURS)])


def _draw(painter: QPainter, scrap: _Scrap, x: float, y: float, turns: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(360 * turns)
    paint_with(painter, NO_PEN, QColor(scrap.colour))
    # It tumbles, so it is seen now flat and now nearly edge on.
    width = scrap.size * (0.25 + 0.4 * abs(math.sin(9 * turns)))
    painter.drawRoundedRect(QRectF(-width / 2, -scrap.size / 2, width, scrap.size), 2, 2)
    painter.restore()


def sprinkle(painter: QPainter, area: QRectF, count: int) -> None:
    for scrap in _scraps(count):
        x, y = area.x() + scrap.across * area.width(), area.y() + scrap.down * area.height()
        _draw(painter, scrap._replace(size=scrap.size * 0.65), x, y, scrap.twist)


class Confetti(QWidget):
    """Falls on all of the stage but the board, takes no input, and is gone when it has fallen."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._scraps = stage, list(_scraps(420))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=MILLISECONDS)
        self._fall.valueChanged.connect(self._follow)
        self._fall.finished.connect(self.close)
        stage.entered.connect(self.close)
        self._follow()
        self.show()
        self._fall.start()

    def _follow(self) -> None:
        self.setGeometry(self._stage.rect())
        self.setMask(QRegion(self.rect()).subtracted(self._stage.board_area))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, board = self._fall.currentValue(), self._stage.board_area
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for scrap in self._scraps:
                turns = scrap.twist + time * (1 + 2 * scrap.twist)
                x = scrap.across * self.width() + 18 * math.sin(math.tau * turns)
                y = (time * (2.1 + 0.6 * scrap.twist) - scrap.down - 0.02) * self.height()
                if -scrap.size < y < self.height() and not board.contains(int(x), int(y)):
                    _draw(painter, scrap, x, y, turns)
