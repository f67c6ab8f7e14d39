import pytest

from kingfisher import Engine, Game, read_pdn
from kingfisher.coach.tasks import Theme
from kingfisher.lab.__main__ import main
from kingfisher.lab.puzzle_mining import Shelf
from kingfisher.lab.puzzle_solving import make_puzzle


def puzzle_from(fen):
    return make_puzzle(Game(fen).position, Engine(book=False), 100_000)


@pytest.mark.parametrize(
    ("fen", "solution", "theme"),
    [
        ("B:W16,19,23:B5,10,12", "10-15 19x10 12x19x26", Theme.TWO_FOR_ONE),
        ("B:W5:BK6", "6-1", Theme.BLOCK),
        ("B:WK10,K19:B3,K18", "18-15", Theme.FORK),
        ("W:W19,27,31:B5,12,17", "19-16 12x19 27-23 19x26 31x22x13", Theme.BIG_SHOT),
    ],
)
def test_solutions_and_themes(fen, solution, theme):
    puzzle = puzzle_from(fen)
    assert " ".join(map(str, puzzle.solution)).startswith(solution)
    assert puzzle.theme is theme


@pytest.mark.parametrize("fen", [None, "B:WK29:BK18", "B:W18:B14"], ids=["none", "many", "forced"])
def test_a_puzzle_needs_a_choice_with_one_win(fen):
    assert puzzle_from(fen) is None


def test_the_same_puzzle_with_the_colours_swapped_is_not_new():
    shelf = Shelf(per_grade=10)
    twin = puzzle_from("W:W21,23,28:B10,14,17")
    assert shelf.wants(twin)
    shelf.add(puzzle_from("B:W16,19,23:B5,10,12"))
    assert not shelf.wants(twin)


def test_verify_drops_what_is_no_puzzle(tmp_path):
    path = tmp_path / "puzzles.pdn"
    path.write_text("B:WK29:BK18\nB:W5:BK6\n")
    main(["verify", str(path), "--jobs", "1"])
    (record,) = read_pdn(path)
    assert (record.tags["Theme"], str(record.game.moves[0])) == ("block", "6-1")


def test_mining_finds_puzzles_in_self_play(tmp_path):
    main(["mine", str(tmp_path / "puzzles.pdn"), "--games", "12", "--nodes", "30000"])
    assert {record.error for record in read_pdn(tmp_path / "puzzles.pdn")} == {None}
