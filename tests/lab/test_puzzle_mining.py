import pytest

from kingfisher import Engine, Game, read_pdn
from kingfisher.coach.tasks import Theme
from kingfisher.lab.__main__ import main
from kingfisher.lab.puzzle_mining import Shelf
from kingfisher.lab.puzzle_solving import make_puzzle
from kingfisher.lab.puzzle_themes import winning_theme
from kingfisher.rules.game import game_after


def puzzle_from(fen):
    return make_puzzle(Game(fen).position, Engine(book=False), 100_000)


@pytest.mark.parametrize(
    ("fen", "solution", "theme"),
    [
        ("B:W16,19,23:B5,10,12", "10-15 19x10 12x19x26", Theme.TWO_FOR_ONE),
        ("B:W5:BK6", "6-1", Theme.BLOCK),
        ("B:WK10,K19:B3,K18", "18-15", Theme.FORK),
        ("W:W19,27,31:B5,12,17", "19-16 12x19 27-23 19x26 31x22x13", Theme.BIG_SHOT),
        ("B:W21,25,31:B13,20,24", "24-27 31x24 20x27", Theme.BREAKTHROUGH),
        ("B:W9,K14,24:BK15,K21,K22", "22-17", Theme.KING_TRAP),
        ("B:WK19,26:BK27", "27-23", Theme.SAVING_DRAW),
    ],
)
def test_solutions_and_themes(fen, solution, theme):
    puzzle = puzzle_from(fen)
    assert " ".join(map(str, puzzle.solution)).startswith(solution)
    assert puzzle.theme is theme


@pytest.mark.parametrize("fen", [None, "B:WK29:BK18", "B:W18:B14"], ids=["none", "many", "forced"])
def test_a_puzzle_needs_a_choice_with_one_win(fen):
    assert puzzle_from(fen) is None


def test_a_trade_that_opens_no_way_to_a_crown_is_no_breakthrough():
    game = game_after(["6-10", "14x7", "2x11"], "B:W14,19:B2,6")
    assert winning_theme(game.positions[0], game.moves) is not Theme.BREAKTHROUGH


def test_composing_finds_the_theme_asked_for(tmp_path):
    path = tmp_path / "puzzles.pdn"
    main(["compose", str(path), "--only", "saving draw", "--per-theme", "1", "--nodes", "30000"])
    (record,) = read_pdn(path)
    assert (record.tags["Theme"], record.tags["Result"]) == ("saving draw", "1/2-1/2")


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
