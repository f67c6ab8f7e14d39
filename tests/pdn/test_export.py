import re

import pytest
from hypothesis import given
from pdn_grammar import follows_writing_grammar
from pdn_trees import read_back, shape, trees

from kingfisher.pdn import write_tree
from kingfisher.pdn.export import Dialect, export_game
from kingfisher.pdn.splitting import split_games

EACH_DIALECT = pytest.mark.parametrize("dialect", Dialect)
# Plain tags, then moves with at most one comment each, free of what CheckerBoard takes for a tag.
CHECKERBOARD = re.compile(
    r'(?:\[\w+ "[^"\\\n\u201c\u201d]*"\]\n)+(?:\$[0-9]+\s|\{[^{}\[]*\}\s)*'
    r"(?:(?:[0-9]+\.+ )?[0-9]+(?:[-x][0-9]+)+\s(?:\{[^{}\[]{1,1021}\}\s)?)*\*\n"
)


def exported(text, dialect):
    (record,) = split_games(text)
    return export_game(record, dialect)


def body(text):
    return " ".join(re.sub(r"(?m)^\[.*\]$", "", text).split())


@EACH_DIALECT
@given(trees())
def test_an_exported_game_has_its_form_and_reads_back_the_same(dialect, tree):
    text = exported(write_tree(tree), dialect)
    assert follows_writing_grammar(text)
    assert '[GameType "21"]' in text
    assert dialect is Dialect.STANDARD or CHECKERBOARD.fullmatch(text)
    again = read_back(text.encode(dialect.encoding).decode(dialect.encoding))
    assert shape(again.root) == shape(tree.root)
    assert write_tree(again) == write_tree(read_back(write_tree(tree)))


def test_a_game_that_only_looks_standard_is_put_right():
    text = '[Result "Red won"]\n[FEN "w:w30:b1,18,26."]\n7. 30-23-14 9. 1x5 *'
    assert exported(text, Dialect.STANDARD) == (
        '[Result "*"]\n[FEN "W:W30:B1,18,26"]\n[GameType "21"]\n[ResultAsWritten "Red won"]\n'
        "1... 30x14 2. 1-5 *\n"
    )


def test_the_standard_has_a_whole_path_where_two_jumps_share_their_ends():
    text = '[FEN "W:W30:B1,17,18,25,26"] 30x23x14'
    assert body(exported(text, Dialect.STANDARD)) == "1... 30x23x14 *"


@EACH_DIALECT
@pytest.mark.parametrize(
    ("text", "plies"),
    [
        ("1. 11-15 22-18 2. 9-13 {so} 18x11 *", 2),
        ('[FEN "B:W5,5:B1"] 1-6 *', 0),
        ('[Event "e"] 1. 32-28 19-23 *', 0),
    ],
)
def test_a_broken_game_keeps_its_sound_moves_its_text_and_the_cause(dialect, text, plies):
    (record,) = split_games(text)
    written = export_game(record, dialect)
    assert follows_writing_grammar(written)
    last = read_back(written).root.end()
    assert last.ply == plies
    assert text in last.comment
    assert record.error in last.comment


def test_checkerboard_gets_one_comment_for_a_move():
    text = "{Start} 11-15!? $14 {See [1]} (9-13 {Or} 22-18 (24-19)) 22-18 {\u0414a} 15x22 25x18"
    assert body(exported(text, Dialect.CHECKERBOARD)) == (
        "1. 11-15 {<Start> !? $14 See &#91;1] | (1. 9-13 <Or> 1... 22-18 (1... 24-19))} "
        "1... 22-18 {&#1044;a} 2. 15x22 25x18 *"
    )


def test_checkerboard_is_not_asked_to_play_the_house_rule():
    text = exported('[Captures "optional"] 11-15 22-18 9-13 18x11', Dialect.CHECKERBOARD)
    assert body(text) == "1. 11-15 22-18 {| 2. 9-13 18x11} *"
    assert read_back(text).root.end().ply == 4


@pytest.mark.parametrize("words", [150, 400, 2000])
def test_a_long_note_goes_on_at_the_next_free_moves(words):
    long = " ".join(f"word{number}" for number in range(words))
    original = f"11-15 {{{long}}} 22-18 {{{long}!}} 15x22 25x18 8-11 29-25 *"
    text = exported(original, Dialect.CHECKERBOARD)
    assert CHECKERBOARD.fullmatch(text)
    assert re.search(r"15x22\s\{>> word", text)
    assert shape(read_back(text).root) == shape(read_back(original).root)
