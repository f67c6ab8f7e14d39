"""Stars are given on the spot, on a card beside the board, with whatever they have earned."""

import math

from PySide6.QtCore import QPointF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel

from kingfisher.canal.journey.boat_dialog import prize_picture
from kingfisher.canal.journey.prizes import Prizes, prize_words
from kingfisher.canal.journey.record import Journey
from kingfisher.canal.journey.route import route
from kingfisher.i18n import tr
from kingfisher.learner.stars import MOST_STARS
from kingfisher.narration.phrases import sentences
from kingfisher.ui.board.stars import draw_star
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Card, Heading

SIZE = 38
MILLISECONDS_EACH = 380


class _Stars(QLabel):
    """They spring up one after another."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage, self._count = stage, 0
        self._growth = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._growth.valueChanged.connect(self._grow)

    def give(self, count: int) -> None:
        self._count = count
        self.setFixedSize(count * SIZE, SIZE)
        self._growth.setDuration(
            1 if self._stage.preferences.reduced_motion else count * MILLISECONDS_EACH
        )
        self._growth.start()

    def _grow(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(self._count):
                grown = min(self._growth.currentValue() * self._count - place, 1)
                if grown > 0:
                    middle = QPointF(place + 0.5, 0.54) * SIZE
                    draw_star(painter, middle, 0.52 * SIZE * math.sin(2 * grown), self._stage.theme)


class Reward(Card):
    """It watches the player's record, so no lesson, puzzle or game has to tell it anything."""

    def __init__(self, stage: Stage, journey: Journey, prizes: Prizes) -> None:
        super().__init__()
        self._stage, self._journey, self._prizes = stage, journey, prizes
        self._stars, self.news, self._picture = _Stars(stage), Heading(), QLabel()
        row = QHBoxLayout()
        row.addWidget(self._stars)
        row.addWidget(self.news, 1)
        row.addWidget(self._picture)
        self.column.addLayout(row)
        self.column.setContentsMargins(10, 4, 10, 4)
        self.hide()
        stage.add_under_header(self)
        self._seen = self._record()
        prizes.count(self._total())
        stage.updated.connect(self.follow)
        stage.entered.connect(self.hide)

    def follow(self) -> None:
        if self._stage.board.selection.moves:
            self.hide()
        if (record := self._record()) == self._seen:
            return
        self._seen, before = record, self._prizes.stars
        earned = self._prizes.count(self._total())
        if gained := self._prizes.stars - before:
            self._give(gained, earned[-1] if earned else "")

    def _give(self, stars: int, prize: str) -> None:
        won = tr("You won a star!|You won {count} stars!", "", stars).format(count=stars)
        earned = prize_words(prize)[1] if prize else ""
        self._stars.give(min(stars, MOST_STARS))
        self._stars.setAccessibleName(won)
        self.news.setText(earned or won)
        self._picture.setVisible(bool(prize))
        if prize:
            self._picture.setPixmap(prize_picture(prize, SIZE + 6))
        self.show()
        self._stage.say_aside(sentences(won, earned))

    def _record(self) -> tuple[int, ...]:
        """Quick to work out, and different whenever the stars may be."""
        progress = self._journey.progress
        held = sum(progress.journey.stars.values())
        return held, len(progress.lessons_done), len(progress.puzzles.solved)

    def _total(self) -> int:
        return sum(map(self._journey.stars, route()))
