"""No action in the window costs a game or a letter. Every file is chosen in the real dialog."""

import os
import signal
import subprocess
import sys

import pytest
from pdn_grammar import follows_writing_grammar
from processes import command
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox
from screens import COLLECTION, open_file, paste

import kingfisher as kf
from kingfisher.canal.game.my_games import MyGames


@pytest.fixture
def games(home):
    path = home / "games.pdn"
    path.write_text(COLLECTION)
    return path


def study(player, path, row=0):
    open_file(player, path)
    choose_game(player, row)


def choose_game(player, row):
    player.wait_until(lambda: len(player.dialog.games.rows) > row)
    player.dialog.table.selectRow(row)
    player.button("Open")


def write_note(player, text):
    player.keys("Ctrl+K")
    QTest.keyClicks(player.study.comment, text)
    player.keys("Escape")


def settle(player):
    player.wait_until(lambda: not player.files.busy)


def save(player):
    player.keys("Ctrl+S")
    settle(player)


def moves_in(path):
    return [record.game and list(map(str, record.game.moves)) for record in kf.read_pdn(path)]


def test_a_game_saved_onto_a_collection_is_added_and_then_updated_there(player, games):
    player.play("12-16")
    player.keys("Ctrl+T", "Ctrl+S")
    player.choose_file(games.with_suffix(""))
    player.keys("Return")
    settle(player)
    assert player.message == "Saved in games.pdn. Games there now: 4."
    write_note(player, "mine")
    save(player)
    assert games.read_text().startswith(COLLECTION)
    assert (len(moves_in(games)), games.read_text().count("{mine}")) == (4, 1)


def test_a_collection_that_is_replaced_is_kept_through_later_saves(player, games):
    player.keys("Ctrl+T", "Ctrl+S")
    player.choose_file(games)
    player.button("Replace It")
    settle(player)
    assert "kept as games.pdn.backup-1" in player.message
    for note in "ab":
        write_note(player, note)
        save(player)
    assert (len(moves_in(games)), "{ab}" in games.read_text()) == (1, True)
    assert games.with_name("games.pdn.backup-1").read_text() == COLLECTION


def test_a_diagram_asks_before_it_replaces_and_takes_the_suffix_of_its_kind(player, home):
    (home / "diagram.svg").write_text("old")
    player.desk_menu("Save a Diagram")
    player.dialog.filterSelected.emit("")  # as GTK's dialog does
    player.dialog.selectNameFilter(player.dialog.nameFilters()[1])
    player.choose_file(home / "diagram")
    assert (home / "diagram.svg").read_text() == "old"
    player.button("Replace It")
    settle(player)
    assert "<svg" in (home / "diagram.svg").read_text()
    assert (home / "diagram.svg.backup-1").read_text() == "old"


def finish_a_game(player, fen, move):
    player.set_position(fen)
    player.play(move)


def test_a_note_in_my_games_merges_with_a_game_finished_since(player):
    finish_a_game(player, "B:W14:B9", "9x18")
    player.keys("Ctrl+G")
    player.wait_until(lambda: player.studying)
    write_note(player, "my note")
    player.keys("Ctrl+B")
    finish_a_game(player, "B:W15:B10", "10x19")
    player.go_to_desk()
    save(player)
    path = player.profile.lasting_store(MyGames).path
    assert (moves_in(path), "{my note}" in path.read_text()) == ([["9x18"], ["10x19"]], True)
    assert player.controller.document.count == 2


def test_a_clash_is_told_and_both_versions_stay(player, games):
    study(player, games)
    write_note(player, "mine")
    games.write_text(theirs := COLLECTION.replace("15x22", "15x22 {theirs}"))
    save(player)
    assert (games.read_text().startswith(theirs), "{mine}" in games.read_text()) == (True, True)
    assert "yours is game 4" in player.heard()


def test_the_board_follows_a_game_that_only_another_program_changed(player, games):
    study(player, games)
    games.write_text(COLLECTION.replace("1. 11-15", "{theirs} 1. 11-15", 1))
    save(player)
    assert player.study.comment.toPlainText() == "theirs"


