"""Kinds of file that were once misread or refused, each with its sample and its relatives."""

import csv
import textwrap
from pathlib import Path

import pytest

import kingfisher as kf
from kingfisher.coach.problems import Goal, Problem
from kingfisher.pdn import PdnError, Query, write_tree
from kingfisher.pdn.splitting import split_games
from kingfisher.rules import START, Side, format_fen

REPORTS = Path(__file__).with_name("reports")
ROWS = csv.DictReader((REPORTS / "expected.tsv").read_text().splitlines(), delimiter="\t")
READABLE = [row for row in ROWS if row["games"] != "0"]
GAME = "11-15 23-19 8-11 22-17 4-8 17-13"
FENS = ["B:W19,20:B8,K10", "W:WK16,22:B12,13", "W:W7,18:B12,K27"]
LISTS = [
    "Black: 8, K10. White: 19, 20.",
    "Black: 12, 13. White: K16, 22.",
    "Black: 12, K27. White: 7, 18.",
]
TERMS = ["Black to play and win", "White to play and win", "White to play and draw"]
GOALS = [Goal(Side.BLACK, True), Goal(Side.WHITE, True), Goal(Side.WHITE, False)]


def only(text):
    (record,) = split_games(text)
    return record


def facts(record):
    assert record.error is None
    start = record.game.positions[0]
    return (
        "start" if start == START else format_fen(start),
        " ".join(map(str, record.game.moves)),
        record.tags.get("Result", "*"),
    )


def goals(records):
    return [Problem.of(record.read().tree).goal for record in records]


@pytest.mark.parametrize("row", READABLE, ids=lambda row: row["file"])
def test_each_sample_is_read_rightly_before_and_after_a_save(row):
    columns = (
        [cell.strip() for cell in row[name].split("|")] for name in ("start", "moves", "result")
    )
    expected = list(zip(*columns, strict=True))
    records = list(kf.read_pdn(REPORTS / row["file"]))
    assert list(map(facts, records)) == expected
    assert [facts(only(write_tree(record.read().tree))) for record in records] == expected
    assert all(Query(position=record.game.position).matches(record) for record in records)


TYPINGS = {
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "double spaces": lambda text: text.replace(" ", "  "),
    "upper case": str.upper,
    "lower case": str.lower,
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "quoted": lambda text: textwrap.indent(text, "> "),
    "titled and signed": lambda text: f"Club notes, 1955\n\n{text}\nBest wishes,\nAnn\n",
    "wrapped": lambda text: "\n".join(
        textwrap.fill(line, 40, break_on_hyphens=False) for line in text.split("\n")
    ),
}


@pytest.mark.parametrize("typing", TYPINGS)
def test_the_samples_read_the_same_however_they_are_typed(typing):
    for path in sorted(REPORTS.glob("*.txt")):
        text = path.read_text()
        clean, typed = list(split_games(text)), list(split_games(TYPINGS[typing](text)))
        assert list(map(facts, typed)) == list(map(facts, clean)), path.name
        assert goals(r for r in typed if "FEN" in r.tags) == goals(
            r for r in clean if "FEN" in r.tags
        )


def test_ravens_format_is_named():
    with pytest.raises(PdnError, match="Raven"):
        list(kf.read_pdn(REPORTS / "raven-training.rcf"))


def test_the_samples_headings_set_their_goals():
    assert goals(kf.read_pdn(REPORTS / "terms-above-fen.txt")) == GOALS


