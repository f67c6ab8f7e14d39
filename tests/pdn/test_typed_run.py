import pytest

from kingfisher.narration.square_names import SquareNames
from kingfisher.pdn.typed_run import read_run
from kingfisher.rules import START, parse_fen


@pytest.mark.parametrize(
    "text",
    [
        "11-15 22-18 15x22 25x18",
        "1. 11-15 22-18 2. 15x22 25x18 *",
        "1.11-15 1...22-18 2.15X22 25:18",
        "1) 11 - 15, 22\u201318; 2) 15-22, 25-18.",
        "11 15 22 18 15 22 25 18",
        "1. 11 15 22 18 2. 15 22 25-18",
        "c3-d4 F6E5 d4xf6 g7 e5",
    ],
)
def test_a_run_reads_the_same_however_it_is_typed(text):
    run = read_run(text, START, False, SquareNames().to_numbers)
    assert (list(map(str, run.moves)), run.is_bare) == (["11-15", "22-18", "15x22", "25x18"], True)


def test_spaces_may_part_the_squares_of_a_jump():
    run = read_run("9 18 27 32 23 0-1", parse_fen("B:W14,23,32:B9"), False)
    assert (list(map(str, run.moves)), run.result) == (["9x18x27", "32x23"], "0-1")


@pytest.mark.parametrize("slip", ["22.18", "hello", "22", "22-19", "(22-18)"])
def test_nothing_is_passed_over(slip):
    run = read_run(f"11-15 {slip} 8-11", START, False)
    assert (len(run.moves), run.rest, bool(run.fault)) == (1, f"{slip} 8-11", True)
