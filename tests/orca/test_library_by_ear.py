"""The library and the explorer, with real keys under a real Orca."""

from screens import COLLECTION


def test_the_library_is_searched_and_an_opening_explored(desktop, launch, tmp_path):
    (path := tmp_path / "games.pdn").write_text(
        "".join(COLLECTION.replace("[Black", f'[Round "{n}"] [Black') for n in range(30))
    )
    script = f"""
        profile.json_file("library.json").save(1, {{"sources": [{str(path)!r}]}})
    """
    launch(script)
    desktop.hear("Otis")
    desktop.press("ctrl+shift+x", "9 to 14: 30 games. Black won 0")
    said = desktop.press("Return", "30 games end here")
    assert said.startswith("Black moves 9 to 14. 30 games end here")
    desktop.press("End", "Vole against Swan")
    heard = desktop.press("ctrl+shift+l", "Heron")
    assert ("Board" in heard, heard.count("60")) == (False, 1)
    desktop.press("alt+p", "Player")
    desktop.type("swan")
    assert desktop.hear("Games: 30 of 60").count("30 of 60") == 1
    desktop.press("Return", "Save your changes")
    desktop.press("alt+d", "Vole against Swan")
    desktop.press("alt+l", "Library")
    desktop.press("r", "Player")
    desktop.type("heron")
    assert "As Black. 30 games" in desktop.press("Return", "Won 30, drew 0")
    assert "Fix my children" not in desktop.output("kingfisher")