@pytest.mark.parametrize("leave", ["Open", "Close"])
def test_moves_played_to_search_are_not_edits(player, games, leave):
    study(player, games, row=1)
    player.click(11, 15, 22, 18)
    player.keys("Ctrl+L")
    player.dialog.reaching.click()
    player.wait_until(lambda: player.dialog.games.rows == [0, 2])
    player.button(leave)
    assert "not kept in game 2" in player.heard()
    save(player)
    assert games.read_text() == COLLECTION
    player.keys("Ctrl+L")
    player.dialog.position.clear()
    player.wait_until(lambda: list(player.dialog.games.rows[:2]) == [0, 1])
    choose_game(player, 1)
    assert player.moves == []
    player.keys("Shift+U")
    assert player.moves == ["11-15", "22-18"]


def test_undo_and_redo_take_each_kind_of_edit_in_turn(player, games):
    def text():
        player.keys("Ctrl+C")
        return QApplication.clipboard().text()

    study(player, games)
    player.keys("PgDown")
    assert not player.action("Undo").isEnabled()
    texts = [text()]
    for edit in (
        lambda: player.click(23, 19),
        lambda: write_note(player, "quiet"),
        lambda: player.keys("Ctrl+Up"),
        lambda: player.keys("PgUp", "Del"),
    ):
        edit()
        texts.append(text())
    assert len(set(texts)) == 5
    player.keys("U")
    assert "Put back: 1. " in player.heard()
    for expected in texts[2::-1]:
        player.keys("U")
        assert text() == expected
    save(player)
    assert games.read_text() == COLLECTION
    for expected in texts[1:]:
        player.keys("Shift+U")
        assert text() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode_is_saved_truly_or_refused(player, home):
    path = home / os.fsdecode(b"caf\xe9.pdn")
    path.write_text(COLLECTION)
    study(player, path)
    write_note(player, "mine")
    save(player)
    assert (player.message.startswith("Saved"), "{mine}" in path.read_text()) == (True, True)
    player.keys("Ctrl+Shift+S")
    player.choose_file()
    assert "not in Unicode" in player.dialog.text()
    assert list(home.glob("*.pdn")) == [path]


def test_a_file_is_reopened_in_the_encoding_that_reads_right(player, home):
    path = home / "russian.pdn"
    path.write_bytes('[Event "Кубок"]\n11-15 *'.encode("cp1251"))
    player.open_file(path)
    player.wait_until(lambda: player.studying)
    assert "Windows-1252" in player.heard()
    write_note(player, "mine")
    player.button("Reopen with Encoding")
    player.keys("Down", "Down")
    assert player.dialog.rows.currentItem().text() == "Cyrillic (Windows-1251): Кубок"
    player.keys("Return")
    player.wait_until(lambda: player.header.title.text() == "Кубок")
    assert (player.controller.node.comment, player.notice.isVisible()) == ("mine", False)
    save(player)
    paste(player, "9-14")
    player.open_file(path)
    player.wait_until(lambda: player.header.title.text() == "Кубок")
    assert "{mine}" in path.read_text("cp1251")


def test_letters_that_do_not_fit_convert_the_whole_file_once_the_player_agrees(player, home):
    path, old = home / "russian.pdn", '[Event "Кубок"]\n11-15 *\n\n[Event "Финал"]\n9-14 *\n'
    path.write_bytes(old.encode("cp1251"))
    study(player, path)
    player.study.comment.insertPlainText("Ход 山")
    save(player)
    player.button("Cancel")
    assert (path.read_text("cp1251"), player.controller.document.unsaved) == (old, True)
    save(player)
    player.keys("Down", "Down")
    assert player.dialog.rows.currentItem().text() == "Cyrillic (Windows-1251): Кубок, Финал"
    player.button("Convert and Save")
    player.wait_until(lambda: player.message.startswith("Saved"))
    assert all(word in path.read_text("utf-8") for word in ("Кубок", "Финал", "{Ход 山}"))
    assert (home / "russian.pdn.backup-1").read_text("cp1251") == old


