import re
import shutil
from types import SimpleNamespace

import pytest

import kingfisher as kf
from kingfisher.endgames.inventory import shipped_folder, user_folder

TABLE = "0m2k-0m1k.kft"


def open_dialog(player):
    player.desk_menu("Endgame Tables")
    player.wait_until(lambda: player.tables.status)
    return player.dialog


@pytest.mark.parametrize("spoil", [lambda data: data[:-100], lambda data: data[:-9] + b"some junk"])
def test_a_damaged_table_is_reported_at_the_desk_and_left_alone(start, spoil):
    user_folder().mkdir(parents=True)
    spoiled = spoil((shipped_folder() / TABLE).read_bytes())
    (user_folder() / TABLE).write_bytes(spoiled)
    player = start()
    player.go_to_desk()
    player.wait_until(lambda: player.profile.notices.history)
    assert f"Damaged endgame tables in {user_folder()} are left out: 1." in player.heard()
    assert kf.solve(kf.Game("W:WK6,K9:BK15")).plies == 27
    assert (user_folder() / TABLE).read_bytes() == spoiled


def test_a_build_goes_on_behind_the_game_and_keeps_what_it_finished(player):
    open_dialog(player)
    player.button("Build 5 Pieces")
    player.keys("Escape", "Ctrl+W")
    player.play("11-15")
    player.wait_until(lambda: list(user_folder().glob("*.kft")))
    assert open_dialog(player).status.text().startswith("Building")
    player.button("Stop")
    player.wait_until(lambda: player.tables.status.disk_bytes)
    assert player.dialog.starts[5].isEnabled()
    assert (len(player.home.board.game.moves), player.profile.notices.history) == (2, [])


def test_time_and_space_are_said_first_and_a_full_disk_refuses(player, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=900_000_000))
    dialog = open_dialog(player)
    said = dialog.starts[8].accessibleDescription()
    assert re.fullmatch(r"About \d+ minutes, \d\.\d GB of disk and \d\.\d GB of memory\.", said)
    assert (dialog.needs[8].text(), dialog.needs[8].isVisible()) == (said, True)
    player.button("Build 8 Pieces")
    player.wait_until(lambda: player.profile.notices.history)
    assert f"{user_folder()} has 900 MB free" in player.profile.notices.history[0]
    assert not list(user_folder().iterdir())


def test_a_build_that_cannot_write_says_so(player):
    user_folder().parent.mkdir(parents=True, exist_ok=True)
    user_folder().write_text("in the way")
    open_dialog(player)
    player.button("Build 5 Pieces")
    player.wait_until(lambda: player.profile.notices.history)
    assert str(user_folder()) in player.profile.notices.history[0]
    assert user_folder().read_text() == "in the way"
