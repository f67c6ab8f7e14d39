import json
import sys

import pytest
from c_library import compile_library
from system_words import NO_SUCH_FILE

import kingfisher as kf
from kingfisher.cli import main
from kingfisher.players.yardsticks import Yardstick


def report_of(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def match(capsys, *words):
    return report_of(capsys, "match", "--jobs", 1, *words)


def tally(report):
    return report["wins"], report["draws"], report["losses"], report["moves"]


@pytest.fixture(scope="module")
def parrot(tmp_path_factory):
    return compile_library("parrot", tmp_path_factory.mktemp("library"))


def test_perft(capsys):
    rows = report_of(capsys, "perft", 4, "--captures-optional")
    assert [row["leaves"] for row in rows] == [7, 49, 379, 2872]
    assert main(["perft", "10"]) == 0
    assert "18,391,564" in capsys.readouterr().out


def test_bench(capsys, monkeypatch):
    monkeypatch.setattr("kingfisher.lab.bench.PERFT_DEPTH", 9)
    report = report_of(capsys, "bench", "--nodes", 5000)
    assert report["positions"] == 24
    assert report["median_depth"] >= 5
    assert report["two_threads"]["speed_up"] > 0


def test_the_seed_alone_decides_the_games(capsys):
    words = ("beginner", "gentle", "--games", 12)
    one_core = tally(match(capsys, *words))
    assert tally(match(capsys, *words, "--jobs", 2)) == one_core
    assert tally(match(capsys, *words, "--seed", 2)) != one_core


def test_openings_are_played_with_both_colours_and_a_match_resumes(capsys, tmp_path):
    openings, pdn = tmp_path / "openings.tsv", tmp_path / "games.pdn"
    openings.write_text("moves\tdeck\n9-13 21-17\tgood\n11-15\tbad\nW:W18,22:B9,10\tgood\n")
    words = ("steady", "random", "--openings", openings, "--deck", "good")
    match(capsys, *words, "--pdn", pdn, "--games", 3)
    assert tally(match(capsys, *words, "--pdn", pdn)) == tally(match(capsys, *words))
    records = list(kf.read_pdn(pdn))
    assert [record.tags["Black"] for record in records] == ["steady", "random"] * 2
    assert [str(record.game.moves[0]) for record in records[:2]] == ["9-13"] * 2
    assert all(record.game.outcome for record in records)


def test_a_file_of_other_games_is_left_alone(capsys, tmp_path):
    pdn = tmp_path / "mine.pdn"
    pdn.write_text("1. 11-15 *")
    assert main(["match", "random", "random", "--pdn", str(pdn)]) == 2
    assert "something other than this match" in capsys.readouterr().err
    assert pdn.read_text() == "1. 11-15 *"


def test_odds_multiply_the_second_players_time(capsys, monkeypatch):
    allowed = {}

    def choose(player, game, *, seconds, stop):
        allowed.setdefault(player.name, seconds)
        return game.legal_moves()[0]

    monkeypatch.setattr(Yardstick, "choose", choose)
    match(capsys, "random", "beginner", "--games", 1, "--seconds", 2, "--odds", 10)
    assert allowed == {"random": 2, "beginner": 20}


def test_an_sprt_stops_once_it_knows(capsys):
    report = match(capsys, "steady", "random", "--sprt", 0, 50)
    assert report["sprt"]["accepted"] == "high"
    assert report["games"] < 30


def test_a_library_forfeits_for_an_illegal_move_and_for_a_crash(capsys, parrot, tmp_path):
    report = match(capsys, parrot, "steady", "--games", 3, "--pdn", tmp_path / "games.pdn")
    assert report["losses"] == 3
    assert ["illegal move" in each for each in report["forfeits"]] == [True, False, True]
    assert "crashed" in report["forfeits"][1]
    assert str(next(iter(kf.read_pdn(tmp_path / "games.pdn"))).game.moves[0]) == "11-15"


def test_another_version_can_play(capsys):
    report = match(capsys, f"version:{sys.executable}", "random", "--games", 2, "--seconds", 0.002)
    assert (report["wins"], report["forfeits"]) == (2, [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("match sharpe random", "'sharpe' is not a player"),
        ("match missing.so random", NO_SUCH_FILE),
        ("match junk.so random", "could not be loaded"),
        ("match weights:junk.so random", "not a whole file of weights"),
        ("match random random --openings junk.so", "line 1"),
        ("match random random --deck standard", "--openings"),
        ("match random random --sprt 5 0", "the lower first"),
        ("match junk.so random --captures-optional", "house rule"),
        ("perft 3 --fen B:W33:B1", "no square 33"),
        ("perft 99", "at most"),
    ],
)
def test_bad_input_gets_one_line(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "junk.so").write_text("junk")
    assert main(words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
