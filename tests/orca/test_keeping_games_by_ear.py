"""The list of games and the score, with real keys under a real Orca."""

import re

from screens import COLLECTION


def test_a_collection_is_listed_and_a_game_walked(desktop, launch, tmp_path):
    (path := tmp_path / "games.pdn").write_text(COLLECTION.replace("22-18", "22-18! {bold}", 1))
    script = f"""
        import pathlib
        from PySide6.QtGui import QShortcut
        def add_key():
            desk = session.desk
            QShortcut("F11", desk).activated.connect(desk.study.score.moves.setFocus)
        session.desk_opened.connect(add_key)
        profile.settings.remember_file(pathlib.Path({str(path)!r}))
    """
    launch(script)
    desktop.hear("Otis")
    desktop.press("ctrl+o", "File name")
    desktop.type("games.pdn")
    heard = desktop.press("Return", "Heron")
    heard += desktop.press("Down", "Vole")
    heard += desktop.press("Delete", "Game 2 is deleted")
    assert not re.search("Board|your man|The start", heard)
    desktop.press("Up", "Moorhen")
    desktop.press("Return", "Heron against Moorhen")
    desktop.press("F11", "The start")
    desktop.press("Right", "11 to 15")
    assert "Strong. bold" in desktop.press("Down", "22 to 18")
    desktop.press("F9", "Game 2 of 2")
    desktop.press("ctrl+i", "First player")
    desktop.feel(": Coot")
    desktop.press("Tab", "Second player")
    desktop.press("Escape", "Score|score|your man|man")
    desktop.press("F8", "Game 1 of 2")
    desktop.press("m", "Move")
    desktop.type("analysis options")
    desktop.press("Return", "Lines")
    desktop.press("Tab", "Threads")
    desktop.press("Tab", "MB")
    desktop.press("Escape", "Move")
    assert "Choose games" in desktop.ask("a newsletter from this file", "Heron")
    desktop.press("Escape", "Move")
    desktop.ask("all the players", "Player 1: Games won 0 of 0")
    desktop.press("Escape", "Move")
    desktop.type("the game as a web page")
    desktop.press("Return", "File name")
    desktop.press("Return", "Saved")
    assert "Fix my children" not in desktop.output("kingfisher")
