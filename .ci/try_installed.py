"""Starts the installed program by its entry point, and uses each kind of resource in it."""

import sys
from importlib import metadata

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import kingfisher as kf
from kingfisher.ui.window import MainWindow


def play(window: MainWindow) -> None:
    game = window.modes.home.controller

    def on_change() -> None:
        if len(game.game.moves) == 2:
            print("The installed window played", *game.game.moves)
            QApplication.exit(0)

    window.modes.learning.start()
    window.stage.enter(window.modes.home)
    game.updated.connect(on_change)
    game.board.type_move("11-15")


def show(window: MainWindow) -> None:
    window.setVisible(True)
    QTimer.singleShot(0, lambda: play(window))


assert "site-packages" in kf.__file__
assert kf.solve(kf.Game("W:WK6,K9:BK15")).plies == 27
assert kf.Otis("sharp").choose(kf.Game()) in kf.Game().legal_moves()
MainWindow.show = show
(entry,) = metadata.entry_points(group="gui_scripts", name="kingfisher")
sys.exit(entry.load()([]))
