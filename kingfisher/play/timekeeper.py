"""Watches a live game's clocks. It wakes only while one runs."""

import math

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from kingfisher.coach.facts import TimeLeft
from kingfisher.play.live_game import LiveGame
from kingfisher.players.clock import BEAT_SECONDS
from kingfisher.rules import Side
from kingfisher.rules.acts import flag_fall

WARNING_SECONDS = (60, 10)


class Timekeeper(QObject):
    """Gives the running clock its beat, and at each whole second shows it and checks its flag."""

    ticked = Signal()
    ran_low = Signal(object)  # a person's TimeLeft

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._heart = QTimer(self, interval=round(1000 * BEAT_SECONDS))
        self._heart.timeout.connect(self._beat)
        self._covered = False

    @property
    def stopped(self) -> bool:
        return self._live.clocks_stopped

    @property
    def running(self) -> Side | None:
        return next((side for side, clock in self._live.clocks.items() if clock.running), None)

    def reading(self, side: Side) -> TimeLeft:
        clock = self._live.clocks[side]
        left = 0 if self._live.game.outcome == flag_fall(side) else math.ceil(clock.left)
        return TimeLeft(side, left, clock.moves_to_go)

    def watch(self, live: LiveGame) -> None:
        self._live = live
        live.cover(self._covered)
        self._warnings_due = {
            (side, mark)
            for side, clock in live.clocks.items()
            for mark in WARNING_SECONDS
            if clock.left > mark
        }
        self.follow()

    def cover(self, covered: bool) -> None:
        self._covered = covered
        self._live.cover(covered)
        self.follow()

    def follow(self) -> None:
        """Call this when a clock has been started."""
        self._timer.stop()
        self._heart.start()
        self._beat()
        if side := self.running:
            left = self._live.clocks[side].left
            # An increment that lifts the clock just over a mark does not earn another warning.
            self._warnings_due |= {(side, mark) for mark in WARNING_SECONDS if left > 1.5 * mark}
            if left or side in self._live.people:
                self._timer.start(math.ceil(1000 * (left % 1 or min(left, 1))))
        self.ticked.emit()

    def _beat(self) -> None:
        if side := self.running:
            self._live.clocks[side].beat()
        else:
            self._heart.stop()

    def _tick(self) -> None:
        side = self.running
        if side and side in self._live.people and not self._live.check_flag():
            reading = self.reading(side)
            passed = {(side, mark) for mark in WARNING_SECONDS if reading.seconds <= mark}
            if passed & self._warnings_due:
                self._warnings_due -= passed
                self.ran_low.emit(reading)
        self.follow()