@pytest.mark.parametrize("title", ["", "Club problems\n\n"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "layout",
    [
        "{terms}\n{fen}",
        "{terms}.\n\n{fen}",
        "Problem {number}\n{terms}.\nBy Heron.\n{fen}",
        "{{{terms}}}\n{fen}",
        "{terms}: {fen}",
        '{terms}\n[FEN "{fen}"]',
        '{terms}\n[Event "e"]\n[FEN "{fen}"]\n*',
        "{fen}\n{terms}",
        "{fen} {terms}",
        "Problem {number}\n{fen}\n\n{terms}.",
        '[Event "e"]\n[FEN "{fen}"]\n\n{{{terms}}}',
    ],
)
@pytest.mark.parametrize("positions", [FENS, LISTS], ids=["FENs", "lists"])
def test_terms_go_with_their_own_position(title, between, layout, positions):
    positions = FENS if "[FEN" in layout else positions
    text = title + between.join(
        layout.format(terms=terms, fen=fen, number=number)
        for number, (terms, fen) in enumerate(zip(TERMS, positions, strict=True), 1)
    )
    records = list(split_games(text))
    assert goals(records) == GOALS
    assert "".join(record.text for record in records) == text


@pytest.mark.parametrize("tags", ["", '[Event "e"]\n'])
@pytest.mark.parametrize("ending", ["", " 1-0"])
@pytest.mark.parametrize(
    ("between", "note", "heading"),
    [
        ("\nA fine game.\n\n", "A fine game.", ""),
        ("\n\nA fine game.\n\n", "A fine game.", ""),
        ("\nA fine game.\n", "A fine game.", ""),
        (" Played in 1955.\n\n", "Played in 1955.", ""),
        ("\n\n{Fine}\n", "Fine", ""),
        ("\nFine play\n\nThe return match\n", "Fine play", "The return match"),
        ("\n\nFine play.\n\nGame 2\n\n", "Fine play.", "Game 2"),
        ("\nFine play.\nAnn v Bob\n", "Fine play.", "Ann v Bob"),
    ],
)
def test_a_note_stays_with_its_game_and_a_heading_with_the_next(
    tags, ending, between, note, heading
):
    first, second = split_games(f"{tags}1. {GAME}{ending}{between}{tags}1. {GAME}")
    assert first.read().tree.root.end().comment == note
    assert second.read().tree.root.comment == heading


@pytest.mark.parametrize("tags", ["", '[Event "e"]\n[Result "?"]\n'])
@pytest.mark.parametrize(
    ("closing", "result"),
    [
        (". Black wins.", "1-0"),
        (" RW", "1-0"),
        (", B.W.", "1-0"),
        (" WW\nAnn v Bob", "0-1"),
        (", and White wins", "0-1"),
        ("\n\nRed resigns.", "0-1"),
        (" {White lost on time}", "1-0"),
        (" etc., drawn.", "1/2-1/2"),
        ("\nResult: Draw", "1/2-1/2"),
        (" Dr.", "1/2-1/2"),
        (". Dr. Heron looked on.", None),
        (" (15-18 24-20) Drawn.", "1/2-1/2"),
        (". A hard fight. Draw agreed.", "1/2-1/2"),
        (" A. Drawn.\n\nA - 9-14 25-22. Black wins.", "1/2-1/2"),
        (" A\n\nA - 9-14 25-22. Black wins.", None),
        (" (15-18 24-20 White wins)", None),
        (". Not 9-14 here. White wins.", None),
        (". Black wins a piece.", None),
        (". With care, Black wins.", None),
        (" and Black wins by 15-18 24-20.", None),
    ],
)
def test_a_result_in_words(tags, closing, result):
    records = list(split_games(f"{tags}1. {GAME}{closing}\n\n" * 2))
    assert [facts(record)[1] for record in records] == [GAME, GAME]
    assert [record.tags.get("Result", "").strip("?") or None for record in records] == [result] * 2


def test_a_result_in_words_parts_two_games_and_may_stand_in_a_heading():
    records = split_games("11-15 23-19 RW\n9-14 22-18 WW\n\nResult: Drawn\n1. 10-14 24-20")
    assert [facts(record)[1:] for record in records] == [
        ("11-15 23-19", "1-0"),
        ("9-14 22-18", "0-1"),
        ("10-14 24-20", "1/2-1/2"),
    ]


@pytest.mark.parametrize("gap", ["\n\n", "\n", ". "])
@pytest.mark.parametrize(
    "prose",
    [
        "The book gives 4. 15-18! as best.",
        "4. 15-18 would have won.",
        "Heron tried 15-18 24-20 11-15 in 1950.",
        "Now 15-18 would win.",
        "If 15-18 then 24-20.",
        "15-18 24-20 holds easily.",
        "15-18 gives Black a good game.",
        "Cf. 15-18.",
        'The move "15-18" is offered.',
        "Both 15-18 and\n9-14 draw.",
        "Das Buch empfiehlt 15-18! als besten Zug.",
    ],
)
def test_a_move_that_closing_prose_mentions_is_not_played(gap, prose):
    assert facts(only(GAME + gap + prose))[1] == GAME


@pytest.mark.parametrize("lead", ["Compare", "compare with", "See", "Cf.", "Note"])
@pytest.mark.parametrize("moves", ["15-18", "15-18 24-20"])
def test_a_move_that_is_cited_on_the_games_own_line_is_not_played(lead, moves):
    record = only(f"{GAME} {lead} {moves}.")
    assert facts(record)[1] == GAME
    assert moves in record.read().tree.root.end().comment


@pytest.mark.parametrize(
    "text",
    [
        "11-15 23-19\n8-11 22-17\n4-8 17-13 holds easily.",
        "11-15, 23-19, 8-11, 22-17,\n4-8, 17-13 holds easily.",
        "11-15 23-19 8-11 22-17\n4-8 17-13 draws.",
        "11-15 23-19 8-11\n22-17 is usual. 4-8 17-13",
        "11-15 23-19 8-11 22-17 See note 4-8 17-13",
        "11-15 23-19 8-11 22-17 4-8\nA good move. 17-13, drawn.",
        "11-15 23-19 8-11 22-17. The game ended 4-8 17-13 and Black won.",
        "11-15 23-19 8-11 22-17\nTrunk: 4-8, 17-13.",
        "11-15 23-19 8-11 22-17 best\n4-8 17-13",
        "11-15 23-19 8-11 22-17 Forced. 4-8 weak, 17-13",
        "11-15 is usual.\n23-19 is safe.\n8-11 22-17 4-8 is the Old Fourteenth.\n17-13",
    ],
)
def test_a_game_goes_on_after_a_remark(text):
    assert facts(only(text))[1] == GAME


def test_a_last_jump_that_two_paths_fit_keeps_both_and_says_so():
    _, game = kf.read_pdn(REPORTS / "solution-then-more.txt")
    assert "25x2 could be 25x18x9x2 or 25x18x11x2." in game.warnings[0]
    choices = game.read().tree.root.end().parent.children
    assert [str(node.move) for node in choices] == ["25x18x11x2", "25x18x9x2"]


def test_words_and_seats_never_overrule_a_tag():
    tags = only(f'[Result "*"][Black "Ann"][P1 "a"][P2 "b"] {GAME} Black wins.').tags
    assert (tags["Result"], tags["Black"], tags["White"]) == ("*", "Ann", "b")


def test_an_online_sites_players_are_found_and_its_clocks_are_no_comments():
    first, _ = kf.read_pdn(REPORTS / "p1-p2-and-clocks.pgn")
    assert (first.tags["Black"], first.tags["White"]) == ("reedwarbler", "towpath_tom")
    tree = first.read().tree
    assert not any(node.comment for node in tree.root.line())
    assert write_tree(tree).count("[%clk ") == 10


@pytest.mark.parametrize(
    "text",
    [
        "Black: 17, 21. White: 25, K23, K27. White to play.",
        "White to move and win\n\nRED\u201417, 21\nWHITE\u201425, Kings 23, 27",
        "Black men on 17 and 21; White man on 25, kings on 23 and 27. White plays.",
        "White (Heron): 23K 25 27K\nBlack (Otter): 17 21\nW. to play",
        "Black men: 17, 21\nBlack kings: none\nWhite men: 25\nWhite kings: 23, 27\nWhite's move",
        "Black: 17, 21. White: 23*, 25, 27*. White to play.",
        "White: *23, 25, *27\nBlack: 17, 21\nWhite to play.",
        "*Black: 17, 21*\n*White: 23*, K27, 25*\nWhite to play.",
        "**Black: 17, 21** **White: K23, K27, 25** White to play.",
        "B. 17, 21\nW. 25. Kings: 23,\n27.\n\n1. 25-22 17x26",
        '[Event "e"]\nBlack 17, 21; White 25, 23 (K), 27 (K).\n25-22 17x26 *',
    ],
)
def test_a_position_as_lists_of_squares(text):
    records = list(split_games(f"{text}\n\n{text}"))
    assert [facts(record)[0] for record in records] == ["W:WK23,25,K27:B17,21"] * 2


@pytest.mark.parametrize(
    ("text", "fen", "moves"),
    [
        ("Black 1-12. White 21-32. White to play.", "W:W21-32:B1-12", ""),
        ("Black: 1 to 3, 5\nWhite: 21\u201325 and 32\n21-17", "W:W21-25,32:B1-3,5", "21-17"),
        ("Red men 1-5, kings 14-15; White 29, 31-32; 5-9", "B:W29,31,32:B1-5,K14,K15", "5-9"),
        ("Black 7, 11; White 20, 27 7-10 27-23", "B:W20,27:B7,11", "7-10 27-23"),
        ("Black 7, 11; White 20, 27; 7-10, 27-23", "B:W20,27:B7,11", "7-10 27-23"),
        ("Black 11-15, White 23-19", "B:W21-32:B1-12", "11-15 23-19"),
    ],
)
def test_a_list_may_have_ranges_and_a_move_is_none(text, fen, moves):
    record = only(text)
    assert (record.game.positions[0], facts(record)[1]) == (kf.Game(fen).position, moves)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Black: 17, 21. White: 25, 23+. White to play.", "23+"),
        ("Black: 17, 21. White: 25, 23D, 27. White to play.", "23D"),
        ("Black: 17, 21. White: 25, (23). White to play.", "(23)"),
        ("Black: 17, 21. White: 25, K23.", "Nothing says whose move it is."),
        ("Black: 17, 21. White: 21, 23. Black to play.", "Square 21 is named twice."),
    ],
)
def test_lists_that_give_no_position_say_why(text, cause):
    assert cause in only(text).error


