import random
from collections import Counter
from datetime import date, timedelta
from importlib.resources import files
from itertools import pairwise, product

import pytest
from pdn_grammar import follows_writing_grammar

from kingfisher import Engine, Game, Side
from kingfisher.coach.exercise import Exercise
from kingfisher.coach.tasks import Theme
from kingfisher.engine.scores import expected_result
from kingfisher.lab.puzzle_mining import likenesses
from kingfisher.lab.puzzle_themes import is_complete, lead, winning_theme
from kingfisher.learner.puzzle_record import PuzzleRecord
from kingfisher.learner.puzzles import GRADES, all_puzzles, puzzle_of_the_day

SMALL_THEMES = (Theme.BLOCK, Theme.BREAKTHROUGH, Theme.KING_TRAP, Theme.SAVING_DRAW)


def of_theme(theme):
    return [puzzle for puzzle in all_puzzles() if puzzle.theme is theme]


def test_there_are_plenty_and_all_differ():
    puzzles = all_puzzles()
    assert len(puzzles) >= 500
    assert len({likeness for p in puzzles for likeness in likenesses(p)}) == 2 * len(puzzles)
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert set(grades) == set(GRADES)
    assert grades[1] + grades[2] >= 200
    assert follows_writing_grammar((files("kingfisher.resources") / "puzzles.pdn").read_text())


def test_a_newcomer_starts_with_a_one_move_double():
    (move,) = PuzzleRecord.new().next_puzzle(all_puzzles()).solution
    assert len(move.captured) > 1


def test_each_starts_with_a_choice_and_can_be_played_to_its_end():
    for puzzle in all_puzzles():
        exercise = Exercise([puzzle.task()], engine=None)
        assert len(exercise.game.legal_moves()) > 1
        for move in puzzle.solution[::2]:
            exercise.apply(exercise.judge(move))
        assert exercise.finished
        assert tuple(exercise.game.moves) == puzzle.solution


@pytest.mark.parametrize("side", Side)
def test_each_can_be_played_by_either_colour(side):
    for puzzle in all_puzzles():
        exercise = Exercise([puzzle.task().played_by(side)], engine=None)
        while not exercise.finished:
            exercise.apply(exercise.judge(exercise.right_move()))
        assert exercise.side is side
        assert [len(move.captured) for move in exercise.game.moves] == [
            len(move.captured) for move in puzzle.solution
        ]


@pytest.mark.parametrize("theme", SMALL_THEMES)
def test_the_small_themes_are_plentiful_and_are_what_they_say(theme):
    puzzles, saving = of_theme(theme), theme is Theme.SAVING_DRAW
    assert len(puzzles) >= 24
    assert len({puzzle.grade for puzzle in puzzles}) >= 3
    for puzzle in puzzles:
        start = Game(puzzle.fen).position
        assert is_complete(start, puzzle.solution, saving=saving)
        assert lead(start) < 0 if saving else winning_theme(start, puzzle.solution) is theme


def test_neighbours_differ_in_theme():
    record, chance, met = PuzzleRecord.new(), random.Random(1), []
    for _ in range(80):
        met.append(record.next_puzzle(all_puzzles()))
        record.note(met[-1], solved=chance.random() < 0.7)
    assert [one for one, other in pairwise(met) if one.theme is other.theme] == []
    assert {puzzle.theme for puzzle in met} >= set(SMALL_THEMES)


def test_the_date_chooses_a_puzzle_and_the_themes_take_turns():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(100)]
    puzzles = list(map(puzzle_of_the_day, days))
    assert puzzles == list(map(puzzle_of_the_day, days))
    assert len(set(puzzles)) == len(days)
    assert all(one.theme is not other.theme for one, other in pairwise(puzzles))


@pytest.mark.parametrize(
    ("seed", "theme"), [*product(range(20), [None]), *product(range(3), SMALL_THEMES)]
)
def test_a_sample_has_one_right_move_at_each_choice(seed, theme):
    """The margins allow for a shorter search than the miner's, without its six-piece tables."""
    puzzle = random.Random(seed).choice(of_theme(theme) or all_puzzles())
    game, engine = Game(puzzle.fen), Engine(book=False)
    least, most = (0.2, 0.34) if puzzle.theme is Theme.SAVING_DRAW else (0.66, 0.8)
    for ply, move in enumerate(puzzle.solution):
        if ply % 2 == 0 and len(game.legal_moves()) > 1:
            best, second, *_ = engine.analyse(game, nodes=400_000)
            assert best.move == move, game
            assert expected_result(second.score) < most, game
            assert expected_result(best.score) > least, game
        game.push(move)
