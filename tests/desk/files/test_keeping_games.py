"""Entering games, and keeping a collection of them, as a club player does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from screens import open_file, paste, score

import kingfisher as kf

NAMES = ["Heron", "Vole", "Coot", "Swan", "Newt"]
GAMES = [f'[Black "{name}"]\r\n[White "Pike"]\r\n11x15, 23-19 1-0\r\n\r\n' for name in NAMES]


@pytest.fixture
def games(home):
    path = home / "club.pdn"
    path.write_bytes("".join(GAMES).encode())
    return path


def firsts(path):
    return [record.tags.get("Black") for record in kf.read_pdn(path)]


def save(player):
    player.keys("Ctrl+S")
    player.wait_until(lambda: not player.files.busy)


def listed(player):
    dialog = player.dialog
    player.wait_until(lambda: not dialog._typing.isActive() and not dialog._worker.busy)
    return [dialog.games.index(row, 1).data() for row in range(dialog.games.rowCount())]


def title(player):
    return player.header.title.text()


def test_last_nights_game_is_entered_tagged_and_added_to_a_collection(player, games):
    player.keys("Ctrl+Shift+E")
    player.click(11, 15)
    player.type_move("24-19!")
    player.type_move("2. 15x24 28x19 {even} 3. 8-11?! 22-18 1/2-1/2")
    player.keys("Ctrl+I")
    player.dialog.fields["Black"].setText('Ann "Ace" <b>')
    player.dialog.fields["Date"].setText("2026-03-01")
    player.dialog.others.setPlainText("Board: 3\nno tag")
    player.button("Apply")
    assert "'no tag' is not a tag" in player.dialog.trouble.text()
    player.dialog.others.setPlainText('Board: 3\n\n[annotator "Me"]')
    player.button("Apply")
    assert score(player) == ["Start 1. 11-15 24-19! 2. 15x24 28x19 even 3. 8-11?! 22-18 1/2-1/2"]
    player.keys("Ctrl+S")
    player.choose_file(games)
    player.keys("Return")
    player.wait_until(lambda: player.message.startswith("Saved"))
    *_, record = kf.read_pdn(games)
    assert games.read_bytes().startswith("".join(GAMES).encode())
    assert record.tags == {
        "GameType": "21",
        "Result": "1/2-1/2",
        "Black": 'Ann "Ace" <b>',
        "Date": "2026.03.01",
        "Board": "3",
        "Annotator": "Me",
    }
    assert "24-19! 2. 15x24 28x19 {even} 3. 8-11?! 22-18" in record.text


def test_a_run_stops_at_a_slip_and_leaves_the_rest_to_be_put_right(player):
    player.keys("Ctrl+Shift+E")
    player.type_move("11-15 22-18 8-11 25x18")
    assert (player.moves, "a jump is compulsory" in player.message) == (["11-15", "22-18"], True)
    assert player.move_field.text() == "8-11 25x18"


def test_a_run_a_mark_and_the_tags_are_each_undone_in_one_step(player):
    paste(player, "11-15 23-19")
    scores = [score(player)]
    for edit in (
        lambda: player.type_move("11-15! 22-18 15x22"),
        lambda: player.keys("Ctrl+4"),
        lambda: player.type_move("!"),
        lambda: (player.keys("Ctrl+I"), player.button("Drawn"), player.button("Apply")),
    ):
        edit()
        scores.append(score(player))
    assert scores[2] == ["Start 1. 11-15! 23-19", "1... 22-18 2. 15x22??"]
    assert scores[4] == ["Start 1. 11-15! 23-19", "1... 22-18 2. 15x22!", "1/2-1/2"]
    for key, expected in (("Ctrl+Z", scores[-2::-1]), ("Ctrl+Y", scores[1:])):
        for each in expected:
            player.keys(key)
            assert score(player) == each


def test_the_score_flows_and_is_walked_by_mouse_key_and_ear(player):
    paste(player, "11-15 {<img src=x> &amp;} 23-19! ({Or} 22-18 15x22) 8-11 22-17")
    assert score(player) == [
        "Start 1. 11-15 <img src=x> &amp; 1... 23-19!",
        "Or 1... 22-18 2. 15x22",
        "2. 8-11 22-17",
    ]
    moves = player.study.score.moves
    QApplication.processEvents()
    first, second = (moves.visualRect(moves.model().index(row, 0)) for row in (3, 4))
    assert (first.top(), first.right() < second.left()) == (second.top(), True)
    QTest.mouseClick(moves.viewport(), Qt.MouseButton.LeftButton, pos=second.center())
    assert player.moves == ["11-15", "22-18", "15x22"]
    player.keys("Up", "Up")
    assert "23 to 19. Strong." in moves.currentItem().text()
    player.keys("Right")
    assert player.moves == ["11-15", "23-19", "8-11"]


def test_games_are_deleted_and_moved_in_the_list_and_keep_their_bytes(player, games):
    open_file(player, games)
    player.keys("Down", "Shift+Down", "Del")
    assert listed(player) == ["Heron", "Swan", "Newt"]
    player.keys("Ctrl+Z")
    assert listed(player) == NAMES
    player.keys("Ctrl+Y", "Down", "Down", "Alt+Up", "Alt+Up", "Alt+Up")
    assert listed(player) == ["Newt", "Heron", "Swan"]
    player.keys("Ctrl+A", "Del")
    assert player.dialog.count.text() == "A collection keeps at least one game."
    player.keys("Escape")
    save(player)
    assert games.read_bytes().strip() == "".join(GAMES[n] for n in (4, 0, 3)).encode().strip()
    assert games.with_name("club.pdn.backup-1").read_bytes() == "".join(GAMES).encode()
    player.keys(*["Ctrl+Z"] * 3)
    assert player.message == "2 games are put back."
    save(player)
    assert firsts(games) == NAMES


def test_a_table_can_be_asked_about_each_of_its_parts_without_a_warning(player, games, qtlog):
    open_file(player, games)
    table = player.dialog.table
    parts = [part for part in table.children() if isinstance(part, QWidget)]
    for part in map(QAccessible.queryAccessibleInterface, parts):
        part.parent().indexOfChild(part)
    assert parts
    assert [record for record in qtlog.records if "children" in record.message] == []


def test_nothing_is_said_of_the_board_while_a_list_covers_it(player, games):
    open_file(player, games)
    player.heard()
    player.stage.say("Under the list.")
    assert player.heard() == ""
    player.keys("Tab")
    assert player.dialog.player.hasFocus()
    player.keys("Escape")
    assert player.heard().endswith("Under the list.")


def test_a_sorted_list_becomes_the_order_of_the_file(player, games):
    open_file(player, games)
    player.keys("Right")
    player.button("Sort by This Column")
    player.button("Keep This Order")
    player.keys("Escape")
    save(player)
    assert firsts(games) == sorted(NAMES)


def test_chosen_games_are_exported(player, games, home):
    open_file(player, games)
    player.keys("Down", "Shift+Down")
    player.button("Export")
    player.button("Standard PDN")
    player.choose_file(home / "two.pdn")
    player.wait_until(lambda: player.message.startswith("Saved"))
    assert firsts(home / "two.pdn") == ["Vole", "Coot"]


def test_added_deleted_and_moved_games_survive_a_crash(start, games):
    player = start()
    open_file(player, games)
    player.keys("Del", "Alt+Down", "Return", "Ctrl+Shift+A")
    player.type_move("9-13 22-18")
    QGuiApplication.clipboard().setText('[Black "Toad"] 10-14')
    player.menu("Add the Copied Games")
    player.dispose()
    player = start()
    player.go_to_desk()
    player.wait_until(lambda: player.studying)
    save(player)
    assert firsts(games) == ["Coot", "Vole", "Swan", "Newt", None, "Toad"]
    assert "9-13 22-18" in games.read_text()


def test_the_list_fills_its_window_and_remembers_the_search_that_one_key_steps_through(
    player, games
):
    open_file(player, games)
    dialog = player.dialog
    player.activate()
    assert dialog.table.viewport().height() > 20 * dialog.table.rowHeight(0)
    dialog.player.setText("w")
    player.keys("Return")  # Too soon to open a game, so it only searches.
    assert listed(player) == ["Swan", "Newt"]
    player.keys("Return", "F9")
    assert (title(player), "Game 5 of 5. Newt against Pike." in player.heard()) == (
        "Newt against Pike",
        True,
    )
    player.keys("F8", "F8")
    assert (title(player), player.message) == ("Swan against Pike", "This is the first game.")
    player.keys("Ctrl+L")
    assert (player.dialog.player.text(), listed(player)) == ("w", ["Swan", "Newt"])
    player.dialog.player.clear()
    listed(player)
    player.keys("Escape", "F8")
    assert title(player) == "Coot against Pike"
