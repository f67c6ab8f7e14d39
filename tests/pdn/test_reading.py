import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kingfisher as kf
from kingfisher.pdn import Collection, PdnError, errors
from kingfisher.pdn.decoding import decode

MOVES = ["11-15", "22-18", "15x22", "25x18"]
BODY = "1. 11-15 22-18 2. 15x22 25x18"
GAME = f'[Event "Caf\u00e9 \u2013 final"]\n[Black "Ann"]\n[Result "1-0"]\n{BODY} 1-0\n'


def moves_of(record):
    assert record.error is None
    return [str(move) for move in record.game.moves]


def only(text):
    (record,) = Collection(text).records
    return record


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    path = tmp_path / "games.pdn"
    path.write_bytes((GAME * 2).replace("\n", line_end).encode(encoding))
    records = list(kf.read_pdn(path))
    assert [moves_of(record) for record in records] == [MOVES, MOVES]
    assert records[1].tags["Event"] == "Caf\u00e9 \u2013 final"


def test_joined_files_may_mix_encodings():
    records = Collection(decode(GAME.encode("cp1252") + GAME.encode("utf-8-sig"))).records
    assert records[0].tags == records[1].tags


@pytest.mark.parametrize(
    "text",
    [
        "11-15 22-18 15-22 25-18",
        "11x15 22x18 15x22 25x18",
        "11-15, 22-18, 15X22, 25X18.",
        "11-15;22-18;15:22;25:18",
        "11\u201315 22\u201418 15\u00d722 25\u221218",
        "11 - 15\u00a022 - 18\t15 x 22  25x 18",
        "11-15 - 22-18 - 15x22 - 25x18",
        "11 15  22 18\n15 22  25 18",
        "11-15\n22-18\n\n15x22\n25x18\n",
        "1.11-15 22-18 2.15x22 25x18",
        "1) 11-15 22-18 2) 15x22 25x18",
        "1 11-15 22-18\n2 15x22 25x18",
        "1. 11-15 1... 22-18 2. 15x22 2. ... 25x18 *",
        "\u201c11-15\u201d, \"22-18\", '15x22', 25x18",
        "> **11-15** 22-18\n> 15x22 25x18",
        "11-15! 22-18* 15x22 $1 25x18(?) \u00bd-\u00bd",
        "Game 1: 11-15 22-18 15x22 25x18",
        "Played 12-05-1946, rounds 1-12\n\n11-15 22-18 15x22 25x18 Drawn.",
        "% 9-13 22-18\n11-15 22-18 % 9-14\n15x22 25x18",
        "11-15(a) 22-18 (23-19 8-11 1-0) 15x22 25x18",
    ],
)
def test_bare_move_lists(text):
    assert moves_of(only(text)) == MOVES


@pytest.mark.parametrize(
    "tag",
    [
        '[event "A b"]',
        '[ Event  "A b" ]',
        "[Event \u201cA b\u201d]",
        "[Event 'A b']",
        "[EVENT A b]",
        '[Event "A b',
    ],
)
def test_loosely_written_tags(tag):
    record = only(f"{tag}\n{BODY}")
    assert (record.tags, moves_of(record)) == ({"Event": "A b"}, MOVES)


def test_tag_values_keep_quotes_brackets_and_backslashes():
    record = only('[Black "Al "Ace" Lee"]\n[White "a \\"b\\" [1-0] {"]\n[Site "C:\\games"]\n*')
    assert record.tags == {"Black": 'Al "Ace" Lee', "White": 'a "b" [1-0] {', "Site": "C:\\games"}


@pytest.mark.parametrize(
    "text",
    [
        GAME.strip() + GAME,
        "My 11-15 games (1946-47\nScore: 1-0\n" + GAME + "\n-----\nGame 2\n" + GAME + "The end",
        f'[Event "a"]\n{BODY}\n[Event "b"]\n{BODY}',
        f'[Event "a"] {BODY} * [Event "b"] {BODY} *',
        f'[Event "a"]\n{{note}}\n[Black "b"]\n{BODY} 0-1 {{resigned}}\n{BODY}',
        f"{BODY} 1-0 {BODY} 0-1",
        f"Game 1\n{BODY}\nGame 2\n{BODY}",
        "11-15 22-18 15x22 25x18\n11-15 22-18 15x22 25x18",
        "1. 11-15 22-18 15x22 25x18\n2. 11-15 22-18 15x22 25x18",
        "11-15 22-18\n15x22 25x18\n\n11-15 22-18\n15x22 25x18",
    ],
)
def test_where_one_game_ends_and_the_next_begins(text):
    records = Collection(text).records
    assert [moves_of(record) for record in records] == [MOVES, MOVES]
    assert "".join(record.text for record in records) == text


def test_a_line_that_could_open_a_game_but_continues_one():
    assert len(moves_of(only("11-15 23-19 8-11 22-17\n9-14 25-22 11-16"))) == 7


@pytest.mark.parametrize(
    "pattern",
    ["{}\n", '[FEN "{}."]\n', '[Event "e"]\n[FEN "{}"]\n\n', "Problem 1: {}\n", '/FEN "{}"/ *\n'],
)
def test_positions_without_moves(pattern):
    fens = ["W:W30:B1,17", "B:WK5:BK27,28"]
    text = "".join(pattern.format(fen) for fen in fens)
    assert [record.game.fen() for record in Collection(text).records] == fens


