"""Asking anything from the move box, by key or by menu, and what is told without asking."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from screens import paste

from kingfisher import Side
from kingfisher.learner.lessons import all_lessons
from kingfisher.ui.access.text_view import TextView
from kingfisher.ui.speech.passage import Passage

MIDDLE = "B:W14,22,K27:B1,9,K23"
UP = "You play chocolate. Your men move up, toward squares 29 to 32."


def typed(player, text):
    """Types a line and stays in the box. Returns what is heard."""
    player.heard()
    player.move_field.setFocus()
    QTest.keyClicks(QApplication.focusWidget(), text)
    player.keys("Return")
    player.wait_for_otis()
    return player.heard()


@pytest.mark.parametrize(
    ("word", "key", "answer"),
    [
        ("where", "Shift+W", f"You are in a game against Otis. Gentle. {UP} Move 1. Your turn."),
        ("history", "Shift+L", "No move has been made yet."),
        ("MINE", "Shift+M", "You: men on 1, 9; king on 23."),
        ("theirs", "Shift+T", "Otis: men on 14, 22; king on 27."),
        ("kings", "K", "You: king on 23. Otis: king on 27."),
        ("row 3", "3", "Row 3. 12, empty. 11, empty. 10, empty. 9, your man."),
        (" Row3", "Shift+R", "Row 3. 12, empty. 11, empty. 10, empty. 9, your man."),
        (
            "diagonals",
            "Shift+D",
            "Rising to the right: 4, empty. 8, empty. 11, empty. 15, empty. 18, empty. "
            "22, Otis's man. 25, empty. 29, empty. "
            "Rising to the left: 2, empty. 7, empty. 11, empty. 16, empty. 20, empty.",
        ),
        ("board", "P", "You: men on 1, 9; king on 23. Otis: men on 14, 22; king on 27."),
        ("score", "S", "You 3 with one king, Otis 3 with one king. Your turn."),
    ],
)
def test_a_question_typed_or_by_its_key(player, word, key, answer):
    player.set_position(MIDDLE)
    assert typed(player, word) == answer
    assert player.move_field.hasFocus()
    player.keys("Escape", key)
    assert player.heard() == answer


def test_help_names_every_word(player):
    told = typed(player, "help")
    words = ("where", "history", "mine", "theirs", "kings", "row", "diagonals", "go")
    assert [word for word in words if word not in told] == []
    assert typed(player, "kings") == "No kings."
    assert typed(player, "moves").startswith("7 moves: 9 to 13 or 14.")
    assert typed(player, "repeat").endswith("Your turn.")


def test_every_lesson_says_its_whole_task_first_and_a_long_text_goes_by_sentences(player):
    for lesson in reversed(all_lessons()):
        player.learning.start(lesson)
        task = player.stage.announcer.narrator_aloud.say(lesson, lesson.tasks[0].prompt)
        assert (passage := Passage(player.stage.speaker.hand_over())).opening.count(task) == 1
    assert passage.is_long
    player.learning.start(lesson)
    heard = player.heard()
    assert heard.startswith(task)
    assert heard.endswith("Press 0 to read on.")
    rest = [typed(player, key) for key in ("0", "more", "9")]
    assert rest[0] == rest[2]
    assert f"{passage.opening} {rest[0]} {rest[1]}" in " ".join(passage.sentences)


def test_an_answer_is_stepped_through_by_sentences(player):
    player.set_position("B:W18,K32:B1,K14,K15")
    typed(player, "15x22")
    typed(player, "history")
    first, second, end, back = (typed(player, key) for key in "0009")
    assert first == back == "1. Your king jumps 15 to 22, taking 18."
    assert (second[:20], end) == ("1. Otis's king moves", "No more.")


@pytest.mark.parametrize("at_desk", [False, True])
def test_the_focus_comes_back_to_the_move_box_from_a_dialog(start, at_desk):
    player = start(by_ear_menu=True)
    player.play("11-15")
    if at_desk:
        player.keys("Ctrl+T")
    words = (
        ("open", "edit the tags", "choose an opening") if at_desk else ("new game", "canal journey")
    )
    for word in (*words, "settings", "b", "keys", "change keys"):
        typed(player, word)
        assert player.dialog, word
        player.keys("Escape")
        player.activate()
        assert player.move_field.hasFocus(), word


def test_a_command_for_the_other_window_leads_to_its_move_box(player):
    player.heard()
    typed(player, "study this game")
    assert player.studying
    assert player.move_field.hasFocus()


def test_history_says_who_made_each_move_and_the_list_walks_through_them(player):
    player.set_position("B:W18,K32:B1,K14,K15")
    assert "Your king jumps 15 to 22, taking 18. Otis's king moves 32 to " in typed(player, "15x22")
    assert typed(player, "history").startswith("1. Your king jumps 15 to 22, taking 18. 1. Otis's")
    typed(player, "b")
    player.keys("Up")
    assert player.dialog.moves.currentItem().text().startswith("1. Your king jumps")
    player.keys("Escape")
    assert len(player.moves) == 2


@pytest.mark.parametrize(("text", "square"), [("go 18", 18), ("Go e5", 18), ("go last", None)])
def test_go_moves_the_focus(player, text, square):
    player.play("9-13")
    typed(player, text)
    assert player.focused_square == (square or player.game.moves[-1].destination)


@pytest.mark.parametrize(
    ("text", "answer"),
    [("go 40", "Name a dark square"), ("row 9", "Rows run from 1"), ("u", "Undo is not possible")],
)
def test_a_command_that_cannot_be_followed_says_why(player, text, answer):
    assert typed(player, text).startswith(answer)


def test_letters_and_menu_names_work_in_the_box_from_game_to_lesson(player):
    typed(player, "11-15")
    assert typed(player, "U").startswith("Took back")
    assert typed(player, "redo").startswith("Put back")
    player.learning.start(all_lessons()[0])
    heard = player.heard()
    assert "eight rows of four" in heard
    assert UP in heard
    typed(player, "11-15")
    assert "Walk your man from 6 to 13" in typed(player, "g")
    assert typed(player, "where").startswith("You are in a lesson. Taking a step.")
    assert player.move_field.hasFocus()


def test_the_direction_follows_the_side_the_flip_and_the_letters(start):
    player = start(letter_squares=True)
    player.set_position("W:W22:B1", Side.WHITE)
    assert "You play shortbread. Your men move up, toward row 8." in player.heard()
    player.keys("F", "Shift+W")
    assert "Your men move down, toward row 8." in player.heard()


def test_earlier_messages_are_stepped_through(player):
    first = player.heard()
    assert first.startswith("Otis the otter is the computer that you play against. F1 helps.")
    player.keys("Ctrl+N")
    second = player.heard()
    typed(player, "p")
    steps = [typed(player, key) for key in ("r", "[", "[", "]", "]")]
    assert steps == [second, first, "No earlier message.", second, "No later message."]


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("clear chocolate 9 king 23 shortbread 14, 22", "B:W14,22:B9,K23"),
        ("Clear. Red: men on 1, 9; king on 23. White: man on d4. White to move", "W:W15:B1,9,K23"),
        ("W:WK6,K9:BK15", "W:WK6,K9:BK15"),
        ("clear black k5 6 white 20 21 empty 6 21", "B:W20:BK5"),
    ],
)
def test_a_position_is_set_up_by_typing(player, text, fen):
    player.keys("Ctrl+U")
    assert "'s turn." in typed(player, text)
    assert player.game.fen() == fen


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clear purple 9", "'purple' is not understood"),
        ("clear white 40", "no square 40"),
        ("clear white 2", "only its kings"),
        ("white 18", "already has twelve"),
    ],
)
def test_a_typed_position_that_cannot_be_is_refused_whole(player, text, cause):
    player.keys("Ctrl+U")
    before = player.game.fen()
    assert cause in typed(player, text)
    assert player.game.fen() == before


def test_a_study_tells_its_result_and_that_its_analysis_has_stopped(player):
    paste(player, '[Black "Coot"] [White "Vole"] 11-15 22-18 0-1')
    player.keys("Ctrl+PgDown")
    assert player.heard().endswith("The end: Vole won.")
    player.keys("Ctrl+E", "Ctrl+E")
    assert player.heard() == "The analysis has stopped."
    assert not player.analysis.started


def test_the_question_before_dropping_a_game_says_which(player):
    player.play("11-15")
    player.keys("Ctrl+T", "Ctrl+N")
    assert player.dialog.text().startswith("Drop your game against Otis?")


def test_the_text_view_follows_the_game_and_keeps_its_place(player):
    player.keys("Ctrl+Shift+T")
    view = player.window.findChild(TextView)
    assert view.hasFocus()
    player.keys(*["Down"] * 6, *["Right"] * 12)
    place = view.textCursor().blockNumber(), view.textCursor().positionInBlock()
    assert view.textCursor().block().text() == "3: 12 c  11 c  10 c   9 c"
    player.play("11-15")
    assert (
        (view.textCursor().blockNumber(), view.textCursor().positionInBlock()) == place == (6, 12)
    )
    assert view.textCursor().block().text() == "3: 12 c  11 -  10 c   9 c"
    assert view.toPlainText().splitlines()[9:11] == ["Your turn.", "1. You move 11 to 15."]
    player.keys("U")
    assert len(view.toPlainText().splitlines()) == 10


@pytest.mark.parametrize("brief", [False, True])
def test_a_piece_is_moved_in_the_text_view_by_keys_or_routing_keys(start, brief):
    player = start(brief_speech=brief)
    player.keys("Ctrl+Shift+T", "Return")
    assert player.message == "The caret is on no square."
    view = player.window.findChild(TextView)
    assert max(map(len, view.toPlainText().splitlines()[1:9])) == (20 if brief else 28)

    def route(square):
        text = QAccessible.queryAccessibleInterface(view).textInterface()
        text.setCursorPosition(view.toPlainText().index(f" {square}") + 1)

    player.keys(*["Down"] * 6, "End")
    assert player.board.selection.held is None
    player.keys("Space", "Escape", "Space", "Up", "End", "Return")
    player.wait_for_otis()
    assert player.moves[0] == "9-13"
    player.keys("U")
    for square in (11, 11, 11, 15):
        route(square)
    assert player.moves[0] == "11-15"
    assert view.hasFocus()