@pytest.mark.parametrize("tags", ["", '[Event "e"]\n'])
@pytest.mark.parametrize(
    "words",
    [
        "Match score: Black 3, White 2. Black to play first next time.",
        "The back rows are Black 1, 2, 3; White 29, 30, 31.",
    ],
)
def test_a_score_or_a_remark_on_the_game_is_no_position(tags, words):
    assert facts(only(f"{tags}{GAME}\n{words}\n4. 15-18"))[1] == f"{GAME} 15-18"


@pytest.mark.parametrize(
    "position", ["B:W20,27:B7,11", '[FEN "B:W20,27:B7,11"]', "Black 7, 11; White 20, 27."]
)
@pytest.mark.parametrize("lead", ["", "Game: ", "It arose from ", "Game 2: 1. ", "From a game:\n"])
def test_a_game_from_the_start_may_follow_a_solution(position, lead):
    first, second = split_games(f"{position}\n7-10 27-23 10-15\n\n{lead}{GAME}")
    assert (facts(first)[1], facts(second)) == ("7-10 27-23 10-15", ("start", GAME, "*"))


def test_a_solution_may_go_on_with_moves_that_could_open_a_game():
    text = f"{format_fen(START)}\n9-13 21-17\n11-15 22-18 15x22 25x18"
    assert len(only(text).game.moves) == 6
