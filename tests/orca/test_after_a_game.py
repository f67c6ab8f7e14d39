"""Otis's line, the three moments and the statistics, under a real Orca."""

# One jump wins it.
NEARLY_WON = """
    from kingfisher import Side
    from kingfisher.rules.game import game_after
    from kingfisher.canal.game.saved_game import SavedGame
    from kingfisher.canal.game.sitters import against

    game.start(SavedGame(game_after(["11-16", "20x11"], "B:W20:B4,8,11"), against(Side.BLACK)))
"""


def test_the_end_of_a_game_by_ear(desktop, launch):
    launch(NEARLY_WON)
    desktop.hear("You must jump")
    press = desktop.press
    press("m", "Move")
    desktop.type("8 15")
    said = press("Return", "Otis says")
    assert said.index("8 to 15") < said.index("You win!") < said.index("Otis says")

    assert "At move 1 you played 11 to 16" in press("F7", "Well done")
    assert "good move again" in press("alt+t", "You play chocolate")
    press("m", "Move")
    desktop.ask("11 to 16", "that's the one")

    said = desktop.ask("skills and statistics", "^Lessons: 0 of")
    assert (said.count("Skills and Statistics"), said.count("Lessons:")) == (1, 1)
    assert "The rules: 1 of 5. Practise this" in said
    press("ctrl+Tab", "Statistics page tab")
    press("Tab", "Gentle: Played 1")
    press("Down", "Steady: Played 0")
    press("Escape", "Move")
    assert "Fix my children" not in desktop.output("kingfisher")
