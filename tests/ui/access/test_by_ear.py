"""What is sent to a screen reader, and the keys that a blind player relies on."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kingfisher import Side
from kingfisher.play.announcer import Cue
from kingfisher.storage.preferences import Speed

MIDDLE = "B:W14,22,K27:B1,9,K23"


def name(player, square):
    return player.view.squares.buttons[square].accessibleName()


def test_a_square_says_only_what_matters_now(player):
    assert [name(player, square) for square in (1, 12, 15, 22)] == [
        "1, your man",
        "12, your man, can move",
        "15, empty",
        "22, Otis's man",
    ]
    player.keys("Return")
    assert name(player, 15) == "15, empty, step here"
    player.set_position(MIDDLE)
    player.click(9)
    assert name(player, 23) == "23, your king, must jump"
    assert name(player, 18) == "18, empty, jump here taking 14"


def test_a_screen_reader_can_press_a_square(player):
    interface = QAccessible.queryAccessibleInterface(player.view.squares.buttons[9])
    interface.actionInterface().doAction("Press")
    player.wait_until(lambda: player.scene.state.held == 9)
    assert player.focused_square == 9


def test_the_buttons_lie_over_their_squares_after_a_resize_and_a_flip(player):
    player.window.resize(800, 600)
    player.keys("F")
    for square, button in player.view.squares.buttons.items():
        assert button.geometry().contains(player.view.point_of(square))


def test_a_turn_is_spoken_once_in_order_without_moving_the_focus(player):
    player.set_position("B:W21,26:B1,5,6,9,14")
    player.heard()
    player.click(14, 17)
    player.wait_for_otis()
    assert player.heard() == (
        "Picked up 14. It can go to 17 or 18. "
        "Otis jumps 21 to 14, taking 17. You must jump, with 9."
    )
    assert player.focused_square == 17
    player.keys("U")
    assert player.heard() == "Took back your 14 to 17 and Otis's 21 to 14."


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("L", "No move has been made yet."),
        ("P", "You: men on 1, 9; king on 23. Otis: men on 14, 22; king on 27."),
        (
            "O",
            "9, your man. Up left 14, Otis's man. Up right 13, empty. "
            "Down left 6, empty. Down right 5, empty.",
        ),
        ("A", "2 moves: 9 to 18 to 25, taking 14 and 22. 23 to 32, taking the king on 27."),
        ("T", "Otis threatens 14 to 5, taking 9; or 27 to 18, taking the king on 23."),
        ("S", "You 3 with one king, Otis 3 with one king. Your turn."),
    ],
)
def test_a_question_is_answered_and_leaves_the_last_message_to_repeat(player, key, answer):
    player.heard()
    player.set_position(MIDDLE)
    player.walk_to(9)
    news = player.heard()
    player.keys(key)
    assert player.heard() == player.message == answer
    player.keys("Right")
    assert player.heard() == "Edge."
    player.keys("R")
    assert player.heard() == news


def test_n_goes_round_the_pieces_and_then_the_landings(player):
    visited = []
    for key in ("N", "N", "N", "Shift+N", "Return", "N", "N", "N"):
        player.keys(key)
        visited.append(player.focused_square)
    assert visited == [12, 9, 10, 9, 9, 13, 14, 13]


@pytest.mark.parametrize(
    ("key", "square"),
    [
        ("Home", 12),
        ("End", 9),
        ("Ctrl+Home", 4),
        ("Ctrl+End", 29),
        ("E", 15),
        ("Z", 8),
        ("Q", 16),
        ("C", 7),
    ],
)
def test_keys_that_move_the_focus(player, key, square):
    player.keys(key)
    assert player.focused_square == square


def test_letters_do_not_fire_while_typing_and_escape_returns(player):
    player.play("11-15")
    player.keys("M")
    field = player.move_field
    for letter in "uhfn":
        QTest.keyClick(player.window.windowHandle(), letter, Qt.KeyboardModifier.NoModifier)
    assert (field.text(), len(player.moves), player.scene.state.names.bottom) == (
        "uhfn",
        2,
        Side.BLACK,
    )
    player.keys("Escape")
    assert player.view.squares.has_focus


@pytest.mark.parametrize("typed", ["11-15", "11 15", "c3-d4", "C3D4"])
def test_ways_to_type_a_move(player, typed):
    player.play(typed)
    assert player.moves[0] == "11-15"


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("30x14", "30 to 14 could be 30 to 21 to 14 or 30 to 23 to 14."),
        (
            "5-9",
            "5 to 9 is not legal: there is no piece on 5. "
            "You can play 30 to 21 to 14 or 30 to 23 to 14.",
        ),
        ("what", "'what' is not a move. Write one like 11 to 15 or 9 to 18 to 25."),
    ],
)
def test_a_refused_move_is_answered_with_the_reason_and_the_choices(player, typed, answer):
    player.set_position("W:W30:B1,17,18,25,26", Side.WHITE)
    player.heard()
    player.type_move(typed)
    assert (player.heard(), player.moves) == (answer, [])


def test_letters_and_brief_speech(start):
    player = start(letter_squares=True, brief_speech=True)
    player.heard()
    player.keys("Return")
    assert player.heard() == "To d4 or b4."
    assert name(player, 20) == "a5"


def test_f1_lists_every_key(player):
    player.keys("F1")
    rows = player.dialog.keys
    listed = {rows.item(row).text().split(":")[0].strip() for row in range(rows.count())}
    keys = {key for row in listed for key in row.split(" or ")}
    assert keys >= {*"LPOATSRNMUH", "Shift+N", "Home", "End", "Arrows", "Escape", "F1"}


def test_each_event_has_its_sound(player):
    cues = []
    player.scene.landed.connect(cues.append)
    player.stage.announcer.cued.connect(cues.append)
    player.set_position("B:W26:B22")
    player.click(26, 22, 31)
    assert cues == [Cue.REFUSAL, Cue.CROWN, Cue.WIN]


def test_a_letter_in_a_menu_is_its_mnemonic_and_not_a_board_key(player):
    square = player.focused_square
    player.keys("Alt+G")
    QTest.keyClick(QApplication.activePopupWidget().windowHandle(), "c")
    assert player.dialog.windowTitle() == "Choose a Game"
    assert player.view.squares.current == square


def test_a_letter_on_the_menu_bar_opens_its_menu(player):
    player.keys("Alt+G", "Escape", "H")
    assert QApplication.activePopupWidget().title() == "&Help"
    QApplication.activePopupWidget().close()


def test_a_greeting_is_dropped_when_its_mode_is_left_at_once(player):
    player.heard()
    player.action("New Game").trigger()
    player.action("Puzzles").trigger()
    assert player.heard().startswith("Puzzle")


def test_a_square_keeps_its_letter_through_a_flip(start):
    player = start(letter_squares=True, speed=Speed.SLOW)
    player.keys("Shift+H")
    player.wait_until(lambda: player.scene.state.imagined)
    player.keys("F")
    assert name(player, 1) == "g1, your man"
