"""With the numbers hidden, nothing on the screen needs one, and a refusal gives the true reason."""

import random
import re

import pytest
from inspection import visible
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

import kingfisher as kf
from kingfisher.coach.tasks import Script, Sign
from kingfisher.learner.lessons import all_lessons
from kingfisher.rules.geometry import SQUARES
from kingfisher.storage.preferences import ThemeChoice
from kingfisher.ui.help.pages import pages

# Squares go by letter and row here, so that a count cannot be taken for one.
SQUARE_NAME = re.compile(r"(?<![A-Za-wyz])[a-h][1-8](?![0-9])")
CROWNING_JUMP = "B:W26,5:B22"


def named_squares(player):
    top = player.dialog or player.window
    texts = [each.text() for each in visible(top, QLabel, QAbstractButton)]
    texts += [each.placeholderText() for each in visible(top, QLineEdit)]
    return [text for text in texts if SQUARE_NAME.search(text)]


@pytest.fixture
def child(start):
    """Looks over the whole window at every message."""
    player, found = start(letter_squares=True, coach=True), []

    def look(_message):
        found.extend(named_squares(player))
        found.extend(["the board's numbers"] * player.scene.state.labelled)

    for mode in (player.home, player.learning):
        mode.announcer.said.connect(lambda _: QTimer.singleShot(0, player.stage, lambda: look(_)))
    yield player
    assert found == []


def click(player, *squares):
    for square in squares:
        player.click(square)
        QApplication.processEvents()
    player.wait_for_otis()


def hint(player):
    said = []
    player.stage.announcer.said.connect(said.append, Qt.ConnectionType.SingleShotConnection)
    player.menu("Hint")
    player.wait_until(lambda: said)
    QApplication.processEvents()


