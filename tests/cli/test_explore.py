import json

import pytest
from system_words import NO_SUCH_FILE

from kingfisher.cli import main

GAMES = """
[Result "1-0"] 11-15 23-19 8-11 22-17 4-8 1-0
[Result "1/2-1/2"] 11-15 22-17 8-11 23-19 4-8 1/2-1/2
[Result "0-1"] 11-15 23-19 8-11 22-17 9-13 0-1
[Result "1-0"] 11-15 23-19 8-11 22-17 1-0
[Result "1-0"] 11-15 23-19 8-11 22-17 1-32 1-0
"""
FEN = "B:W17,19,21,24-32:B1-7,9-12,15"
ANSWER = {
    "games": 4,
    "moves": [
        {"move": "4-8", "games": 2, "black": 1, "draws": 1, "white": 0},
        {"move": "9-13", "games": 1, "black": 0, "draws": 0, "white": 1},
    ],
}


@pytest.fixture
def games(home):
    (home / "games.pdn").write_text(GAMES)
    return home / "games.pdn"


def explore(capsys, *arguments):
    status = main(["explore", *map(str, arguments)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("where", [("--moves", "11-15 23-19 8-11 22-17"), ("--fen", FEN)])
def test_the_moves_from_a_position_and_the_game_that_was_skipped(capsys, games, where):
    status, out, err = explore(capsys, games, games, *where, "--json")
    assert (status, json.loads(out), "games.pdn: Game 5, line 6" in err) == (0, ANSWER, True)


def test_the_table(capsys, games):
    lines = explore(capsys, games, "--moves", "1. 11-15")[1].splitlines()
    assert (lines[0], lines[2].split()) == (
        "Games: 4 (Old Faithful)",
        ["23-19", "3", "2", "0", "1"],
    )


def test_the_answer_follows_the_file_whatever_becomes_of_the_cache(
    capsys, games, home, monkeypatch
):
    def count():
        return json.loads(explore(capsys, games, "--json")[1])["games"]

    assert count() == 4
    games.write_text(GAMES + GAMES.replace("[Result", '[Round "2"] [Result'))
    assert count() == 8
    (cache,) = home.rglob("*.sqlite")
    cache.write_bytes(cache.read_bytes()[:5000])
    assert count() == 8
    monkeypatch.setenv("XDG_CACHE_HOME", str(games))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(games))
    assert count() == 8


def test_one_player_with_one_colour_in_some_years(capsys, games):
    game = '[Black "{}"] [White "{}"] [Date "{}"] {} *\n'.format
    games.write_text(
        game("Rex", "W Hellman", 1950, "9-13")
        + game("W Hellman", "Rex", 1950, "9-14")
        + game("Rex", "W Hellman", 1960, "10-14")
        + game("Rex", "Long", 1946, "10-15")
    )

    def moves(options):
        found = json.loads(explore(capsys, games, *options.split(), "--json")[1])
        return " ".join(each["move"] for each in found["moves"])

    assert moves("--player Hellman --side White --years 1946-1958") == "9-13"
    assert moves("--player hellman") == "9-13 9-14 10-14"
    assert moves("--years 1946-1958") == "9-13 9-14 10-15"
    assert "no player is named 'Hellmann'" in explore(capsys, games, "--player", "Hellmann")[2]
    status, out, err = explore(capsys, games, "--side", "white")
    assert (status, out, "--side needs --player" in err) == (2, "", True)


def test_a_missing_file_is_named_and_the_rest_are_used(capsys, games, home):
    status, out, err = explore(capsys, games, home / "gone.pdn", "--json")
    assert (status, json.loads(out)["games"]) == (2, 4)
    assert f"gone.pdn: {NO_SUCH_FILE}" in err


@pytest.mark.parametrize(("where", "cause"), [("--moves", "is not a move"), ("--fen", "FEN")])
def test_a_bad_position_is_explained(capsys, games, where, cause):
    status, out, err = explore(capsys, games, where, "nonsense")
    assert (status, out, cause in err) == (2, "", True)
