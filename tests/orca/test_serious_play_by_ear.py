"""Adding an engine and playing it on the clock, with real keys under a real Orca."""

import re
import shutil

from processes import command


def test_an_engine_is_added_and_played_until_the_flag_falls(desktop, moorhen):
    shutil.copy(moorhen.path, desktop.home / "m.so")
    script = """
        from PySide6.QtGui import QShortcut
        def leave(seconds):
            clock = game.saved.clocks[game.game.turn]
            clock.stop_at(clock.current + clock.left - seconds)
            clock.start()
        QShortcut("F11", window).activated.connect(lambda: leave(11.5))
        QShortcut("F12", window).activated.connect(lambda: leave(0))
    """
    desktop.start("game", *command(script))
    desktop.hear("Otis")
    desktop.press_holding("alt", "s")
    desktop.hear("Study menu")
    desktop.press("k", "Add an Engine")
    desktop.press("space", "File name")
    desktop.type("m.so")
    desktop.press("Return", "m.so is a program")
    desktop.press("alt+t", "Moorhen 1.0 is added")
    desktop.press("Escape", "your man")
    desktop.press("ctrl+shift+g", "Gentle")
    desktop.press("alt+e", "Engine|Moorhen")
    desktop.press("alt+k", "No clocks")
    desktop.press("Down", "whole game")
    desktop.press("Tab", "Minutes.* 10")
    desktop.press("Return", "Clocks: 10 minutes each")
    desktop.press("alt+p", "10 minutes each. The clocks wait for a move")
    desktop.press("m", "Move")
    desktop.type("9-13")
    desktop.press("Return", "Moorhen 1.0 moves")
    desktop.type("time")
    desktop.press("Return", "You have .* left. Moorhen 1.0 has")
    assert not re.search(r"\d:\d\d", desktop.press("F11", "You have .* seconds left"))
    desktop.press("F12", "You ran out of time")
    desktop.press("ctrl+t", "against")
    desktop.press("ctrl+p", "Black, to move")
    desktop.press("Tab", "Otis")
    desktop.press("Down", "Moorhen")
