import json
from dataclasses import asdict

import pytest
from msgspec import convert, to_builtins
from narrators import say

import kingfisher as kf
from kingfisher.coach.exercise import Exercise
from kingfisher.coach.tasks import Theme
from kingfisher.learner.puzzle_record import PuzzleRecord
from kingfisher.learner.puzzles import GRADES, OwnPuzzle, Puzzle
from kingfisher.narration import hint_words, task_words  # noqa: F401

PUZZLES = [
    Puzzle(number, f"{grade}/{number}", (), Theme.FORK, grade)
    for grade in GRADES
    for number in range(20)
]


def attempt(record, **outcome):
    puzzle = record.next_puzzle(PUZZLES)
    record.note(puzzle, **outcome)
    return puzzle


@pytest.fixture(scope="module")
def reviewed():
    game = kf.Game("B:W22,29:B1,14")
    game.push("14-18")
    return game, kf.review(game)


def test_puzzles_get_harder_with_success_and_easier_with_failure():
    record = PuzzleRecord.new()
    grades = [attempt(record, solved=True).grade for _ in range(30)]
    assert grades == sorted(grades)
    assert (grades[0], grades[-1]) == (1, 5)
    for _ in range(5):
        attempt(record, solved=False)
    assert record.grade == 4


@pytest.mark.parametrize("outcome", [{"solved": False}, {"solved": True, "helped": True}])
def test_a_missed_puzzle_comes_back_later_until_it_is_solved(outcome):
    record = PuzzleRecord.new()
    missed = attempt(record, **outcome)
    later = [attempt(record, solved=True) for _ in range(30)]
    assert [index for index, puzzle in enumerate(later) if puzzle == missed] == [5]


def test_the_puzzles_never_run_out():
    record = PuzzleRecord.new()
    first = [attempt(record, solved=True) for _ in PUZZLES]
    assert set(first) == set(PUZZLES)
    assert [attempt(record, solved=True) for _ in range(3)] == first[:3]


def test_a_players_own_mistake_becomes_a_puzzle_once(reviewed):
    record = PuzzleRecord.new()
    assert record.add_mistakes(reviewed[1], kf.Side.WHITE, False) == 0
    assert [record.add_mistakes(reviewed[1], kf.Side.BLACK, False) for _ in range(2)] == [1, 0]
    exercise = Exercise([record.next_puzzle(PUZZLES).task()], kf.Engine(book=False))
    assert "from your game" in say(*exercise.judge(exercise.game.push("14-18")).facts)
    assert exercise.judge(reviewed[1][0].best).solves


def test_the_record_survives_json(reviewed):
    record = PuzzleRecord.new()
    attempt(record, solved=True)
    attempt(record, solved=False)
    record.add_mistakes(reviewed[1], kf.Side.BLACK, False)
    assert convert(json.loads(json.dumps(to_builtins(record))), PuzzleRecord) == record


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"skill": "high"}, "skill"),
        ({"skill": 99}, "skill"),
        ({"attempts": True}, "attempts"),
        ({"attempts": -1}, "attempts"),
        ({"solved": [3]}, "solved"),
        ({"due": {"fen": None}}, "due"),
        ({"own": [{"fen": "?", "played": "", "answers": [], "captures_optional": False}]}, "FEN"),
        ({"own": [asdict(OwnPuzzle("B:W32:B1", "1-5", ("1-7",), False))]}, "impossible moves"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        convert(to_builtins(PuzzleRecord.new()) | change, PuzzleRecord)
