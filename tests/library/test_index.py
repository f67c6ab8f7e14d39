"""The library's index, held against the full reader and a plain search."""

import contextlib
import os
import random
import sqlite3
import threading
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from pdn_typists import TYPISTS, random_game

import kingfisher as kf
from kingfisher.lab.library_bench import made_up_games
from kingfisher.library import indexing
from kingfisher.library.database import UnusableIndexError
from kingfisher.library.game_filter import GameFilter, Owner
from kingfisher.library.index import Index
from kingfisher.library.indexer import update_apart
from kingfisher.library.query import LibraryQuery
from kingfisher.library.sources import survey
from kingfisher.pdn import Collection, PdnError, opening_name
from kingfisher.rules import START, Side, parse_fen
from kingfisher.rules.game import game_after

GAMES = """
[Event "Towpath Cup 1946"] [Black "Ren\u00e9e O'Hara"] [White "Vole"] [Result "1-0"]
1. 11-15 23-19 2. 8-11 22-17 {100% sound} 3. 4-8 1-0

[Event "Lock"] [Date "1955.03.28"] [Black "Vole"] [White "O'Hara, R"] [Result "1-0"]
1. 11-15 22-17 2. 8-11 23-19 (2... 17-13 {A_trap}) 3. 9-13 1-0

[Event "Broken"] 1. 11-15 1-32 *

[Event "Ending"] [Result "1/2-1/2"] [FEN "B:WK32,K28:BK1"]
1-6 32-27 6-1 27-32 1-5 1/2-1/2

[Event "Exchange"] [Black "Swan"] 11-15 22-18 15x22 25x18, and so on
"""


def indexed(folder, text=None):
    if text:
        (folder / "games.pdn").write_text(text, "utf-8")
    indexing.update(folder / "index", survey([folder]).files)
    return Index(folder / "index")


def numbers(index, **fields):
    ids = index.search(LibraryQuery(**fields))
    return [index.listed(ids)[id].number for id in ids]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, [1, 2, 4, 5]),
        ({"player": "o'hara"}, [1, 2]),
        ({"player": " O\u2019HARA, renee"}, [1]),
        ({"player": "hara", "result": "won"}, [1]),
        ({"player": "hara", "result": "lost"}, [2]),
        ({"player": "vole hara", "result": "won"}, [2]),
        ({"player": "hara vole", "result": "won"}, [1]),
        ({"player": "vole, hara", "result": "lost"}, [1]),
        ({"player": "e renee", "result": "lost"}, []),  # One player has both words.
        ({"result": "1/2-1/2"}, [4]),
        ({"result": "*"}, [5]),
        ({"event": "cup"}, [1]),
        *[({"years": years}, [2]) for years in ("1955", "1950-", "1950 to 59", "1960\u20131950")],
        *[({"years": years}, [1]) for years in ("1946", "-1950")],
        ({"opening": "old fourteenth"}, [1]),
        ({"opening": "Old Faithful"}, [1, 2, 5]),
        ({"opening": "1. 11-15 23-19 2. 8-11 22-17"}, [1, 2]),
        *[({"opening": number}, [1]) for number in ("126", "No. 126", "#126")],
        ({"comment": "SOUND"}, [1]),
        ({"comment": "%"}, [1]),
        ({"comment": "_"}, [2]),
        ({"comment": "so on"}, [5]),
        *[
            ({name: text}, [])
            for name in ("player", "comment")
            for text in ("' OR 1 --", "*", "\0\ud800")
        ],
        ({"position": parse_fen("W:WK32,K28:BK6")}, [4]),
        ({"position": parse_fen("B:WK27:BK1,K5")}, []),
        ({"position": parse_fen("B:WK27:BK1,K5"), "either_colour": True}, [4]),
        *[
            ({"material": text}, [4])
            for text in ("1 v 2", "1K-2k", "0+1K vs 2 kings", "1 king against 0 men and 2K")
        ],
        ({"material": "2 v 1"}, []),
        ({"material": "2 v 1", "either_colour": True}, [4]),
        ({"material": "11 v 11"}, [5]),
        ({"material": "12 v 11"}, []),
    ],
)
def test_searches(tmp_path, fields, expected):
    assert numbers(indexed(tmp_path, GAMES), **fields) == expected


def test_a_folder_gives_its_pgn_files_too(tmp_path):
    for name in ("a.PGN", "b.txt"):
        (tmp_path / name).write_text("11-15 *")
    assert [path.name for path in indexed(tmp_path).counts()] == ["a.PGN"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"years": "soon"}, "not a year"),
        ({"material": "3"}, "not material"),
        ({"material": "13 v 1"}, "twelve"),
        ({"opening": "Sicilian"}, "No opening is named"),
        ({"opening": "3"}, "no opening number 3"),
        ({"opening": "11-18"}, "not legal"),
        ({"result": "won"}, "Name the player"),
    ],
)
def test_a_field_that_cannot_be_understood_is_named(tmp_path, fields, cause):
    with pytest.raises(ValueError, match=cause):
        numbers(indexed(tmp_path, GAMES), **fields)


