"""The welcome, choosing a game, and a second person, under a real Orca."""

from processes import command


def test_a_family_by_ear(desktop):
    press = desktop.press
    desktop.start("kingfisher", *command(""))
    desktop.hear("Tab leads to Play Otis, Two Players and Learn")
    press("Tab", "Play Otis")
    assert "Gentle" in press("Return", "Otis takes it easy")
    assert "Steady" in press("Down", "Otis thinks ahead")
    press("alt+h", "Nobody")
    press("Right", "Otis starts with two fewer cookies")
    press("Return", "New game.*Otis starts with two fewer cookies")

    press("alt+p", "Player")
    press("a", "Name")
    desktop.type("Ben")
    assert "11, your man" in press("Return", "Ben is playing")
    assert "Ben" in press("alt+w", "radio button")
    press("Return", "Ben's turn")
    press("alt+p", "Player")
    assert "two fewer cookies" in press("1", "Player 1 is playing")
    assert "Traceback" not in desktop.output("kingfisher")
