"""Several games at once, and their return."""

import shutil
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from screens import COLLECTION, open_file, paste, score

from kingfisher.storage.profile import data_folder


def tabs(player):
    bar = player.desk.tab_bar
    return [bar.tabText(index)[4:] for index in range(bar.count())]


def press(player, *keys):
    for key in keys:
        player.keys(key)
        player.wait_until(lambda: player.studying)


def back_at_the_desk(start):
    player = start()
    player.go_to_desk()
    player.wait_until(lambda: player.studying)
    return player


def open_game(player, path, row):
    open_file(player, path)
    player.wait_until(lambda: len(player.dialog.games.rows) > row)
    player.dialog.table.selectRow(row)
    player.button("Open")


def test_tabs_come_back_with_their_edits_and_places_after_a_crash_and_after_quitting(start, home):
    (games := home / "games.pdn").write_text(COLLECTION)
    player = start()
    open_game(player, games, 0)
    player.type_move("9-13 {mine}")
    open_game(player, games, 1)
    paste(player, '[Event "R & D"] 12-16 24-20')
    before = tabs(player)
    assert (len(before), before[0][-1], before[2]) == (3, "*", "R && D")
    crashed = shutil.copytree(data_folder(), home / "as it was")
    player.dispose()
    shutil.rmtree(data_folder())
    shutil.copytree(crashed, data_folder())
    games.write_text("1. 10-15 *\n" + COLLECTION)

    player = back_at_the_desk(start)
    assert (tabs(player), score(player)) == (before, ["Start 1. 12-16 24-20"])
    press(player, "Ctrl+Shift+Tab", "PgDown")
    assert (player.moves, player.controller.document.index) == (["9-14"], 2)
    player.quit()

    player = back_at_the_desk(start)
    assert (tabs(player), player.moves) == (before, ["9-14"])
    press(player, "Alt+1")
    assert (player.moves, player.controller.node.comment) == (["9-13"], "mine")
    assert "Tab 1 of 3, not saved." in player.heard()
    press(player, "Ctrl+S")
    assert "(1. 9-13 {mine})" in games.read_text()


def test_only_closing_a_tab_asks_about_its_edits(player, home):
    (path := home / "a.pdn").write_text("11-15")
    for _ in range(2):  # The second time leads to the edited tab.
        player.open_file(path)
        player.wait_until(lambda: player.studying)
        player.keys("Ctrl+PgUp")
        player.type_move("9-13")
    paste(player, "10-14")
    player.type_move("12-16")
    assert tabs(player) == ["a.pdn *", "Study *"]
    player.desk.tab_bar.tabCloseRequested.emit(0)
    assert player.dialog.text() == "Save your changes to a.pdn?"
    player.button("Save")
    player.wait_until(lambda: tabs(player) == ["Study *"])
    assert "(1. 9-13)" in path.read_text()
    for answer, left in (("Cancel", "Study *"), ("Discard", "Study")):
        player.keys("Ctrl+W")
        player.button(answer)
        assert tabs(player) == [left]
    assert list((data_folder() / "unsaved").iterdir()) == []
    player.keys("Ctrl+W")
    assert player.session.desk is None


def test_the_desk_asks_before_closing_on_edits_that_the_disk_refused(player):
    player.profile.folder.mkdir(parents=True, exist_ok=True)
    (player.profile.folder / "unsaved").write_text("in the way")
    player.go_to_desk()
    player.type_move("11-15")
    assert not player.window.close()
    player.button("Discard")
    assert player.session.desk is None


def test_stored_tabs_open_and_one_whose_file_is_gone_is_named(start):
    shutil.copytree(Path(__file__).parents[2] / "stored/desk-1", data_folder())
    player = back_at_the_desk(start)
    assert (tabs(player), player.moves) == (["Lines", "gone.pdn"], ["11-15", "22-18"])
    press(player, "Ctrl+Tab")
    assert "gone.pdn cannot be opened." in player.heard()
    assert tabs(player) == ["Lines"]


def test_a_game_or_a_line_is_merged_as_one_edit(player):
    paste(player, "11-15 23-19 {mine} 8-11")
    paste(player, '[Black "Ann"] [White "Bo"] [Date "1955"] 11-15 23-19 {mine} 9-14! 22-17 1-0')
    player.keys("Ctrl+Shift+J", "Return")
    merged = ["Start 1. 11-15 23-19 mine 2. 8-11", "2. 9-14! 22-17 Ann - Bo, 1955, 1-0"]
    assert (score(player), player.moves[-1]) == (merged, "9-14")
    player.keys("Ctrl+Z", "Ctrl+Tab", "PgDown", "PgDown", "PgDown", "Ctrl+Shift+J")
    player.button("The line up to this move")
    player.button("Merge")
    assert score(player) == [merged[0], "2. 9-14!"]


def test_a_merge_never_lengthens_a_finished_game_or_doubles_a_line(player):
    paste(player, "11-15 23-19 1-0")
    for text, told in (
        ("11-15 23-19 8-11", "The moves are merged in."),
        ("11-15 23-19 8-11", "The game has all of that already."),
        ('[FEN "B:W32:B1"] 1-5', "The two games have no position in common."),
    ):
        QGuiApplication.clipboard().setText(text)
        player.keys("Ctrl+Shift+V")
        assert player.message.startswith(told)
    player.keys("Ctrl+C")
    assert "1. 11-15 23-19 (1... 23-19 2. 8-11) *" in QGuiApplication.clipboard().text()