@pytest.mark.parametrize(
    ("name", "button", "codec"),
    [("Šimon", "Use It", "cp1250"), ("山", "Convert and Save", "utf-8")],
)
def test_a_game_is_added_to_an_older_file_only_as_that_reads(player, home, name, button, codec):
    (path := home / "czech.pdn").write_bytes('[Black "Dvořák"]\n11-15 *'.encode("cp1250"))
    paste(player, f'[Black "{name}"]\n9-14 *')
    player.keys("Ctrl+S")
    player.choose_file(path)
    player.button("Add to It")
    settle(player)
    player.keys("Down")
    player.button(button)
    player.wait_until(lambda: player.message.startswith("Saved"))
    assert ("Dvořák" in path.read_text(codec), name in path.read_text(codec)) == (True, True)


def test_a_review_is_not_exported_garbled(player, home):
    (path := home / "russian.pdn").write_bytes('[Event "Кубок"]\n11-15 *'.encode("cp1251"))
    player.open_file(path)
    player.wait_until(lambda: player.studying)
    player.menu("Review the Whole File")
    player.wait_until(lambda: hasattr(player.dialog, "rows"))
    player.keys("Down", "Down", "Return")
    settle(player)
    player.choose_file(home / "notes.pdn")
    player.wait_until(lambda: player.message.startswith("Saved"))
    assert "Кубок" in (home / "notes.pdn").read_text("utf-8")


def test_utf_16_without_a_mark_opens_once_it_is_named(player, home):
    (path := home / "wide.pdn").write_bytes('[Event "Кубок"]\n11-15 *'.encode("utf-16-le"))
    player.open_file(path)
    player.wait_until(lambda: isinstance(player.dialog, QMessageBox))
    assert "utf-16-le" in player.dialog.text()
    player.button("Name the Encoding")
    player.keys("Return")
    player.wait_until(lambda: player.header.title.text() == "Кубок")


def test_export_writes_a_strict_copy_in_either_form(player, games, home):
    games.write_text(COLLECTION.replace("1. 9-14", "1. 9x14 {\u00e9} (11-15 (10-15))"), "utf-8")
    study(player, games)
    write_note(player, "mine")
    for item, name in (("As Standard PDN", "strict.pdn"), ("For CheckerBoard", "cb.pdn")):
        player.menu(item)
        player.choose_file(home / name)
        settle(player)
        assert moves_in(home / name)[:2] == moves_in(games)[:2]
        assert b"mine" in (home / name).read_bytes()
    assert follows_writing_grammar((home / "strict.pdn").read_text("utf-8"))
    assert b"{\xe9" in (home / "cb.pdn").read_bytes()
    assert (player.controller.document.path, player.controller.document.unsaved) == (games, True)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_edits_survive_being_killed_and_come_back_without_a_dialog(start, games):
    script = f"""
        import os, pathlib
        session.open_file(pathlib.Path({str(games)!r}))
        def edit():
            if (study := session.desk.study.controller).document.path:
                study.set_comment("last words")
                os.kill(os.getpid(), {signal.SIGTERM:d})
        QTimer(window, interval=20, timeout=edit).start()
        choose = QTimer(window, interval=20)
        choose.timeout.connect(lambda: (games := qApp.activeModalWidget()) and games.accept())
        choose.start()
    """
    assert subprocess.run(command(script), timeout=60).returncode == -signal.SIGTERM
    games.write_text("1. 12-16 *\n" + COLLECTION)
    player = start()
    player.play("11-15")
    player.go_to_desk()
    player.wait_until(lambda: player.studying)
    assert player.dialog is None
    save(player)
    assert "{last words}" in list(kf.read_pdn(games))[1].text
    assert len(moves_in(games)) == 4
    player.quit()
    assert not start().notice.isVisible()
