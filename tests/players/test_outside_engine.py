import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time

import pytest
from c_library import compile_library

import kingfisher as kf
from kingfisher.cli import main
from kingfisher.lab.player_names import hosted_player
from kingfisher.players.player import ForfeitError

CHOSEN = {"book": "2\n", "enable_wld": "1\n"}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    return compile_library("hoarder", tmp_path_factory.mktemp("library"))


@pytest.fixture
def library(compiled, tmp_path):
    """An engine works in its own folder."""
    return shutil.copy(compiled, tmp_path)


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("FATAL_SEARCH", "0")
    for name, value in CHOSEN.items():
        (tmp_path / name).write_text(value)
    return lambda: {name: (tmp_path / name).read_text() for name in CHOSEN}


def test_hosts_side_by_side_play_unhelped_and_leave_the_settings(library, stored, tmp_path, capsys):
    assert main(["match", str(library), str(library), "--games", "2", "--jobs", "2", "--json"]) == 0
    assert all("illegal" in each for each in json.loads(capsys.readouterr().out)["forfeits"])
    assert set((tmp_path / "searches").read_text().split()) == {"alone"}
    assert stored() == CHOSEN


@pytest.mark.skipif(os.name != "posix", reason="the engine sends POSIX signals")
@pytest.mark.parametrize(
    ("search", "host_only", "ending"),
    [(1, 1, "SIGKILL"), (1, 0, "SIGINT"), (1, 0, "SIGKILL"), (2, 0, "SIGKILL")],
    ids=["host dies", "ctrl+c", "match killed at the start", "match killed in a game"],
)
def test_no_ending_leaves_a_setting_changed(library, stored, tmp_path, search, host_only, ending):
    fate = {"FATAL_SEARCH": search, "VICTIM": host_only, "SIGNAL": int(getattr(signal, ending))}
    script = "import sys; from kingfisher.cli import main; sys.exit(main(sys.argv[1:]))"
    done = subprocess.run(
        [sys.executable, "-c", script, "match", library, "random", "--jobs", "1"],
        env=os.environ | {name: str(value) for name, value in fate.items()},
        # The engine signals its process group, which must hold nothing but this match.
        start_new_session=True,
        capture_output=True,
    )
    assert done.returncode != 0
    assert len((tmp_path / "searches").read_text().split()) >= search
    deadline = time.monotonic() + 20
    while stored() != CHOSEN and time.monotonic() < deadline:
        time.sleep(0.02)
    assert stored() == CHOSEN


@pytest.mark.parametrize("plies", [24, 70])
def test_every_reversible_move_that_fits_is_sent(library, stored, tmp_path, plies):
    game, chance = kf.Game("B:WK29,K30,K31:BK1,K2,12"), random.Random(1)
    game.push("12-16")
    while game.quiet_plies < plies:
        after = game.copy()
        after.push(chance.choice(game.legal_moves()))
        if after.quiet_plies and not after.outcome and not after.position.jumps():
            game = after
    with pytest.raises(ForfeitError):
        hosted_player(str(library)).reply(game, seconds=0.01)
    command = (tmp_path / "history").read_text().strip()
    fen, *moves = command.split()[2:]
    replayed = kf.Game(fen)
    for move in moves:
        replayed.push(move)
    assert replayed.position == game.position
    assert len(moves) == 24 if plies == 24 else 247 < len(command) < 256
