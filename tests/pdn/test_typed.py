"""Games as books, forums, e-mails and online sites give them."""

import csv
import random
from pathlib import Path

import pytest
from pdn_typists import TYPISTS, random_game

import kingfisher as kf
from kingfisher.pdn import Query, write_tree
from kingfisher.pdn.splitting import split_games

TYPED = Path(__file__).with_name("typed")
SAMPLES = list(csv.reader((TYPED / "expected.tsv").read_text().splitlines(), delimiter="\t"))[1:]
OPENING = "11-15 23-19 8-11 22-17"
GAME = f"{OPENING} 4-8 17-13"
ENGLISH = '[Variant "English"]\n'


def main_lines(records):
    return " / ".join(record.error or " ".join(map(str, record.game.moves)) for record in records)


def saved(record):
    """The moves and notes as they are saved, without tags and move numbers."""
    text = write_tree(record.read().tree).rpartition('"]\n')[2].removesuffix("*\n")
    words = [word for word in text.replace("(", "( ").split() if not word.rstrip(".").isdigit()]
    return " ".join(words).replace("( ", "(")


def only(text):
    (record,) = split_games(text)
    return record


@pytest.mark.parametrize(("name", "expected", "also"), SAMPLES)
def test_each_sample_has_its_main_line_and_a_search_finds_its_end(name, expected, also):
    records = list(kf.read_pdn(TYPED / name))
    assert main_lines(records) == expected, also
    assert all(Query(position=record.game.position).matches(record) for record in records)


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("bracket-variation.pdn", "8-11 (9-14 22-17 5-9) 22-17"),
        ("footnote-breaks.txt", "4-8 (9-13 17-14 10x17 21x14 {is another way.}) 17-13"),
        ("footnote-joins.txt", "4-8 (15-18 24-20 {is the usual follow-up.}) 17-13"),
        ("prose-move.txt", "22-17 {Better is 9-13 here} 4-8"),
        ("assessment-signs.pdn", "23-19 {=} 8-11 22-17 {+-} 4-8 {\u00b1} 17-13"),
        ("percent-comment.pdn", "23-19 {next is 9-14}"),
    ],
)
def test_what_else_a_sample_holds_survives_a_save(name, part):
    (record,) = kf.read_pdn(TYPED / name)
    assert part in saved(only(write_tree(record.read().tree)))


@pytest.mark.parametrize("typist", TYPISTS, ids=lambda typist: typist.__name__)
def test_random_games_in_one_file_keep_their_main_lines(typist):
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(8)]
    text = "\n\n".join(typist(game, chance) for game in games)
    records = list(split_games(text))
    assert main_lines(records) == " / ".join(" ".join(map(str, game.moves)) for game in games)
    assert "".join(record.text for record in records) == text


