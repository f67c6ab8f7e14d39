"""Starts the installed program by its entry point, and uses each kind of resource in it."""

import sys
from importlib import metadata

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import kingfisher as kf
from kingfisher.app.session import Household, Session
from kingfisher.canal.game import feature as games


def play(session: Session) -> None:
    canal = session.canal
    game = canal.feature(games.Feature).home.controller

    def on_change() -> None:
        if len(game.game.moves) == 2:
            print("The installed window played", *game.game.moves)
            QApplication.exit(0)

    session.open_desk()
    for key in ("F4", "Ctrl+B"):
        canal.press_key(key)
    game.updated.connect(on_change)
    game.board.type_move("11-15")


def summon(household: Household, _file: None) -> None:
    household.session.canal.show()
    QTimer.singleShot(0, lambda: play(household.session))


assert "site-packages" in kf.__file__
assert kf.solve(kf.Game("W:WK6,K9:BK15")).plies == 27
assert kf.Otis("sharp").choose(kf.Game()) in kf.Game().legal_moves()
Household.summon = summon
(entry,) = metadata.entry_points(group="gui_scripts", name="kingfisher")
sys.exit(entry.load()([]))
