"""The welcome and choosing a game, under a real Orca."""

from processes import command


def test_choosing_a_first_game_by_ear(desktop):
    press = desktop.press
    desktop.start("kingfisher", *command(""))
    desktop.hear("Tab leads to Play Otis, Two Players and Learn")
    press("Tab", "Play Otis")
    assert "Gentle" in press("Return", "Otis takes it easy")
    assert "Steady" in press("Down", "Otis thinks ahead")
    press("alt+h", "Nobody")
    press("Right", "Otis starts with two fewer cookies")
    press("Return", "New game.*Otis starts with two fewer cookies")
    assert "Traceback" not in desktop.output("kingfisher")
