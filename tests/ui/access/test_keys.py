"""The list of keys, changing them, and keeping clear of a screen reader's."""

import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from screens import SCREENS

from kingfisher.storage.profile import config_folder
from kingfisher.ui.stage.key_map import kept_by_a_screen_reader


def rows(player):
    keys = player.dialog.keys
    return [" ".join(keys.item(row).text().split()) for row in range(keys.count())]


def ask_to_change(player, row):
    player.menu("Change Keys")
    player.dialog.keys.setCurrentRow(rows(player).index(row))
    player.keys("Return")


def change(player, row, key):
    ask_to_change(player, row)
    player.keys(key, "Escape")


def test_f1_comes_in_groups_with_the_asking_keys_first(player):
    player.keys("F1")
    listed, headings = rows(player), []
    for _ in range(4):
        headings.append(player.dialog.keys.currentItem().text())
        player.keys("Right")
    assert headings == ["Asking", "On the board", "Game", "Edit"]
    asking = {row.split(":")[0] for row in listed[: listed.index("On the board")]}
    assert asking >= {*"LPOATSRK", "Shift+W"}


def test_no_usual_key_is_a_screen_readers(player):
    keys = [key for action in player.window.findChildren(QAction) for key in action.shortcuts()]
    keys += [
        key
        for shortcut in player.window.findChildren(QShortcut)
        for key in QShortcut.keys(shortcut)
    ]
    assert len({key.toString() for key in keys}) > 60
    assert [key.toString() for key in keys if kept_by_a_screen_reader(key[0])] == []


@pytest.mark.parametrize(
    "key",
    [
        "Ins",
        "CapsLock",
        "Num+8",
        "Ctrl+Alt+N",
        "Meta+Alt+M",
        "Ctrl+F5",
        "Alt+Del",
        "Ctrl+Shift+{",
        "Alt+Shift+Up",
    ],
)
def test_a_screen_readers_key_is_known(key):
    assert kept_by_a_screen_reader(QKeySequence(key)[0])


def test_a_changed_key_works_is_named_everywhere_and_is_kept(start):
    player = start()
    change(player, "Go On: G", "F11")
    change(player, "Undo: U", "F12")
    player.quit()
    player = start()
    player.keys("G")
    assert "Go On" not in player.message
    player.keys("F11")
    assert player.message == "Go On is not possible now."
    player.keys("F1")
    assert "F11: Go On" in rows(player)
    player.keys("Escape", "F2", *["Down"] * 4)
    assert "F12 takes a move back" in player.dialog.text.toPlainText()
    player.keys("Escape")
    SCREENS["coach"](player)
    assert "Take it back with F12, or go on with F11." in player.heard()
    player.keys("F12")
    assert player.moves == []
    SCREENS["lesson solved"](player)
    assert "Go on with F11." in player.heard()


def test_a_clash_is_refused_with_its_reason_and_all_can_be_reset(player):
    ask_to_change(player, "Hint: H")
    for key, reason in {
        "U": "U is already the key for Undo.",
        "Ins": "Screen readers keep Ins for themselves.",
        "Tab": "Tab is needed for getting about.",
        "Alt+C": "Alt+C cannot be used: Alt belongs to the menus and buttons.",
    }.items():
        player.keys(key)
        assert player.dialog.status.text().startswith(reason)
    player.keys("Escape")
    assert "Hint: H" in rows(player)
    player.keys("Return", "F11")
    assert "Hint: F11, in place of H" in rows(player)
    player.button("Reset All")
    assert player.action("Hint").shortcut().toString() == "H"
    assert "[keys]" not in (config_folder() / "settings.ini").read_text()


def test_stored_keys_open_and_unfit_ones_are_passed_over(start, home):
    shutil.copytree(Path(__file__).parents[2] / "stored" / "keys-1", config_folder())
    player = start()
    keys = {
        name: player.action(name).shortcut().toString()
        for name in ("Hint", "Settings", "Threats", "Position", "Go On", "Last Move")
    }
    assert list(keys.values()) == ["F11", "F12", "T", "P", "L", ""]


def test_how_to_play_is_in_help_too(player):
    player.menu_called("Help").actions()[0].trigger()
    assert player.dialog.windowTitle() == "How to Play"


def test_a_mac_is_told_of_command_and_option(player, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    player.keys("F1")
    assert "Command+D: Offer a Draw" in rows(player)
    assert "Ctrl" not in " ".join(rows(player))
    player.keys("Escape")
    ask_to_change(player, "Go On: G")
    player.keys("Alt+J")
    assert "Option+J cannot be used: Option is for typing letters." in player.heard()
    player.keys("Ctrl+J", "Escape")
    assert "Go On is now on Command+J." in player.heard()
    player.type_move("command+shift+e")
    assert "Command+I names the players." in player.heard()