def tallies(index, position, **among):
    return {
        str(t.move): (len(t.games), t.black, t.draws, t.white)
        for t in index.explore(position, GameFilter(**among)).tallies
    }


def test_transpositions_are_found_and_a_game_counts_once(tmp_path):
    index = indexed(tmp_path, GAMES)
    reached = game_after(["11-15", "23-19", "8-11", "22-17"]).position
    assert tallies(index, reached) == {"4-8": (1, 1, 0, 0), "9-13": (1, 1, 0, 0)}
    assert tallies(index, parse_fen("B:WK32,K28:BK1")) == {"1-6": (1, 0, 1, 0)}


MATCH = """
[Black "MF Tinsley"] [White "W Hellman"] [Date "1946.07.01"] [Result "1-0"] 9-13 1-0
[Black "Hellman, Walter"] [White "M. Tinsley"] [Date "1955"] [Result "0-1"] 9-14 0-1
[Black "Lee"] [White "Walter Hellman"] [Event "Open 1962"] [Result "1/2-1/2"] 10-14 1/2-1/2
[Black "Leeson"] [White "Ed Hellman"] 10-15 *
"""


def test_the_explorer_obeys_a_player_their_colour_the_years_and_an_owner(tmp_path, monkeypatch):
    monkeypatch.setattr(indexing, "BATCH", 3)
    (own := tmp_path / "own.pdn").write_text('[Black "Ann"] [White "Ed Hellman"] 11-15 *')
    index, owner = indexed(tmp_path, MATCH), Owner(own, ("lee",))
    for among, moves in (
        ({"player": "HELLMAN"}, "9-13 9-14 10-14 10-15 11-15"),
        ({"player": "Walter Hellman"}, "9-13 9-14 10-14"),
        ({"player": "hellman, w.", "side": Side.WHITE}, "9-13 10-14"),
        ({"player": "Eve Hellman"}, ""),
        ({"player": "Marion Tinsley", "years": "1950-"}, "9-14"),
        ({"player": "Lee"}, "10-14"),
        ({"player": "lees"}, "10-15"),
        ({"player": "\"' OR 1 --\0\ud800"}, ""),
        ({"years": "1946-1958"}, "9-13 9-14"),
        ({"owner": owner}, "10-14 11-15"),
        ({"owner": owner, "side": Side.WHITE}, ""),
        ({"owner": owner, "player": "Ed Hellman"}, "11-15"),
    ):
        assert " ".join(tallies(index, START, **among)) == moves, among
        assert len(index.search(LibraryQuery(among=GameFilter(**among)))) == len(moves.split())
    assert tallies(index, START, player="tinsley") == {"9-13": (1, 1, 0, 0), "9-14": (1, 0, 0, 1)}
    with pytest.raises(ValueError, match="Name the player"):
        tallies(index, START, side=Side.BLACK)


def test_a_game_counts_once_however_many_files_have_it_and_however_they_write_it(tmp_path):
    tags = '[Event "Cup"] [Round "1"] [Date "1955.03.28"] [Black "W Hellman"] [White "Vole"]'
    game = f"{tags} 1. 11-15 22-18 2. 15x22 25x18 *\n"
    others = [game.replace(*change) for change in (("Cup", "Bowl"), ('"1"', '"2"'), ("28", "29"))]
    others += [game.replace("Vole", "Swan"), game.replace("25x18", "26x17")]
    (tmp_path / "the copy.pdn").write_text(
        '[Event "CUP"] [Round "1"] [Date "1955-3-28"] [Black "Hellman, W."] [White "Vole"]\n'
        "11-15 (9-13 {1-5}) 22-18! {cook} 15-22 25-18, and so on"
    )
    index = indexed(tmp_path, "".join([game, game, *others]))
    assert (index.total(), index.explore(START).games, len(numbers(index))) == (6, 6, 6)
    assert (numbers(index, comment="cook"), len(index.games_of(GameFilter("hellman")))) == ([1], 6)
    assert indexed(tmp_path, "".join(others)).explore(START).games == 6
    assert indexed(tmp_path, game).explore(START).games == 1


def test_every_tally_is_what_the_full_reader_gives(tmp_path, monkeypatch):
    monkeypatch.setattr(indexing, "BATCH", 16)
    text = "".join(made_up_games(60))
    index, expected = indexed(tmp_path, text), defaultdict(lambda: defaultdict(Counter))
    records = Collection(text).records
    for record in records:
        visits = [*zip(record.game.positions, [*record.game.moves, None], strict=True)]
        for position, move in dict(reversed(visits)).items():
            expected[position][str(move)][record.tags["Result"]] += 1
    for position in [START, *random.Random(1).sample(list(expected), 400)]:
        assert tallies(index, position) == {
            move: (n.total(), n["1-0"], n["1/2-1/2"], n["0-1"])
            for move, n in expected[position].items()
        }
    listed = index.listed(index.search(LibraryQuery())).values()
    assert [(game.opening or None, game.plies) for game in listed] == [
        (opening_name(record.game.positions), len(record.game.moves)) for record in records
    ]


