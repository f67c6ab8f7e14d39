"""Each stored file: as released, damaged, newer, unwritable, and on a full disk."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from processes import run

import kingfisher as kf
from kingfisher.storage.preferences import Level, Preferences, SideChoice, ThemeChoice
from kingfisher.storage.profile import Profile, config_folder, data_folder
from kingfisher.storage.saved_game import load_game

# Files that a release wrote. Never change them: every later version must open them whole.
RELEASED = Path(__file__).parents[1] / "stored"
FILES = sorted(path.name for path in (RELEASED / "1").glob("*/*"))


@pytest.fixture
def stored(home):
    shutil.copytree(RELEASED / "1" / "data", data_folder())
    shutil.copytree(RELEASED / "1" / "config", config_folder())
    return {path.name: path for path in (*data_folder().iterdir(), *config_folder().iterdir())}


def use_everything(player):
    """Reads and writes every stored file."""
    player.desk.go_home()
    player.prefer(rung=2)
    player.set_position("B:W14:B9")
    player.play("9x18")
    player.desk.progress.finish_lesson("jumping")
    player.desk.progress.store_puzzles()
    player.desk.practise(kf.Game().position, kf.Side.BLACK, False)
    assert player.desk.home.controller.game.outcome


def test_the_files_of_release_one_open_whole(stored, qapp):
    from kingfisher.storage.progress import Progress

    profile = Profile()
    preferences, totals = profile.settings.preferences, profile.statistics.totals()
    assert (preferences.level, preferences.rung, preferences.sound) == (Level.STEADY, 7, False)
    assert (preferences.side, preferences.theme) == (SideChoice.TAKE_TURNS, ThemeChoice.CLASSIC)
    assert profile.settings.recent_files == [Path("games/club night.pdn")]
    assert not profile.settings.geometry.isEmpty()
    assert (totals[Level.STEADY].unaided_wins, totals[Level.MATCH_ME].lost) == (1, 1)
    saved = load_game(profile.game_file)
    assert [str(move) for move in saved.game.moves] == ["11-15", "22-18"]
    assert (saved.undone, saved.helped, saved.game.captures_optional) == (
        [["15x22", "25x18"]],
        True,
        True,
    )
    assert load_game(profile.practice_file).game.fen() == "W:WK6,K9:BK15"
    assert profile.my_games.check() == stored["my-games.pdn"].read_bytes()
    assert [record.tags["Result"] for record in kf.read_pdn(profile.my_games.path)] == [
        "1-0",
        "1-0",
        "0-1",
    ]
    progress = Progress(profile)
    assert progress.lessons_done == {"stepping"}
    assert (len(progress.puzzles.solved), progress.puzzles.attempts) == (1, 2)
    assert progress.puzzles.own
    assert profile.notices.history == []


def newer(data):
    return re.sub(rb'(version"?[=:] ?|KingfisherFormat ")1', rb"\g<1>99", data)


DAMAGES = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) * 2 // 3 - 3],
    "cut at a line": lambda data: b"".join(data.splitlines(keepends=True)[:-2]),
    "junk": lambda data: bytes(range(256)) * 4,
    "zeroed": lambda data: bytes(len(data)),
    "newer": newer,
}


@pytest.mark.parametrize("damage", DAMAGES)
@pytest.mark.parametrize("name", FILES)
def test_a_damaged_or_newer_file_is_set_aside_and_the_player_is_told(stored, start, name, damage):
    path = stored[name]
    spoiled = DAMAGES[damage](path.read_bytes())
    path.write_bytes(spoiled)
    player = start()
    use_everything(player)
    (notice,) = player.profile.notices.history
    (refuge,) = path.parent.glob(f"{name}.*")
    assert refuge.read_bytes() == spoiled
    assert str(refuge) in notice
    assert ("newer Kingfisher" in notice) == (damage == "newer")
    assert notice in player.stage.notice.text.text()
    assert notice in player.heard()


@pytest.mark.parametrize("name", ["statistics.ini", "my-games.pdn"])
def test_what_is_whole_in_a_damaged_record_is_carried_on(stored, qapp, name):
    stored[name].write_bytes(stored[name].read_bytes()[:-12])
    profile = Profile()
    profile.my_games.check()
    assert len(profile.notices.history) == 1
    assert Profile().statistics.totals()[Level.STEADY].won == 1
    assert len(list(kf.read_pdn(profile.my_games.path))) >= 2


@pytest.mark.parametrize(
    "change",
    [
        {"acts": ["11-18"]},
        {"acts": [7]},
        {"undone": [[]]},
        {"undone": [["1-5"]]},
        {"player": "red"},
        {"start": "B:W33:B1"},
        {"easiest": "custom:99"},
        {"id": "a/b"},
        {"given_plies": 9},
        {"helped": "no"},
    ],
)
def test_a_save_that_is_well_formed_but_impossible_is_damaged(stored, qapp, change):
    stored["game.json"].write_text(json.dumps(json.loads(stored["game.json"].read_text()) | change))
    profile = Profile()
    assert load_game(profile.game_file) is None
    assert "damaged" in profile.notices.history[0]


def test_a_junk_value_falls_back_to_its_default(stored, qapp):
    text = stored["settings.ini"].read_text()
    stored["settings.ini"].write_text(
        re.sub(r"(?m)^(?!version|entries)(\w+)=.*", r"\1=0, junk", text)
    )
    profile = Profile()
    assert (profile.settings.preferences, profile.notices.history) == (Preferences(), [])


def test_a_file_that_cannot_be_set_aside_is_never_saved_over(stored, start, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    stored["game.json"].write_text("precious")
    monkeypatch.setattr(Path, "rename", refuse)
    player = start()
    use_everything(player)
    assert stored["game.json"].read_text() == "precious"
    assert "will not be saved over" in player.profile.notices.history[0]


# Root ignores permissions unless it gives up the capability to. No file may grow on a "full" disk.
OBSTACLES = {
    "read-only": """
        import ctypes, os
        folder = profile.game_file.path.parent
        for path in (*folder.parents[1].glob("*/*/*"), folder):
            path.chmod(0o555)
        ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())
    """,
    "full": """
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
    """,
}


@pytest.mark.skipif(sys.platform != "linux", reason="the obstacles are made with Linux calls")
@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_a_disk_that_takes_nothing_gives_one_message_and_play_goes_on(stored, obstacle):
    before = {name: path.read_bytes() for name, path in stored.items()}
    lines = run(
        OBSTACLES[obstacle]
        + """
        window.desk.go_home()
        prefer(rung=2)
        game.redo()
        game.resign()
        window.desk.progress.finish_lesson("jumping")
        window.desk.progress.store_puzzles()
        print(len(game.game.moves), profile.statistics.totals()["gentle"].lost)
        print(*profile.notices.history, sep="\\n")
    """
    )
    data_folder().chmod(0o755)
    assert lines[0] == "4 1"
    (notice,) = lines[1:]
    assert notice.startswith("Kingfisher cannot save in")
    del before["practice.json"]  # Leaving a practice game discards it.
    assert {name: stored[name].read_bytes() for name in before} == before
