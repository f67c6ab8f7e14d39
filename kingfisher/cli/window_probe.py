"""Runs inside a fresh process for `bench --window`, and prints one measurement as JSON."""

import gc
import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kingfisher.app import load_qt

# As the program does, before it imports its window.
gc.disable()
load_qt()

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QTableView, QWidget

from kingfisher.app.launch import launch
from kingfisher.app.session import Household, Session
from kingfisher.canal.game import feature as games
from kingfisher.storage.preferences import Level

TURNS = 12
IDLE_SECONDS = 5

Figures = dict[str, float]


class _First(QObject):
    def __init__(self, kind: QEvent.Type, widget: QWidget, then: Callable[[], None]) -> None:
        super().__init__(widget)
        self._kind, self._then = kind, then
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == self._kind:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._then)
        return False


def _wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def _longest_stall(busy: Callable[[], bool]) -> float:
    """The longest gap, in milliseconds, between the ticks of a 1 ms timer."""
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick() -> None:
        if busy():
            ticks.append(time.perf_counter())
        else:
            loop.quit()

    timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start(1)
    loop.exec()
    timer.stop()
    return 1000 * max(map(float.__sub__, ticks[1:], ticks), default=0)


def _peak_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _play(session: Session) -> Figures:
    game, settings = session.canal.feature(games.Feature).home.controller, session.profile.settings
    settings.change(replace(settings.preferences, level=Level.SHARP))
    session.canal.stage.go_home()
    _wait(1.5)
    stalls, stops = [], []
    for _ in range(TURNS):
        game.hinting.give()
        while not game.board.arrows:
            _wait(0.02)
        move = str(game.board.arrows[0])
        game.board.type_move(move)
        _wait(0.05)
        began = time.perf_counter()
        game.undo()
        game.deactivate()  # Returns when his thread has ended.
        stops.append(time.perf_counter() - began)
        game.activate()
        game.board.type_move(move)
        stalls.append(_longest_stall(lambda: game.thinking))
    _wait(2)
    cpu = time.process_time()
    _wait(IDLE_SECONDS)
    idle = time.process_time() - cpu
    game.board.type_move(str(game.board.selection.moves[0]))
    _wait(0.05)
    began = time.perf_counter()
    session.quit()
    return {
        "quit_ms": 1000 * (time.perf_counter() - began),
        "undo_ms": 1000 * max(stops),
        "stall_ms": max(stalls),
        "idle_cpu_ms": 1000 * idle,
        "peak_mb": _peak_megabytes(),
    }


def _list(session: Session, path: Path) -> Figures:
    window, began = session.open_desk(), time.perf_counter()
    window.files.open(path)
    stall = _longest_stall(lambda: window.files.busy)
    QApplication.processEvents()
    return {
        "list_games": sum(each.model().rowCount() for each in window.findChildren(QTableView)),
        "list_seconds": time.perf_counter() - began,
        "list_stall_ms": stall,
        "list_peak_mb": _peak_megabytes(),
    }


def _library(session: Session, path: Path) -> Figures:
    """Indexes the file in the background, then lists it, explores it and opens a game."""
    from kingfisher.desk.explorer.feature import Feature  # It is no part of a start.

    window = session.open_desk()
    explorer, began = window.feature(Feature), time.perf_counter()
    library = explorer.library
    library.set_sources([path])
    figures = {"indexing_stall_ms": _longest_stall(lambda: library.busy)}
    figures["background_indexing_ms"] = 1000 * (time.perf_counter() - began)
    began, cpu = time.perf_counter(), time.process_time()
    explorer.show()
    (dialog,) = window.findChildren(QDialog)
    (table,) = dialog.findChildren(QTableView)
    _longest_stall(lambda: table.model().rowCount() < library.holdings.games)
    dialog.repaint()
    figures["list_ms"] = 1000 * (time.perf_counter() - began)
    figures["list_cpu_ms"] = 1000 * (time.process_time() - cpu)
    dialog.accept()
    explorer.explore()
    _wait(1)
    return figures | {"window_peak_mb": _peak_megabytes()}


def _answer_a_key(session: Session, then: Callable[[], None]) -> None:
    """An arrow key waits its turn behind whatever the start has left to do, and moves the focus."""
    first = session.canal.focusWidget()
    assert first
    _First(QEvent.Type.FocusOut, first, then)
    key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Right, Qt.KeyboardModifier.NoModifier)
    QApplication.postEvent(first, key)


def main() -> int:
    start: Figures = {}

    def watch(household: Household) -> None:
        def painted() -> None:
            start["painted_at"] = time.time()
            _answer_a_key(household.session, lambda: measure(household.session))

        _First(QEvent.Type.Paint, household.session.canal.stage, painted)

    def measure(session: Session) -> None:
        figures = start | {"ready_at": time.time()}
        try:
            if sys.argv[1] == "play":
                figures = _play(session)
            elif sys.argv[1] == "list":
                figures = _list(session, Path(sys.argv[2]))
            elif sys.argv[1] == "library":
                figures = _library(session, Path(sys.argv[2]))
            print(json.dumps(figures), flush=True)
        finally:
            QApplication.exit()

    return launch(None, watch)


if __name__ == "__main__":
    sys.exit(main())
