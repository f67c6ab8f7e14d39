import random
import re
from collections import Counter
from types import SimpleNamespace

import pytest

from kingfisher import Engine
from kingfisher.coach.ending_judge import prospect
from kingfisher.coach.exercise import Exercise
from kingfisher.coach.tasks import Claim, Sign
from kingfisher.endgames import move_verdicts
from kingfisher.engine.scores import expected_result
from kingfisher.learner.lessons import all_lessons, lesson_texts
from kingfisher.learner.puzzles import THEMES
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.quoting import filled

ENGINE = Engine(book=False)
EACH_LESSON = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.key)


def results(game):
    """Each move's result: the tables' word where they reach, and else the search's."""
    if verdicts := move_verdicts(game):
        return {str(verdict.move): verdict.result for verdict in verdicts}
    shares = {str(r.move): expected_result(r.score) for r in ENGINE.analyse(game, nodes=300_000)}
    return {
        move: "win" if share > 0.78 else "loss" if share < 0.22 else "draw"
        for move, share in shares.items()
    }


def confirm(turn, game):
    assert {*turn.answers, *turn.wrong} <= set(map(str, game.legal_moves()))
    if turn.claim is Claim.NONE:
        return
    found = results(game)
    holding = {move for move, result in found.items() if result != "loss"}
    if turn.claim is Claim.WINS:
        assert {move for move in found if found[move] == "win"} == set(turn.answers), game
    elif turn.claim is Claim.SAVES:
        assert holding == set(turn.answers), game
    else:
        assert holding >= set(turn.answers), game


@EACH_LESSON
def test_the_engine_confirms_every_claim(lesson):
    for task in lesson.tasks:
        game = task.start()
        if not (task.turns or task.goal):
            assert prospect(game, ENGINE, None).expected > 0.78
        for turn in task.turns:
            confirm(turn, game)
            assert len(turn.answers) == 1 or turn is task.turns[-1], "the script would fork"
            for move in filter(None, (turn.answers[0], turn.reply)):
                game.push(move)


@EACH_LESSON
def test_following_the_hints_finishes_it(lesson):
    exercise = Exercise(lesson.tasks, ENGINE)
    while not exercise.finished:
        if exercise.solved:
            exercise.advance()
        assert exercise.prompt
        judgement = exercise.judge(exercise.right_move())
        assert judgement.accepted, exercise.game
        exercise.apply(judgement)


def test_every_square_is_marked_so_that_it_can_be_renamed():
    narrator = Narrator(squares=SimpleNamespace(name=lambda square: "a square"))
    for text in lesson_texts():
        assert not re.search("[0-9{}]|hocolate|hortbread", filled(narrator, text)), text


def test_keys_are_unique():
    assert len({lesson.key for lesson in all_lessons()}) == len(all_lessons()) == 31


@EACH_LESSON
def test_a_first_task_has_at_most_twelve_words(lesson):
    prompt = lesson.tasks[0].prompt
    assert max(len(prompt.text.split()), len(prompt.plain.split())) <= 12


def test_every_theme_has_one_lesson():
    assert Counter(lesson.theme for lesson in all_lessons() if lesson.theme) == Counter(THEMES)


def test_each_sign_has_one_meaning():
    for task in (task for lesson in all_lessons() for task in lesson.tasks):
        game = task.start()
        for ply, turn in enumerate(task.turns):
            answers = [game.copy().push(answer) for answer in turn.answers]
            later = [each.answers[0] for each in task.turns[ply:]]
            landings = {int(n) for move in later for n in re.split("[-x]", move)[1:]}
            landings |= {square for move in answers for square in move.path[1:]}
            for square, sign in (turn.prompt or task.prompt).signs.items():
                piece = game.position.piece_at(square)
                assert {
                    Sign.STAR: not piece and square in landings,
                    Sign.TARGET: piece and piece.side is not game.turn,
                    Sign.ANCHOR: piece and square not in [move.origin for move in answers],
                    Sign.FLAG: square not in [move.destination for move in answers],
                }[sign], (task.fen, square, sign)
            for move in filter(None, (turn.answers[0], turn.reply)):
                game.push(move)


@pytest.mark.parametrize(
    "task", [task for lesson in all_lessons() for task in lesson.tasks if task.goal]
)
def test_a_random_mover_wins_most_small_games_and_a_lost_one_starts_again(task):
    exercise, chance, results = Exercise([task], ENGINE), random.Random(1), []
    while len(results) < 40:
        exercise.apply(judgement := exercise.judge(chance.choice(exercise.game.legal_moves())))
        if judgement.solves:
            exercise.restart()
        if judgement.solves or judgement.lost:
            results.append(judgement.solves)
            assert not exercise.game.moves
    assert 20 <= sum(results) < 40
