import kingfisher as kf
from kingfisher.engine.book import book_key
from kingfisher.lab.__main__ import main
from kingfisher.lab.book import sound_moves
from kingfisher.lab.openings import read_openings
from kingfisher.rules import START


def test_a_deeper_position_corrects_the_one_before_it():
    game = kf.Game()
    scores = dict.fromkeys(map(str, game.legal_moves()), -20) | {"11-15": 5, "9-14": 0}
    assert sound_moves({START: scores})[START] == ["11-15"]
    game.push("11-15")
    replies = dict.fromkeys(map(str, game.legal_moves()), 30)
    assert sound_moves({START: scores, game.position: replies})[START] == ["9-14"]


def test_only_a_level_position_is_varied():
    assert sound_moves({START: {"11-15": 0, "9-14": -3, "9-13": -9}})[START] == ["11-15", "9-14"]
    scores = dict.fromkeys(map(str, START.legal_moves()), -33) | {"11-15": -30}
    assert sound_moves({START: scores})[START] == ["11-15"]


def test_a_build_that_was_killed_resumes_to_the_same_book(tmp_path):
    analysis, book = tmp_path / "analysis", tmp_path / "book"
    command = ["book", str(analysis), str(book), "--positions", "20", "--nodes", "2000"]
    main(command)
    whole = book.read_text()
    assert book_key(START) in whole
    analysis.write_text(analysis.read_text()[:700])
    main(command)
    assert book.read_text() == whole


def test_openings_for_tuning_can_be_read_back(tmp_path):
    main(["openings", str(tmp_path / "openings"), "--count", "3"])
    assert len(set(read_openings(tmp_path / "openings"))) == 3
