"""The welcome, choosing a game, the players and a puzzle, under a real Orca."""

import re

from processes import command


def test_a_familys_first_evening_by_ear(desktop):
    press = desktop.press
    desktop.start("kingfisher", *command("# stay at home"))
    desktop.hear("What shall we do.*You are at home")
    press("Tab", "Play")
    assert "Gentle" in press("ctrl+shift+g", "Otis takes it easy")
    assert "Steady" in press("Down", "Otis thinks ahead")
    press("alt+h", "Nobody")
    press("Right", "Otis starts with two fewer cookies")
    press("Return", "New game.*Otis starts with two fewer cookies")

    desktop.press_holding("alt", "p")
    desktop.hear("Players menu")
    assert "Add a Player" in press("a", "Name")
    desktop.type("Coot")
    press("Tab", "radio button")
    press("Return", "Coot is playing")
    desktop.press_holding("alt", "p")
    desktop.hear("Players menu")
    press("1", "Player 1 is playing")

    press("ctrl+shift+g", "radio button")
    press("ctrl+Tab", "Two Players|First to move")
    press("alt+s", "Coot")
    press("Return", "Player 1 against Coot|New game")

    press("F4", "You play chocolate. Your men move up")
    assert not re.search("Traceback|Fix my children", desktop.output("kingfisher"))
