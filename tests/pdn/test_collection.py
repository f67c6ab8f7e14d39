import json
import random
import subprocess
import sys

import pytest
from system_words import NO_SUCH_FILE

from kingfisher import Game
from kingfisher.cli import main
from kingfisher.pdn import Collection, Query, write_game

BROKEN = '[Event "Club night"]\n[Black "Bo"]\n1. 11-15 22-18 2. 9-13 {lost?} 18x11 0-1'
TEXT = f"""From the club's archive

[Event "Spring Open"]
[Black "Ann Lee"]
[White "Bo"]
[Weather "wet"]
[Result "1-0"]
1. 11x15 {{usual}} 23-19 (22-18 15x22) 2. 8-11 22-17 1-0 {{on time}}

{BROKEN}

[Event "Spring Open"]
[Red "Cy"]
[White "Lee, Ann"]
1. 11-15 22-17 2. 8-11 23-19 1/2-1/2
"""


def found(collection, **fields):
    return [index for _, indexes in collection.search(Query(**fields)) for index in indexes]


def test_search_by_tags():
    collection = Collection(TEXT)
    assert found(collection, player="ann LEE") == [0, 2]
    assert found(collection, player="cy") == [2]
    assert found(collection, event="open", result="1/2-1/2") == [2]


def test_search_by_position_covers_transpositions_and_broken_games_but_not_variations():
    collection = Collection(TEXT)
    assert found(collection, position=collection.records[0].game.position) == [0, 2]
    single_corner = Collection("11-15 22-18").records[0].game.position
    assert found(collection, position=single_corner) == [1]


def test_search_never_gives_up_on_a_game_too_early():
    chance, game = random.Random(1), Game()
    while not game.outcome:
        game.push(chance.choice(game.legal_moves()))
    collection = Collection(write_game(game))
    assert all(found(collection, position=position) == [0] for position in game.positions)


def test_search_goes_in_steps():
    steps = Collection("11-15 *\n" * 250).search(Query())
    assert [done for done, _ in steps] == [100, 200, 250]


@pytest.mark.parametrize(("text", "status"), [(TEXT, 1), ("11-15 *", 0), ("Dear Ann,", 2)])
def test_check_exit_status(tmp_path, text, status):
    (tmp_path / "games.pdn").write_text(text)
    assert main(["check", str(tmp_path / "games.pdn")]) == status


def test_check_counts(tmp_path, capsys):
    (tmp_path / "games.pdn").write_text(TEXT)
    main(["check", "--json", str(tmp_path / "games.pdn")])
    (report,) = json.loads(capsys.readouterr().out)
    assert (report["records"], report["playable"], report["plies"]) == (3, 2, 8)
    assert report["errors"][0].startswith("Game 2, line 12, move 2. 9-13")


def test_check_reports_the_good_file_beside_a_missing_one(tmp_path, capsys):
    (tmp_path / "good.pdn").write_text("11-15 *")
    assert main(["check", str(tmp_path / "missing.pdn"), str(tmp_path / "good.pdn")]) == 2
    said = capsys.readouterr()
    assert "good.pdn: 1 of 1 playable" in said.out
    assert said.err.endswith(f"missing.pdn: {NO_SUCH_FILE}\n")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that closes a stream")
def test_a_closed_standard_input_gets_one_line():
    program = "import sys, kingfisher.cli; sys.exit(kingfisher.cli.main(['review', '-']))"
    command = ["sh", "-c", '"$0" -c "$1" <&-', sys.executable, program]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "kingfisher-cli review: standard input is closed\n",
    )