def work_through(player, most_moves):
    """A wrong move where there is one, both hints, and then the right move."""
    exercise = player.controller.exercise
    for _ in range(most_moves):
        if exercise.solved:
            break
        hint(player)
        hint(player)
        [right] = player.scene.state.arrows
        if exercise.task.turns:
            answers = exercise.task.turns[len(player.moves) // 2].answers
            for wrong in [move for move in player.game.legal_moves() if str(move) not in answers][
                :1
            ]:
                click(player, *wrong.path)
        click(player, *right.path)


def test_the_search_for_names_finds_them_where_they_are(start):
    player = start(letter_squares=True, label_squares=True)
    player.click(11)
    assert player.message in named_squares(player)


def test_the_message_follows_the_numbers_off_and_on(start):
    player = start(label_squares=True)
    player.click(11)
    named = player.message
    player.prefer(label_squares=False)
    assert player.message == "Now move it to a dot." != named
    player.prefer(label_squares=True)
    assert player.message == named


@pytest.mark.parametrize("ask", [lambda p: p.keys("A"), lambda p: p.type_move("11-18")])
def test_the_numbers_show_for_as_long_as_a_message_needs_them(player, ask):
    ask(player)
    assert "11" in player.message
    assert player.scene.state.labelled
    player.click(11)
    assert not player.scene.state.labelled


@pytest.mark.parametrize("balloted", [False, True])
def test_a_game(child, balloted):
    chance = random.Random(balloted)
    child.start_game(balloted=balloted)
    child.wait_for_otis()
    hint(child)
    while not child.game.outcome and len(child.moves) < 40:
        click(child, *chance.sample(SQUARES, 3))
        child.keys("Escape")
        if moves := child.board.selection.moves:
            click(child, *chance.choice(moves).path)
        if child.controller.paused:
            state = child.board.state()  # The line that shows the danger may be over already.
            assert (state.real or state).dangers
            child.keys("G")
            child.wait_for_otis()
    child.keys("U", "Shift+U")
    child.home.controller.activate()
    QApplication.processEvents()


def test_every_lesson(child):
    for lesson in all_lessons():
        child.learning.start(lesson)
        for number, task in enumerate(lesson.tasks):
            if number:
                child.controller.exercise.solved = True  # A long ending is left after one move.
                child.keys("G")
            work_through(child, len(task.turns) or 1)
            assert child.controller.exercise.solved or not task.turns


def test_some_puzzles(child):
    for _ in range(3):
        child.learning.start()
        work_through(child, 10)
        assert child.controller.exercise.solved


def test_how_to_play(child):
    child.keys("F2")
    for row, page in enumerate(pages()):
        child.dialog.topics.setCurrentRow(row)
        assert page.labelled or not re.search(r"\b\d", child.dialog.text.toPlainText())


def signs_named(script):
    return {sign for sign in Sign if re.search(rf"\b{sign.value}s?\b", script.plain)}


def test_no_lesson_text_needs_the_numbers_and_each_sign_is_spoken_of():
    for task in (task for lesson in all_lessons() for task in lesson.tasks):
        prompt = task.prompt
        panels, messages = [task.prompt, task.praise], [(task.hint, prompt)]
        for turn in task.turns:
            panels.append(turn.prompt)
            told = (turn.hint, turn.otherwise, *turn.wrong.values())
            messages += [(each, turn.prompt or prompt) for each in told]
        for script in filter(None, panels):
            assert not script.needs_numbers
            assert signs_named(script) == set(script.signs.values()), script
        for script, beside in messages:
            script = script or Script("")
            assert not script.needs_numbers
            assert signs_named(script) <= set(beside.signs.values()), script
            assert bool(script.marks) == bool(re.search(r"(?i)\b(this|here)\b", script.plain)), (
                script
            )


def test_a_lessons_stars_show_only_with_the_words_that_speak_of_them(player):
    player.learning.start(all_lessons()[1])
    assert (player.scene.state.signs, player.scene.state.labelled) == ({23: Sign.STAR}, False)
    player.prefer(label_squares=True)
    assert (player.scene.state.signs, player.scene.state.labelled) == ({}, True)
    assert "from 14 to 23" in player.learning.panel.prompt.text()


def test_questions_typed_refusals_and_study_keep_their_squares(player):
    player.click(11, 15)
    player.wait_for_otis()
    player.keys("L")
    assert str(player.game.moves[-1].destination) in player.message
    player.type_move("1-5")
    assert "1-5" in player.message
    assert not player.study.announcer.narrator.plain


def test_the_numbers_show_while_a_move_is_typed(player):
    player.keys("M")
    assert player.scene.state.labelled
    player.keys("Escape")
    assert not player.scene.state.labelled


def test_a_hint_that_jumps_and_crowns_says_both(player):
    player.set_position(CROWNING_JUMP)
    hint(player)
    assert player.message.startswith("This cookie can jump one and become a king!")
    both = "Try 22x31. It captures one piece and makes a king."
    assert kf.hint(kf.Game(CROWNING_JUMP)).text.startswith(both)


def test_the_classic_pieces_are_not_cookies(start):
    player = start(theme=ThemeChoice.CLASSIC)
    player.click(1)
    assert player.message.startswith("This piece is blocked.")


@pytest.mark.parametrize("by_dragging", [False, True])
@pytest.mark.parametrize(
    ("fen", "origin", "target", "reason", "blamed"),
    [
        ("B:W18,22:B15", 15, 22, "There is no room to land.", (22,)),
        ("B:W18,22:B15", 15, 18, "There is no room to land.", (22,)),
        ("B:W13:B9", 9, 13, "That one is safe at the edge.", (13,)),
        ("B:W18,32:B15", 15, 18, "To take it, jump over it", (22,)),
        ("B:W22,23,25,27:B15,18", 15, 18, "Your own cookie is in the way.", (18,)),
        ("B:W32:B15,18", 15, 22, "You cannot jump your own cookie.", (18,)),
        ("B:W32:B15", 15, 10, "Only a king can go backward.", ()),
        ("B:W10,32:B15", 15, 6, "Only a king can go backward.", ()),
        ("B:W32:B15", 15, 22, "That is too far.", ()),
        ("B:W32:BK15", 15, 1, "That is too far.", ()),
        ("B:W32:B15", 15, 23, "Cookies only move on a slant.", ()),
        ("B:W18,32:B15", 15, 19, "You must jump.", ()),
    ],
)
def test_a_refusal_gives_the_true_reason(player, by_dragging, fen, origin, target, reason, blamed):
    player.set_position(fen)
    (player.drag if by_dragging else player.click)(origin, target)
    assert player.message.startswith(reason)
    assert (player.moves, player.scene.state.pointed) == ([], blamed)
    assert reason.replace("cookie", "piece").replace("Cookies", "Pieces")[:-1] in player.heard()


def test_the_hand_goes_when_its_message_does(player):
    player.click(1)
    assert player.scene.state.pointed == (1,)
    player.click(11)
    assert player.scene.state.pointed == ()
