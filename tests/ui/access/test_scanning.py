"""Playing with one switch. The player only waits for the ring, and presses."""

import time

import pytest
from driver import LEFT, PATIENCE
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

import kingfisher as kf
from kingfisher.ui.access.scanning import scanner, switch
from kingfisher.ui.speech import speaker
from kingfisher.ui.widgets import plain_name


class SwitchUser:
    def __init__(self, player, by_click):
        self.player, self._by_click = player, by_click

    @property
    def ringed(self):
        target = self.player.stage.findChild(scanner.Scanner).target
        return target and (getattr(target, "square", None) or plain_name(target.text()))

    def press(self):
        if self._by_click:  # wherever the pointer happens to lie
            QTest.mouseClick(self.player.window.windowHandle(), LEFT, pos=QPoint(30, 400))
        else:
            QTest.keyClick(QApplication.focusWindow(), Qt.Key.Key_Space)

    @property
    def clock(self):
        timers = self.player.stage.findChild(scanner.Scanner).findChildren(QTimer)
        return max(timers, key=QTimer.interval)

    def let_time_pass(self):
        self.clock.timeout.emit()

    def watch(self, until):
        seen, deadline = [], time.monotonic() + PATIENCE / 1000
        while not until(seen):
            assert time.monotonic() < deadline, seen
            QApplication.processEvents()
            if self.ringed and [self.ringed] != seen[-1:]:
                seen.append(self.ringed)
            elif self.ringed:
                self.let_time_pass()
            else:
                time.sleep(0.002)
        return seen

    def choose(self, *choices):
        for choice in choices:
            self.watch(lambda seen, choice=choice: seen[-1:] == [choice])
            self.press()


@pytest.fixture(params=["key", "click"])
def user(request, start, monkeypatch):
    monkeypatch.setattr(scanner, "SECOND", 60_000)
    monkeypatch.setattr(switch, "BOUNCE_SECONDS", 0)
    return SwitchUser(start(scanning=True, scan_seconds=1), request.param == "click")


@pytest.mark.parametrize("user", ["key"], indirect=True)
def test_a_whole_game_and_the_start_of_another(user):
    player, adviser = user.player, kf.Otis("steady", seed=1)
    while not player.game.outcome:
        user.choose(*adviser.choose(player.game.copy()).path)
        player.wait_for_otis()
    assert len(player.moves) > 20
    user.choose("Play Again")
    assert player.moves == []


def test_putting_down_undoing_and_starting_again(user):
    player = user.player
    user.choose(11)
    assert user.watch(lambda seen: len(seen) == 4) == [16, 15, "Put It Down", 16]
    user.choose("Put It Down")
    assert user.watch(lambda seen: len(seen) == 5) == [12, 11, 10, 9, "More Choices"]
    user.choose(9, 13, "More Choices", "Undo")
    assert player.moves == []
    user.choose(9, 13, "More Choices", "New Game")
    assert [each.isVisible() for each in player.window.findChildren(QDialog)] == [True]
    assert QApplication.modalWindow() is None  # or a click beside it would never arrive
    user.choose("Keep Playing")
    assert len(player.moves) == 2
    user.choose("More Choices", "New Game", "Drop It", 12, 16)
    assert player.moves[0] == "12-16"
    assert not any(dialog.isVisible() for dialog in player.window.findChildren(QDialog))


def test_the_ring_rests_and_a_press_only_wakes_it(user):
    advice = user.player.stage.findChild(scanner.Scanner).advice
    assert len(user.watch(lambda seen: "resting" in advice.text())) == 4 * 5
    user.press()
    assert user.watch(len) == [12]
    assert user.player.board.selection.held is None


def test_the_pace_is_chosen_in_settings_and_a_tremor_is_one_press(player, monkeypatch):
    user = SwitchUser(player, by_click=True)
    player.keys("Ctrl+,", "Alt+W")
    player.button("Play with one switch")
    player.keys("Alt+E", "Up", "Return")
    player.activate()
    user.let_time_pass()
    user.watch(lambda seen: 11 in seen)
    assert user.clock.interval() == 3000
    monkeypatch.setattr(switch, "monotonic", lambda: 100.0)
    user.choose(12)
    user.watch(len)
    user.press()
    assert (player.board.selection.held, player.moves) == (12, [])
    player.prefer(scanning=False)
    player.wait_until(lambda: not player.stage.findChild(scanner.Scanner))
    player.keys("Escape")
    player.click(9, 14)
    assert player.moves[0] == "9-14"


def test_the_toolbar_shows_the_way_to_turn_it_off_and_asks_first(user):
    user.choose("More Choices", "Turn Off One Switch", "Keep It On")
    assert user.player.stage.preferences.scanning
    user.choose("More Choices", "Turn Off One Switch", "Turn It Off")
    assert not user.player.stage.preferences.scanning


def test_a_listener_hears_a_message_out_and_can_ask_again(start, monkeypatch):
    monkeypatch.setattr(scanner, "SECOND", 60_000)
    monkeypatch.setattr(switch, "BOUNCE_SECONDS", 0)
    monkeypatch.setattr(speaker, "MILLISECONDS_A_CHARACTER", 60_000)
    user = SwitchUser(player := start(scanning=True, by_ear_menu=True), by_click=False)

    def hear_out():
        heard = player.heard()
        user.let_time_pass()
        assert not user.ringed
        user.press()  # as one who has heard enough
        return heard

    hear_out()
    user.choose(11)
    assert hear_out() == "Picked up 11. It can go to 15 or 16."
    user.choose("Put It Down")
    hear_out()
    user.choose("More Choices", "Repeat")
    assert hear_out() == "Put down."
    user.choose("More Choices", "Position")
    assert hear_out().startswith("You: men on 1, 2,")
