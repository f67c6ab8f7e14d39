"""An edit changes only what was edited."""

import random

import pytest
from pdn_grammar import follows_writing_grammar
from pdn_trees import read_back, shape
from pdn_typists import random_game

from kingfisher.library import Changes, GameFile
from kingfisher.pdn import GameTree, PdnError, write_tree
from kingfisher.pdn.export import Dialect, export_game
from kingfisher.pdn.splitting import split_games

WORDS = ["Andre\u0301", "\u0939\u0948", "voila\u0300", "\u0e14\u0e35", "\u597d\u3002", "\u00a7"]
WORDS += ["\u0645\u0645\u062a\u0627\u0632\u064c", "\u00bfqu\u00e9?", "C++", "5\u20ac", "Tom&Ann"]
WORDS += ["\u2764\ufe0f", "\U0001f1ec\U0001f1e7", "bravo\u2026", "well...", "Jones'", "@ann"]
WRAPS = ["{}", '"{}"', "\u201c{}\u201d", "\u00ab {} \u00bb", "'{}'", "*{}*", "[b]{}[/b]", '"{}"!']
WRAPS += ["[url=https://example.org/11-15]{}[/url]", "[quote=Ann]{}", "{{{}}}", "({})"]
NAMES = ["\u0421\u0443\u0434\u044c\u044f", "\u0928\u093f\u0930\u094d\u0923\u093e\u092f\u0915"]
NAMES += ["Cafe\u0301", "Black-Elo", "myTag"]


def only(text):
    (record,) = split_games(text)
    return record


def squeezed(text):
    return "".join(text.split()).replace("{", "").replace("}", "")


@pytest.mark.parametrize("seed", range(4))
def test_every_letter_of_prose_and_tags_survives_a_save(seed):
    chance = random.Random(seed)
    for _ in range(15):
        moves = [str(move) for move in random_game(chance).moves]
        above, below, *among = (
            chance.choice(WRAPS).format(" ".join(["So", *chance.sample(WORDS, 2)]))
            for _ in range(5)
        )
        words = [
            f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(moves)
        ]
        for ply, prose in zip(chance.sample(range(1, len(moves), 2), 3), among, strict=True):
            words[ply] += f" {prose}"
        name, value = chance.choice(NAMES), chance.choice(WORDS)
        text = f'{above}\n[{name} "{value}"]\n[Result "1-0"]\n{" ".join(words)} 0-1\n{below}\n'
        tree = only(text).read().tree
        tree.root.children[0].set_mark("!")
        saved = write_tree(tree)
        assert all(squeezed(prose) in squeezed(saved) for prose in (above, below, *among)), text
        again = only(saved)
        assert [str(move) for move in again.game.moves] == moves
        assert (again.tags[name], again.tags["Result"], again.closing_result) == (
            value,
            "1-0",
            "0-1",
        )
        assert write_tree(again.read().tree) == saved


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ('11-15 "Better is 9-13" 1... 23-19', '"Better is 9-13"'),
        ('11-15 Better is "9-13". 23-19', 'Better is "9-13".'),
        ("11-15, Bravo ! 23-19", "Bravo !"),
        ("11-15 [url=https://example.org]23-19", "[url=https://example.org]"),
        ("11-15 1-0 Sure, 100%", "Sure, 100%"),
        ("11-15 1-0 {One} {Two\n\nThree}", "One\nTwo\n\nThree"),
    ],
)
def test_prose_is_kept_as_it_was_written(text, comment):
    first = only(f'[Event "e"]\n{text}').read().tree.root.children[0]
    assert (first.comment, first.nags) == (comment, [])


def test_a_closing_result_that_contradicts_the_tag_stays_until_the_tag_is_set():
    tree = only('[Result "1-0"] 11-15 0-1').read().tree
    assert write_tree(tree).endswith("11-15 0-1\n")
    tree.tags["Result"] = "1/2-1/2"
    assert write_tree(tree).endswith("11-15 *\n")


@pytest.mark.parametrize("tags", ["", '[Event "e"]\n'])
@pytest.mark.parametrize(
    "note",
    [" In 1955.\n\n", "\nIn 1955.\n", "\n\nIn 1955.\n\n", "\n\n{In 1955.}\n", "\n% In 1955.\n\n"],
)
def test_a_note_after_a_result_is_deleted_with_its_own_game_only(tags, note):
    text = f"{tags}1. 11-15 23-19 1-0{note}{tags}1. 9-14 22-18 0-1\n"
    file = GameFile.parse(text.encode())
    first, second = (Changes(file, deleted=[index]).applied().data.decode() for index in (1, 0))
    assert only(first).read().tree.root.end().comment == "In 1955."
    assert "1955" not in second


@pytest.mark.parametrize("dialect", Dialect)
def test_an_export_keeps_in_tags_what_the_standard_cannot_hold(dialect):
    text = export_game(only(f'[{NAMES[0]} "Ann"] [Result "1-0"] 11-15 0-1'), dialect)
    assert follows_writing_grammar(text)
    tags = only(text).tags
    assert (tags["Tag_0"], tags["ResultAfterMoves"]) == (f"{NAMES[0]}: Ann", "0-1")


@pytest.mark.parametrize("dialect", Dialect)
def test_codes_are_saved_and_are_no_prose(dialect):
    record = only(
        '[Event "e"] {[%clock w0:10:00 B0:10:00]} 11-15 { [%clk 0:09:58] } '
        "23-19 {Sound [%emt 0:00:03][%eval -0.1] play} 8-11 [%clk 0:09:40] 22-17 1-0 {[%clk 0:09]}"
    )
    root = record.read().tree.root
    assert [node.comment for node in (root, *root.line())] == ["", "", "Sound play", "", ""]
    assert all(node.codes for node in (root, *root.line()))
    assert shape(read_back(export_game(record, dialect)).root) == shape(root)
    tree = record.read().tree
    tree.root.children[0].comment = "Mine"
    assert "11-15 {[%clk 0:09:58] Mine}" in write_tree(tree)


def test_a_tag_has_a_limit():
    fits, long, after = split_games(
        "".join(f'[Event "{"e" * size}"]\n11-15 *\n' for size in (100_000, 100_001, 1))
    )
    assert (fits.error, after.error) == (None, None)
    assert "A tag is longer than 100,000 characters." in long.error
    assert "e" * 100_001 in write_tree(long.read().tree)
    with pytest.raises(PdnError, match="A tag is longer"):
        write_tree(GameTree(tags={"Event": "e" * 100_001}))
