import pytest
from hypothesis import given
from pdn_grammar import follows_writing_grammar
from pdn_trees import read_back, shape, trees

from kingfisher import Game, Side
from kingfisher.pdn import write_game, write_tree


@given(trees())
def test_what_we_write_is_standard_and_reads_back_the_same(tree):
    text = write_tree(tree)
    assert follows_writing_grammar(text)
    again = read_back(text)
    assert shape(again.root) == shape(tree.root)
    assert again.captures_optional == tree.captures_optional
    assert again.tags["Event"] == tree.tags["Event"]
    assert write_tree(again) == text


@pytest.mark.parametrize(
    "text", ['[event "e"] *', "11-15 1-0", "01-05 *", "11-15 () *", "9-13 ! *"]
)
def test_the_grammar_check_can_fail(text):
    assert not follows_writing_grammar(text)


def test_a_game_is_written_with_whole_paths_and_black_wins_as_1_0():
    game = Game("W:W30:B1,17,18,25,26")
    game.push("30x23x14")
    game.push("17-21")
    game.resign(Side.WHITE)
    assert write_game(game, {"my t\u00e4g": 'a "b"'}) == (
        '[My_t\u00e4g "a \\"b\\""]\n[Result "1-0"]\n[GameType "21"]\n[FEN "W:W30:B1,17,18,25,26"]\n'
        "1... 30x23x14 2. 17-21 *\n"
    )


def test_variations_marks_and_comments():
    tree = read_back("{Start} 11-15!? ({Or} 9-13 22-18 (24-19)) 22-18 $14 {Sharp} (15-22) 15x22")
    assert write_tree(tree).endswith(
        "{Start} 1. 11-15!? ({Or} 1. 9-13 22-18 (1... 24-19)) 1... 22-18 $14 {Sharp}\n"
        "2. 15x22 (2. 15x22) *\n"
    )
