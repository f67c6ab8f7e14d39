"""The welcome, choosing a game, the players and a puzzle, under a real Orca."""


def test_a_familys_first_evening_by_ear(desktop, launch):
    press = desktop.press
    launch("# stay at home")
    desktop.hear("What shall we do.*You are at home")
    press("Tab", "Play")
    said = press("ctrl+shift+g", "Otis takes it easy")
    assert [said.count(words) for words in ("Choose a Game", "Level", "Gentle")] == [1, 1, 1]
    assert "Level" not in press("Down", "Otis thinks ahead")
    press("alt+h", "Nobody")
    press("Right", "Otis starts with two fewer cookies")
    press("Return", "New game.*Otis starts with two fewer cookies")

    press("alt+p", "Players menu")
    assert "Add a Player" in press("a", "Name")
    desktop.type("Coot")
    press("Tab", "radio button")
    press("Return", "Coot is playing")
    press("alt+p", "Players menu")
    press("1", "Player 1 is playing")
    assert desktop.events <= 30  # Orca drops messages when 50 are waiting.

    assert "Choose a Game" in press("ctrl+shift+g", "radio button")
    press("ctrl+Tab", "Two Players|First to move")
    press("alt+s", "Coot")
    press("Return", "Player 1 against Coot|New game")
    press("Return", "Picked up 11")
    press("Up", "^15, ")
    assert press("Return", "Coot's turn") == "Player 1 moves 11 to 15. Coot's turn."
