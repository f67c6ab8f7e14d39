"""What is sent to a screen reader, and the keys that a blind player relies on."""

import re
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QApplication, QWidget

from kingfisher import Side
from kingfisher.play.announcer import Cue
from kingfisher.storage.preferences import Speed
from kingfisher.ui.speech import roles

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
        "Picked up 14. It can go to 17 or 18. You move 14 to 17. "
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


def test_ways_to_type_a_move(player):
    for typed in (
        "11-15",
        "11 15",
        "c3-d4",
        "C3D4",
        "11 to 15",
        "Try C3 TO d4.",
        "1. Player 1 moves 11 to 15. Crowned!",
        "charlie 3 delta4",
    ):
        player.play(typed)
        assert player.moves[0] == "11-15", typed
        player.keys("U")


@pytest.mark.parametrize(
    "way", [{}, {"brief_speech": True}, {"letter_squares": True, "phonetic_letters": True}]
)
def test_a_move_can_be_typed_back_just_as_it_was_said(start, way):
    player = start(**way)
    for move in ("9x18x25", "23x32"):
        player.set_position("B:W14,22,K27,K29:B1,9,K23")
        player.heard()
        player.play(move)
        said = player.heard().partition(".")[0] + "."
        player.keys("U")
        player.play(said)
        assert player.moves[0] == move, said


def test_every_move_of_a_typed_run_is_told(player):
    player.keys("Ctrl+T")
    player.heard()
    player.type_move("11-15 22-18 15x22")
    assert re.findall(r"\d+ to \d+", player.heard())[:3] == ["11 to 15", "22 to 18", "15 to 22"]


def test_a_question_at_home_tells_of_no_board(start):
    player = start(at_home=True)
    player.heard()
    player.keys("P")
    assert player.heard().endswith("Escape leads to the board.")


def test_spoken_moves_are_typed_in_a_study_and_its_comments_stay_as_typed(player):
    player.keys("Ctrl+T")
    player.type_move("11 to 15! {not 9 to 13} 22 to 18, 15 to 22")
    assert player.moves == ["11-15", "22-18", "15x22"]
    assert player.study.controller.tree.root.children[0].comment == "not 9 to 13"


def test_a_move_between_two_people_is_told_and_repeated_whatever_the_switch(start):
    player = start(hear_own_moves=False)
    player.start_game(pair=("Coot", "Vole"))
    player.click(11)
    player.heard()
    player.click(15)
    assert player.heard() == "Coot moves 11 to 15. Vole's turn."
    player.keys("R")
    assert player.heard() == "Coot moves 11 to 15. Vole's turn."


def test_own_moves_and_the_direction_can_be_left_unsaid(player):
    player.keys("Ctrl+,", "Alt+P")
    for name in ("Say my own moves", "Remind me which way my men go", "OK"):
        player.button(name)
    player.heard()
    player.set_position("B:W14,K32:B9")
    assert "You play chocolate. Your turn." in player.heard()
    player.play("9x18")
    assert player.heard().startswith("Took 14. Otis's king moves")
    player.keys("Shift+W")
    assert "Your men move up" in player.heard()


def test_phonetic_letters_are_for_the_ear_alone(player):
    player.keys("Ctrl+,", "Alt+P", "Alt+S", "Down", "Down", "Return", "Shift+M")
    assert player.heard().count("golf 1, echo 1") == player.message.count("g1, e1") == 1
    assert name(player, 11) == "charlie 3, your man, can move"
    player.type_move("go Delta 4")
    assert player.focused_square == 15


def test_brief_squares_fit_twenty_cells(start):
    player = start(brief_speech=True)
    player.set_position(MIDDLE)
    player.click(9)
    names = {square: name(player, square) for square in player.view.squares.buttons}
    assert max(map(len, names.values())) <= 20
    assert [names[square] for square in (1, 18, 23, 27)] == [
        "1, man",
        "18, jump taking 14",
        "23, king, must jump",
        "27, their king",
    ]


@pytest.mark.parametrize(("system", "role"), [("linux", "Client"), ("win32", "ListItem")])
def test_a_square_has_a_role_that_the_reader_does_not_say(start, monkeypatch, system, role):
    monkeypatch.setattr(roles, "sys", SimpleNamespace(platform=system))
    square = QAccessible.queryAccessibleInterface(start().view.squares.buttons[11])
    assert (square.role().name, square.state().selected) == (role, system == "win32")


def test_what_was_missed_in_another_window_is_said_on_return(player, qtbot):
    player.heard()
    player.stage.speaker.cut_off()
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    player.wait_until(other.isActiveWindow)
    spoken = QSignalSpy(player.stage.speaker.spoke)
    player.board.type_move("11-15")
    player.wait_for_otis()
    player.wait_until(lambda: not player.stage.speaker.milliseconds_to_go or spoken.count())
    assert spoken.count() == 0
    assert player.heard().startswith("You move 11 to 15. Otis moves")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("30x14", "30 to 14 could be 30 to 21 to 14 or 30 to 23 to 14."),
        (
            "5-9",
            "5 to 9 is not legal: there is no piece on 5. "
            "You can play 30 to 21 to 14 or 30 to 23 to 14.",
        ),
        (
            "what",
            "'what' is not a move. Write one like 11 to 15 or 9 to 18 to 25. "
            "Type help for what else can be typed.",
        ),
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