def test_a_pasted_fen_may_be_followed_by_moves():
    (record,) = Collection.pasted("w:w30:b1,17\n30-26 17-21").records
    assert moves_of(record) == ["30-26", "17-21"]


@pytest.mark.parametrize(
    ("closing", "result"), [("2-0", "1-0"), ("0 \u2013 1", "0-1"), ("1-1", "1/2-1/2")]
)
def test_a_closing_result_fills_a_missing_tag(closing, result):
    assert only(f"{BODY} {closing}").tags["Result"] == result


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('[Result "1-0"] 11-15 0-1', "The moves end with 0-1, but the Result tag says 1-0."),
        ('[FEN "B:W2:B9"]', "The man on 2 stood on its crowning row"),
        ('[Event "e"] 1. 11-15Redlostontime. 0-1', "'Redlostontime.' is kept as a comment."),
        ("11-15 22-18 (22-19)", "A variation is kept as a comment. 22-19 is not legal"),
        ('[FEN "B:W6,7,14,15:BK2"] 2x2', "The other way round takes the same pieces."),
    ],
)
def test_warnings(text, warning):
    record = only(text)
    assert record.game
    assert len(record.warnings) == 1
    assert warning in record.warnings[0]


@pytest.mark.parametrize(("reply", "path"), [("17-21", "30x23x14"), ("18-22", "30x21x14")])
def test_a_short_capture_is_settled_by_what_follows(reply, path):
    text = f'[FEN "W:W30:B1,17,18,25,26"] 30x14 1-5 14-10 {reply}'
    assert moves_of(only(text))[0] == path


def test_a_capture_that_stays_ambiguous_is_reported():
    record = only('[FEN "W:W30:B1,17,18,25,26"] 30x14 1-5')
    assert record.game is None
    assert "30x14 could be 30x21x14 or 30x23x14" in record.error


@pytest.mark.parametrize(
    ("body", "error"),
    [
        (
            "1. 11-15 22-18\n2. 9-13",
            "line 7, move 2. 9-13: 9-13 is not legal: a jump is compulsory",
        ),
        ("1. 11-15 22-81", "line 6, move 1... 22-81: There is no square 81"),
        ("1. 11-15 22-k8", "line 6: '22-k8' is not a move"),
        ("1. 11-15 22-", "line 6: '22-' is not a move"),
        ("1. 11-15 {oops 22-18", "line 6: A comment opens with { and is never closed."),
        ("1. 11-15 (9-13 22-18", "line 6: A variation opens with ( and is never closed."),
        ('[FEN "W::."]', "line 5: The FEN is wrong. The board is empty."),
        ("11-15" + " (9-13" * 101 + ")" * 101, "nested more than 100 deep"),
    ],
)
def test_a_broken_game_is_located_and_the_others_load(body, error):
    first, broken, last = Collection(f'{GAME}[Event "x"]\n{body}\n{GAME}{{end}}').records
    assert moves_of(first) == moves_of(last) == MOVES
    assert broken.game is None
    assert broken.error.startswith("Game 2, line")
    assert error in broken.error


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('[GameType "25,W,8,8,A0,0"] *', "Russian draughts"),
        ('[Event "e"] 1. 32-28 19-23', "10 by 10"),
        ('[FEN "W:W31-50:B1-20"]', "10 by 10"),
        ('[Event "e"] 1. c3-d4 f6-g5', "its squares have letters"),
        ('[Evento "e"] 1. 21-17 12-15', "Italian"),
        ('[Event "e"] 1. e4 e5 2. Nf3 Nc6 1-0', "chess"),
        ("1. d4 d5 2. c4 e6", "chess"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "chess"),
    ],
)
def test_other_games_are_called_what_they_are(text, kind):
    assert kind in only(text).error


def test_a_game_may_run_past_a_draw_that_nobody_claimed():
    text = '[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 3 + "1-6"
    assert len(moves_of(only(text))) == 13


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a plain text file"), (b"Dear Ann,", "no game")],
)
def test_files_that_hold_no_game(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(PdnError, match=cause):
        list(kf.read_pdn(tmp_path / "file"))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.pdn").open("wb") as file:
        file.truncate(errors.MOST_BYTES + 1)
    with pytest.raises(PdnError, match="larger than 64 MB"):
        kf.read_pdn(tmp_path / "huge.pdn")


SCRAPS = [*'(){}[]*!?%/"\\-x:., \n$', *MOVES, "9-13", "1.", "1-0", "0", "99", "e4", "word", "$1"]
SCRAPS += ['[Event "e"]', '[FEN "', "W:W30:B1,17,18,25,26", "30x14", '"]', '/FEN "B:W20:B1"/']
SCRAPS += [
    "A",
    "\nA - ",
    "Var. 1",
    " Better is ",
    "17 13",
    "l1-15",
    "c3-d4",
    '[GameType "21"]',
    "+-",
]


@settings(max_examples=600)
@given(st.binary() | st.lists(st.sampled_from(SCRAPS), max_size=40).map("".join).map(str.encode))
def test_any_bytes_give_games_or_an_error(data):
    try:
        collection = Collection(decode(data))
    except PdnError:
        return
    for record in collection.records:
        assert (record.game is None) != (record.error is None)
