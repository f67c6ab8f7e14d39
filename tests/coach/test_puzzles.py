import random
from collections import Counter
from importlib.resources import files

import pytest
from pdn_grammar import follows_writing_grammar

from kingfisher import Engine, Game
from kingfisher.coach.exercise import Exercise
from kingfisher.coach.puzzle_record import PuzzleRecord
from kingfisher.coach.puzzles import GRADES, all_puzzles
from kingfisher.engine.scores import expected_result
from kingfisher.lab.puzzle_mining import likenesses


def test_there_are_plenty_and_all_differ():
    puzzles = all_puzzles()
    assert len(puzzles) >= 500
    assert len({likeness for p in puzzles for likeness in likenesses(p)}) == 2 * len(puzzles)
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert set(grades) == set(GRADES)
    assert grades[1] + grades[2] >= 200
    assert follows_writing_grammar((files("kingfisher.resources") / "puzzles.pdn").read_text())


def test_a_newcomer_starts_with_a_one_move_double():
    (move,) = PuzzleRecord().next_puzzle(all_puzzles()).solution
    assert len(move.captured) > 1


def test_each_starts_with_a_choice_and_can_be_played_to_its_end():
    for puzzle in all_puzzles():
        exercise = Exercise([puzzle.task()], engine=None)
        assert len(exercise.game.legal_moves()) > 1
        for move in puzzle.solution[::2]:
            exercise.apply(exercise.judge(move))
        assert exercise.finished
        assert tuple(exercise.game.moves) == puzzle.solution


@pytest.mark.parametrize("seed", range(20))
def test_a_sample_has_one_winning_move_at_each_choice(seed):
    """The margins allow for a shorter search than the miner's, without its six-piece tables."""
    puzzle = random.Random(seed).choice(all_puzzles())
    game, engine = Game(puzzle.fen), Engine(book=False)
    for ply, move in enumerate(puzzle.solution):
        if ply % 2 == 0 and len(game.legal_moves()) > 1:
            best, second, *_ = engine.analyse(game, nodes=400_000)
            assert best.move == move, game
            assert expected_result(second.score) < 0.8, game
            assert expected_result(best.score) > 0.66, game
        game.push(move)