@pytest.mark.parametrize(
    ("mark", "head"),
    [
        (" A", "A - "),
        ("A", "A\u2014"),
        ("-A", "A. "),
        (" (A)", "(A) "),
        ("(a)", "a) "),
        (" [a]", "a "),
        (" {A}", "A: "),
        (" (see note A)", "Note A: "),
        (" (Var. 1)", "Var. 1\n\n"),
        (" (1)", "Variation 1. "),
        ("\u00b9", "\u00b9 "),
    ],
)
@pytest.mark.parametrize("ending", ["\n", " 1-0\n\n", " *\n"])
def test_a_footnote_becomes_a_variation(mark, head, ending):
    record = only(f"{OPENING} 4-8{mark} 17-13{ending}{head}9-13 17-14")
    assert (saved(record), record.warnings) == (f"{OPENING} 4-8 (9-13 17-14) 17-13", [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "11-15 23-19 A 8-11 B\nA - 22-18 15x22 25x18 C\nB - Sound.\nC - 26x17 is odd.",
            "11-15 23-19 (22-18 15x22 25x18 (26x17 {is odd.})) 8-11 {Sound.}",
        ),
        (
            "11-15 A 23-19 B\nA\u20149-13 is weak. B\u201423-19 is the usual reply.",
            "11-15 (9-13 {is weak.}) 23-19 {23-19 is the usual reply.}",
        ),
        (
            "1. 11-15 23-19 A\nA - 22-18 is sharp.\n\n2. 8-11",
            "11-15 23-19 (22-18 {is sharp.}) 8-11",
        ),
        ("11-15 A 23-19\nA - 9-18 B\nB - Why?", "11-15 {9-18 B (Why?)} 23-19"),
        ("11-15 A good move 23-19 A\nA - 22-18", "11-15 {A good move} 23-19 (22-18)"),
        ("11-15 {a) 9-13 b) 9-14} 23-19", "11-15 {a) 9-13 b) 9-14} 23-19"),
        ("11-15 (a) 23-19", "11-15 {(a)} 23-19"),
        ("11-15 23-19\nVar. 1\n22-18 15x22", "11-15 23-19 (22-18 15x22)"),
        ("11-15 23-19\nA - 8-11 follows.", "11-15 23-19 {A - 8-11 follows.}"),
        ("11-15 [9-13 22-18 [24-19] 1-0] 23-19", "11-15 (9-13 22-18 {1-0} (24-19)) 23-19"),
        ("11-15 23-19\n[White resigns]", "11-15 23-19 {[White resigns]}"),
        ("11-15+/- 23-19 :( 8-11 =+", "11-15 {+/-} 23-19 {:(} 8-11 {=+}"),
        ("11-15 23-19 draws 60% of all 8-11 Good!", "11-15 23-19 {draws 60% of all} 8-11 {Good!}"),
    ],
)
def test_notes_land_at_their_moves(text, expected):
    assert saved(only(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        f"{GAME}\nPlayed 10-15 March 1955",
        f"{GAME}\n\n10-14 March 1955, Glasgow",
        f"{GAME}\nGespielt am 9-14 in Berlin",
        f"{GAME}\nScore: 3-2\nTime 10:30\nSee pages 9-14.\nJoined: 11-15-2009\nGlasgow 1923",
        f"{GAME}.\n15-18 is the usual follow-up.",
        f"{GAME}\nBooks give 15-18 24-20.",
        f"{GAME}\nTinsley (2812), 31 games",
        f"\x1b[32m{GAME}\x1b[0m",
        "11-15 +0.04 23-19 -0.02 8-11 (0:03) 22-17 0.00 4-8 17-13",
        f"{GAME} and Black wins by 15-18 24-20.",
        f"Played 10-15 March 1955\n{GAME}",
        f'[Event "e"]\nPlayed 10-15 March 1955\n1. {GAME}',
        f"Old Fourteenth: 11-15 23-19 8-11\n\n1. {GAME}",
        f"{OPENING} 9-13 is better 4-8 17-13",
        f"{OPENING} Better is 9-13 4-8 17-13",
        f"{OPENING}\nBlack could try 9-13 17-14\n10x17 21x14 with a level game.\n4-8 17-13",
        f"{OPENING}\nHere 9-13 or 9-14 is often played.\n4-8\nNow 17-13 is best.\n17-13",
        "1. 11-15 23-19 2. 8-11 Better is 2. 9-14 22-17 2... 22-17 3. 4-8 17-13",
        "11-15 23-19 Old Fourteenth 8-11 22-17 4-8 forms the opening 17-13",
        "B: 11-15\nW: 23-19\nB: 8-11\nW: 22-17\nB: 4-8\nW: 17-13",
        "I played 11-15 and he 23-19, then 8-11 22-17, so I moved 4-8 and he answered 17-13.",
        "[b]11-15 23-19[/b]<br>8-11 22-17 4-8 17-13",
        "1- 11-15 23-19\n2- 8-11 22-17\n3- 4-8 17-13",
        "| 1 | 11-15 | 23-19 |\n| 2 | 8-11 | 22-17 |\n| 3 | 4-8 | 17-13 |",
        "1 11 15 23 19 2 8 11 22 17 3 4 8 17 13",
        "11-15   8-11   4-8\n23-19  22-17  17-13",
    ],
)
def test_only_the_game_is_played(text):
    assert main_lines([only(text)]) == GAME


