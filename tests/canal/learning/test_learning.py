import pytest
from inspection import settle
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest
from screens import LOST_GAME, SCREENS

from kingfisher.coach.ballots import ballot_of
from kingfisher.coach.tasks import Sign, Theme
from kingfisher.learner.lessons import all_lessons
from kingfisher.learner.puzzles import OwnPuzzle
from kingfisher.narration.quoting import filled
from kingfisher.ui.help.pages import pages


def lesson(player, key):
    player.learning.start(next(lesson for lesson in all_lessons() if lesson.key == key))


def follow_hints(player):
    """Solves the task on the board by asking twice and clicking what is drawn."""
    while not player.controller.exercise.solved:
        for step in (1, 2):
            taken = player.controller.exercise.hints
            player.keys("H")
            player.wait_until(lambda taken=taken: player.controller.exercise.hints > taken)
            assert bool(player.scene.state.arrows) == (step == 2)
        player.click(*player.scene.state.arrows[0].path)
        player.wait_for_otis()


def test_every_page_of_how_to_play_has_a_picture_and_can_be_heard(player):
    player.keys("F2")
    dialog = player.dialog
    for row, page in enumerate(pages()):
        dialog.topics.setCurrentRow(row)
        title, *paragraphs, picture = dialog.text.toPlainText().splitlines()
        assert (title, picture) == (page.title, "\N{OBJECT REPLACEMENT CHARACTER}")
        assert paragraphs == filled(player.narrator, page.text).split("\n\n")


def test_a_lesson_is_played_remembered_and_leaves_the_game_alone(start):
    player = start()
    player.play("11-15")
    moves, saved = player.moves, player.profile.json_file("game.json").path.read_bytes()
    player.keys("F3", "Return")
    assert "Step your man from 11 to 15 or 16." in player.heard()
    for _ in all_lessons()[0].tasks:
        follow_hints(player)
        player.keys("G")
    assert player.learning.course.subject is all_lessons()[1]
    assert player.profile.json_file("game.json").path.read_bytes() == saved
    player.quit()
    player = start()
    assert player.moves == moves
    player.keys("F3")
    assert player.dialog.lessons.currentItem().text() == "Jumping"


def test_a_wrong_move_is_refuted_on_the_board_and_tried_again(player):
    lesson(player, "look-first")
    before = player.game.position
    player.play("14-17")
    assert "Try again." in player.message
    assert player.scene.state.imagined
    player.wait_until(
        lambda: player.scene.state.last_move and player.scene.state.last_move.captured
    )
    player.play("5-9")
    assert player.game.positions[0] == before
    assert player.controller.exercise.solved


def test_a_wrong_step_leaves_the_star_in_view(player):
    lesson(player, "stepping")
    player.play("11-15")
    player.keys("G")
    player.play("6-10")
    assert "reach the star" in player.message
    assert (player.scene.state.signs, player.scene.state.imagined) == ({13: Sign.STAR}, False)
    lesson(player, "two-for-one")
    player.play("8-12")
    assert (player.scene.state.signs, player.scene.state.imagined) == ({19: Sign.STAR}, True)


def test_a_piece_that_must_wait_and_then_its_landing_still_say_jump(player):
    lesson(player, "compulsory-jump")
    player.click(6, 10)
    assert player.message == "You must jump. Look for a gold ring."


def test_a_double_click_on_go_on_spends_no_hint(player):
    lesson(player, "jumping")
    player.play("14x23")
    settle()
    panel, window = player.learning.panel, player.window.windowHandle()
    QTest.mouseClick(panel.next, Qt.MouseButton.LeftButton)
    settle()
    clicked = QSignalSpy(panel.hint.clicked)
    # As Qt sends the second click of two: a double click with no press of its own.
    QTest.mouseDClick(panel.hint, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(panel.hint, Qt.MouseButton.LeftButton)
    assert (player.controller.exercise.index, clicked.count()) == (1, 0)
    spot = panel.hint.mapTo(player.window, panel.hint.rect().center())
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=spot)
    assert clicked.count() == 1


def test_a_small_game_is_won_on_the_board(player):
    lesson(player, "catch-the-cookie")
    follow_hints(player)
    assert player.game.moves[-1].captured
    assert "You win" in player.learning.panel.prompt.text()


@pytest.mark.parametrize("way", ["Start", "Lesson First"])
def test_puzzles_are_chosen_by_theme(player, way):
    player.keys("F4")
    player.button("Choose a Theme")
    player.keys("Down", "Down", "Down")
    assert player.dialog.themes.currentItem().text() == "Two for one"
    player.button(way)
    course, seen = player.learning.course, set()
    assert course.is_lesson == (way == "Lesson First")
    while len(seen) < 3:
        assert course.subject.theme is Theme.TWO_FOR_ONE
        if course.is_lesson:
            player.play(*(turn.answers[0] for turn in player.controller.exercise.task.turns))
            player.keys("G")
        else:
            seen.add(course.subject.fen)
            player.keys("Shift+F4")


def test_an_ending_is_played_out_against_the_best_defence(player):
    lesson(player, "single-corner")
    follow_hints(player)
    player.button("Go On")
    follow_hints(player)
    assert player.game.outcome.winner is player.side


def test_a_lesson_speaks_in_letters_when_asked_to(start):
    player = start(letter_squares=True, label_squares=True)
    lesson(player, "stepping")
    assert "from c3 to d4 or b4" in player.learning.panel.prompt.text()


@pytest.mark.parametrize("missed", [False, True])
def test_a_puzzle_is_recorded_once_and_a_missed_one_is_due_back(start, missed):
    player = start()
    player.keys("F4")
    puzzle = player.learning.course.subject
    if missed:
        player.play(next(str(m) for m in player.game.legal_moves() if m != puzzle.solution[0]))
    player.play(*map(str, puzzle.solution[::2]))
    player.keys("G")
    assert player.learning.course.subject != puzzle
    player.quit()
    record = start().progress.puzzles
    assert (record.attempts, puzzle.fen in record.due, puzzle.fen in record.solved) == (
        1,
        missed,
        not missed,
    )


def test_a_mistake_that_review_finds_becomes_a_puzzle(player):
    for move in LOST_GAME.split():
        player.game.push(move)
    player.controller.resign()
    player.keys("Ctrl+R")
    player.wait_until(lambda: "joined your puzzles" in player.message)
    player.keys("F4")
    assert isinstance(player.learning.course.subject, OwnPuzzle)


def test_a_random_opening_is_given_and_cannot_be_undone(player):
    player.start_game(balloted=True)
    player.wait_for_otis()
    assert len(player.moves) == 4
    assert (
        f"opening {ballot_of(player.game.moves).number} of the tournament deck." in player.heard()
    )
    assert not player.controller.can_undo


def test_the_coachs_question_survives_a_visit_to_a_lesson(player):
    SCREENS["coach"](player)
    question = player.message
    player.keys("F3", "Return", "Ctrl+B")
    player.wait_for_otis()
    assert (player.message, player.moves) == (question, ["14-18"])
    player.keys("G")
    player.wait_for_otis()
    player.keys("F3", "Return", "Ctrl+B")
    assert (player.controller.paused, len(player.moves)) == (False, 2)
