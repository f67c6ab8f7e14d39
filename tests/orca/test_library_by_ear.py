"""The library and the explorer, with real keys under a real Orca."""

from processes import command
from screens import COLLECTION


def test_the_library_is_searched_and_an_opening_explored(desktop):
    (path := desktop.home / "games.pdn").write_text(COLLECTION * 30)
    script = f"""
        profile.json_file("library.json").save(1, {{"sources": [{str(path)!r}]}})
    """
    desktop.start("game", *command(script))
    desktop.hear("Otis")
    desktop.press("ctrl+shift+x", "9 to 14: 30 games. Black won 0")
    desktop.press("Down", "11 to 15")
    desktop.press("Up", "9 to 14")
    desktop.press("Return", "30 games end here")
    desktop.press("Down", "Vole against Swan")
    heard = desktop.press("ctrl+shift+l", "Heron")
    assert "Board" not in heard
    desktop.press("alt+p", "Player")
    desktop.type("swan")
    desktop.hear("Games: 30 of 60")
    desktop.press("Return", "Vole against Swan")
    assert "Fix my children" not in desktop.output("game")
