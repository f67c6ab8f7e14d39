import io
import json

import pytest

from kingfisher.cli import main

DECLINED_JUMP = "11-15 22-18 8-11"


@pytest.fixture(params=["text", "file", "standard input"])
def source(request, tmp_path, monkeypatch):
    path = tmp_path / "game.pdn"
    path.write_text(f'[Event "At home"]\n{DECLINED_JUMP} *\n')
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    return {"text": DECLINED_JUMP, "file": str(path), "standard input": "-"}[request.param]


def test_analyse_reads_the_moves_under_the_house_rule(source, capsys):
    assert main(["analyse", source, "--captures-optional", "--depth", "2", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["fen"].startswith("W:W18,21,23")
    assert {"18-14", "24-20"} < {row["move"] for row in report["moves"]}


def test_without_the_flag_a_declined_jump_is_refused(source, capsys):
    assert main(["analyse", source, "--depth", "2"]) == 2
    assert "8-11" in capsys.readouterr().err


def test_a_match_reads_its_openings_under_the_house_rule(tmp_path, capsys):
    openings, games = tmp_path / "openings.txt", tmp_path / "games.pdn"
    openings.write_text(DECLINED_JUMP)
    words = ["match", "random", "random", "--jobs", "1", "--openings", str(openings)]
    assert main(words) == 2
    assert main([*words, "--captures-optional", "--pdn", str(games)]) == 0
    assert games.read_text().count("1. 11-15 22-18 2. 8-11") == 2