@pytest.mark.parametrize(
    "typed", ["17.13", "17,13", "1713", "17/13", "l7-13", "17-l3", "17_13", "17=13", "17. 13"]
)
@pytest.mark.parametrize("rest", ["", " 15-18", " 4. 15-18"])
def test_a_mistyped_move_is_read_and_named(typed, rest):
    record = only(f"{OPENING}\n3. 4-8 {typed}{rest}")
    assert main_lines([record]) == GAME + rest.replace(" 4.", "")
    assert record.warnings == [f"Game 1, line 2: '{typed}' is read as 17-13."]


@pytest.mark.parametrize("typed", ["17", "173", "17-113", "17.31", "1731", "17-", "q7-13", "17-12"])
@pytest.mark.parametrize("around", ["{}", "{} 15-18 24-20", "forms the opening {} 15-18 24-20"])
def test_a_move_past_mending_is_named(typed, around):
    record = only(f"{OPENING} 4-8 {around.format(typed)}")
    assert typed.removeprefix("q") in " ".join([record.error or "", *record.warnings])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"{GAME}\nAlso 15-18 here.", "line 2: '15-18' could be a move of the game or part of a"),
        ("11-15 23-19 * 9-14 22-17", "line 1: This * could mark an only move, or end the game."),
        ("11-15 23-19\n\n9-14 22-17 5-9", "line 3: This line could begin a new game."),
    ],
)
def test_where_two_readings_fit_the_line_is_named(text, warning):
    assert warning in next(split_games(text)).warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 23-19 1. 11-15 22-18",
        "11-15 23-19* 11-15 22-18*",
        "Game 1: 11-15 23-19\nGame 2: 11-15 22-18",
        "A. Smith v B. Jones\n11-15 23-19\n\nC. Brown v D. White\n11-15 22-18",
        "1. 11-15 23-19 Drawn.\n\nPlayed 10-15 March 1955\n1. 11 15 22 18",
    ],
)
def test_two_games(text):
    assert main_lines(split_games(text)) == "11-15 23-19 / 11-15 22-18"


@pytest.mark.parametrize(
    "text",
    [
        '[GameType "21,B,8,8,A0"]\n[FEN "B:Ba1,c3,Kh2:Wf6,b8"]\n1. c3d4 F6-E5 2. d4:f6',
        f'{ENGLISH}[FEN "W:Wa1,c3,Kh2:Bf6,b8:H0:F1"]\n1. c3-d4 f6-e5 2. d4xf6',
        f'{ENGLISH}[FEN "B:W22,32:B4,K5,11"]\n1. c3-d4 f6-e5 2. d4xf6',
        f'{ENGLISH}[FEN "B:W22,32:B4,K5,11"]\n1. f6-e5 c3-d4 2. e5xc3',
    ],
)
def test_lettered_squares_with_a_fen(text):
    record = only(text)
    assert main_lines([record]) == "11-15 22-18 15x22"
    assert record.game.positions[0] == kf.Game("B:W22,32:B4,K5,11").position
    assert Query(position=record.game.position).matches(record)
    assert main_lines([only(write_tree(record.read().tree))]) == "11-15 22-18 15x22"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ENGLISH}1. c3-d4 f6-f5", "'f6-f5' names a light square"),
        (f'{ENGLISH}[FEN "B:Wb8:Ba2"]', "a2 is a light square"),
        ('[Variant "American Pool"]\n1. c3-d4', "pool checkers"),
        ('[Event "e"]\n1. c3-d4', 'add the tag [GameType "21"]'),
    ],
)
def test_lettered_squares_that_are_not_ours(text, cause):
    assert cause in only(text).error


def test_a_search_does_not_find_a_position_that_only_prose_reaches():
    game = kf.Game()
    for move in [*OPENING.split(), "9-13"]:
        game.push(move)
    assert not Query(position=game.position).matches(only(f"{OPENING} 9-13 is better 4-8 17-13"))