def spoiled(text, chance):
    for _ in range(chance.randint(0, 2)):
        at = chance.randrange(text.rindex("]") + 1, len(text))
        piece = chance.choice(
            [*"(){}*!?$.,-x 0129\n", "", " 1-0 ", " 3. ", " (11-15) ", " {A} ", " () ", " $3 "]
        )
        text = text[:at] + piece + text[at + chance.randint(0, 1) :]
    return text


def test_the_fast_path_answers_only_as_the_full_reader_does():
    chance, fast = random.Random(1), 0
    texts = [spoiled(text, chance) for text in made_up_games(int(os.environ.get("SPOILED", 400)))]
    texts += [typist(random_game(chance), chance) for typist in TYPISTS for _ in range(5)]
    typed = Path(__file__).parents[1] / "pdn" / "typed"
    texts += [path.read_text("utf-8") for path in typed.glob("*.pdn")]
    texts += [
        '[FEN "B:W6,7,14,15,30:BK2"] ' + move
        for move in ("2x2", "2x9x18x11x2", "2x11x18x9x2", "2x18x2")
    ]
    for record in (record for text in texts for record in Collection(text).records):
        ours, theirs = indexing.new_batch(), indexing.new_batch()
        if summary := indexing.post_plainly(ours, 0, record):
            fast += 1
            assert record.error is None, record.text
            assert summary[:5] == indexing.post_in_full(theirs, 0, record)[:5], record.text
            assert (ours.buckets(), summary.plies) == (theirs.buckets(), len(record.game.moves))
        else:
            assert not any(ours.buckets())
            with contextlib.suppress(PdnError):
                assert indexing.post_in_full(ours, 0, record).plies == len(record.game.moves)
    assert fast > 120


def test_a_broken_game_or_file_is_named_and_skipped(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "PICTURE.PDN").write_bytes(b"\0\1\2" * 30)
    (tmp_path / "link.pdn").symlink_to(tmp_path / "games.pdn")
    index = indexed(tmp_path, GAMES)
    assert [(path.name, cause[:16]) for path, cause in index.troubles()] == [
        ("PICTURE.PDN", "This is not a pl"),
        ("games.pdn", "Game 3, line 8, "),
    ]
    assert sum(index.counts().values()) == 4


def test_only_changed_files_are_read_again(tmp_path):
    (other := tmp_path / "a.pdn").write_text("9-13 *")
    index = indexed(tmp_path, GAMES)
    before = index.search(LibraryQuery())
    kf.write_pdn(other, [game_after(["9-14"])], append=True)
    assert not indexing.is_current(index.path, survey([tmp_path]).files)
    assert indexed(tmp_path).search(LibraryQuery())[2:] == before[1:]
    assert set(tallies(index, START)) == {"11-15", "9-13", "9-14"}
    other.unlink()
    assert set(tallies(indexed(tmp_path), START)) == {"11-15"}


def test_a_changed_file_is_indexed_as_a_new_one_would_be(tmp_path, monkeypatch):
    def contents(index):
        games = index.listed(index.search(LibraryQuery())).values()
        return [game[1:] for game in games], index.troubles(), tallies(index, START), index.counts()

    monkeypatch.setattr(indexing, "BATCH", 2)
    more = GAMES + "\n" + "".join(made_up_games(4))
    for text in (
        GAMES,
        GAMES.replace("100%", "\n\n"),
        more,
        more[more.index("\n\n") :],
        GAMES,
        "?",
    ):
        renewed = contents(indexed(tmp_path, text))
        indexing.update(tmp_path / "fresh", survey([tmp_path]).files)
        assert renewed == contents(Index(tmp_path / "fresh"))
        (tmp_path / "fresh").unlink()


def run_sql(statement):
    def run(path):
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(statement)

    return run


DAMAGES = {
    "deleted": Path.unlink,
    "junk": lambda path: path.write_bytes(b"junk" * 500),
    "cut short": lambda path: os.truncate(path, 9000),
    "newer": run_sql("PRAGMA user_version = 99"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_it_is_only_a_cache(tmp_path, damage):
    index = indexed(tmp_path, GAMES)
    DAMAGES[damage](index.path)
    with pytest.raises(UnusableIndexError):
        index.explore(START)
    assert indexed(tmp_path).explore(START).games == 3


def test_a_changed_byte_is_not_taken_for_a_game(tmp_path):
    index = indexed(tmp_path, GAMES)
    run_sql("UPDATE postings SET data = zeroblob(length(data))")(index.path)
    with pytest.raises(UnusableIndexError):
        index.explore(START)


def test_another_process_does_the_work_and_reports_progress_or_failure(tmp_path):
    (tmp_path / "games.pdn").write_text(GAMES, "utf-8")
    files, reports = survey([tmp_path]).files, []
    update_apart(tmp_path / "index", files, lambda *done: reports.append(done), threading.Event())
    assert (Index(tmp_path / "index").explore(START).games, reports[-1][0] > 300) == (3, True)
    with pytest.raises(OSError, match=r"games\.pdn"):
        update_apart(tmp_path / "games.pdn" / "index", files, print, threading.Event())
