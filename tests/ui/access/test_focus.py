"""Shortcuts from every place that can hold the focus, and the way back from a list."""

import pytest
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton
from screens import COLLECTION, LOST_GAME, open_file, paste

from kingfisher.storage.preferences import Speed, ThemeChoice

PLACES = {
    "move box": lambda player: player.move_field,
    "comment": lambda player: player.study.comment,
    "move list": lambda player: player.study.score.moves,
}
# These have a use in a text of several lines.
COMMENT_KEEPS = {"Ctrl+V", "Ctrl+Home", "Ctrl+End"}


@pytest.mark.parametrize("place", PLACES)
def test_every_ctrl_shortcut_reaches_its_menu_item(player, place):
    paste(player, LOST_GAME)
    actions = [each for each in player.window.findChildren(QAction) if each.shortcuts()]
    pressed, reached = [], []
    for action in actions:
        action.triggered.disconnect()
        action.triggered.connect(lambda: reached.append(pressed[-1]))
    for action in actions:
        for key in (key.toString() for key in action.shortcuts() if "Ctrl" in key.toString()):
            PLACES[place](player).setFocus()
            pressed.append(key)
            player.keys(key)
            if player.message.endswith("is not possible now."):
                reached.append(key)
                player.stage.say("")
    assert len(pressed) > 25
    assert set(pressed) - set(reached) == (COMMENT_KEEPS if place == "comment" else set())


def test_the_move_box_keeps_the_editing_keys_that_it_has_a_use_for(player):
    player.play("11-15")
    field = player.move_field
    field.setFocus()
    QGuiApplication.clipboard().setText("9-14")
    player.keys("Ctrl+V")
    assert field.text() == "9-14"
    QTest.keyClicks(field, "x")
    player.keys("Ctrl+A", "Ctrl+C", "Ctrl+Z")
    assert (QGuiApplication.clipboard().text(), len(player.moves)) == ("9-14x", 2)


def test_escape_from_a_list_of_games_changes_nothing(player, home):
    (home / "games.pdn").write_text(COLLECTION)
    player.play("11-15")
    player.keys("Ctrl+T")
    player.activate()
    before = (player.stage.mode, player.moves, QApplication.focusWidget())
    open_file(player, home / "games.pdn")
    player.keys("Escape")
    player.activate()
    assert (player.stage.mode, player.moves, QApplication.focusWidget()) == before


def test_the_board_takes_the_focus_from_a_button_that_goes_away(player):
    player.set_position("B:W14:B9")
    player.play("9x18")
    player.home.panel.again.setFocus()
    player.keys("U")
    assert player.view.squares.has_focus


def test_tab_lands_on_each_chosen_radio_button_and_down_misses_none(start):
    player = start(theme=ThemeChoice.HIGH_CONTRAST, speed=Speed.SLOW, text_size=100)
    player.keys("Ctrl+,", "Alt+K")
    for key in ("Tab", "Shift+Tab"):
        stops = set()
        for _ in range(14):
            player.keys(key)
            if isinstance(focused := QApplication.focusWidget(), QRadioButton):
                stops.add(focused.text())
        assert stops == {"High contrast", "100%", "Slow"}
    player.keys("Alt+M")
    for speed in ("Normal", "Fast", "Instant", "Instant"):
        player.keys("Down")
        assert (QApplication.focusWidget().text(), QApplication.focusWidget().isChecked()) == (
            speed,
            True,
        )


def test_f10_opens_the_menus_and_escape_comes_back(player):
    player.keys("F10")
    assert QApplication.activePopupWidget().title() == "&Game"
    player.keys("Right", "Escape", "Escape")
    player.wait_until(lambda: player.view.squares.has_focus)
    player.keys("F10", "Return")
    player.wait_until(lambda: player.view.squares.has_focus)
    assert player.action("New Game").text() == "&New Game"
