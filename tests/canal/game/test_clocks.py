"""Timed games in the window. The clocks read a time that only the test moves on."""

import json
import math
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from driver import open_profile
from PySide6.QtCore import QTimer
from screens import paste
from scripted import Heron

import kingfisher as kf
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.saved_game import load_game
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.play.engines import Engines
from kingfisher.players import clock
from kingfisher.players.clock import LONGEST_GAP
from kingfisher.players.player import EngineError, Reply, Trouble
from kingfisher.storage.preferences import Level
from kingfisher.storage.profile import data_folder

SAMPLE = Path(__file__).parents[2] / "stored/timed-2/game.json"
PAIR = ("Coot", "Swan")


class Ponderer(Heron):
    seconds = 7

    def __init__(self):
        self.budgets = []

    def reply_within(self, game, budget, stop=None):
        self.budgets.append(budget)
        return Reply(self.choose(game), self.seconds)


@pytest.fixture(autouse=True)
def wall(monkeypatch):
    wall = SimpleNamespace(now=0.0, monotonic=lambda: wall.now)
    monkeypatch.setattr(clock, "time", wall)
    monkeypatch.setattr(clock, "LONGEST_GAP", math.inf)  # So each leap is time that was used.
    return wall


@pytest.fixture
def asleep(wall, monkeypatch):
    """The time leaps on as it does for a program that is not running."""
    monkeypatch.setattr(clock, "LONGEST_GAP", LONGEST_GAP)

    def asleep(seconds):
        wall.now += seconds

    return asleep


@pytest.fixture
def heron():
    return Ponderer()


@pytest.fixture
def player(start, heron):
    return start(engines=Engines(opponent=lambda level: heron), reduced_motion=True)


def begin(player, control, **plan):
    player.home.start_game(GamePlan(control=clock.TimeControl.parse(control), **plan))


def dials(player):
    card = player.stage.mode.panel.clocks
    assert card.isVisible()
    return [dial.text() for dial in card.dials.values()]


def is_ticking(player):
    return any(timer.isActive() for timer in player.controller.time.findChildren(QTimer))


@pytest.mark.parametrize(
    ("keys", "control", "told"),
    [
        (["Down"], "600", "10 minutes each."),
        (["Down", "Down", "Alt+A", "Up"], "300+4", "5 minutes each, plus 4 seconds a move."),
        (["Down"] * 3 + ["Alt+V", "Down"], "29/3600", "29 moves in 60 minutes."),
        (["Down"] * 4, "5 a move", "5 seconds a move for the computer."),
    ],
)
def test_clocks_are_chosen_by_keyboard_and_kept_for_the_next_game(player, keys, control, told):
    player.keys("Ctrl+Shift+G")
    player.dialog.clocks.click()
    player.keys(*keys, "Return")
    player.button("Play")
    assert told in player.heard()
    player.keys("Ctrl+N")
    assert str(player.controller.saved.control) == control
    player.keys("Ctrl+Shift+G", "Alt+W")
    assert bool(player.dialog.clocks.value) == ("move" not in control)


def test_an_untimed_game_shows_nothing_of_clocks(player):
    player.play("11-15")
    assert not player.home.panel.clocks
    assert not player.action("Stop or Start the Clocks").isVisible()
    assert not is_ticking(player)
    player.type_move("time")
    assert player.message == "There are no clocks here."


def test_each_side_is_charged_and_the_first_move_is_free(player, wall, heron):
    begin(player, "300+3")
    wall.now += 50
    assert not is_ticking(player)
    player.play("11-15")
    assert dials(player) == ["5:03", "4:56"]
    wall.now += 20
    player.wait_until(lambda: dials(player) == ["4:43", "4:56"])
    player.keys("Shift+C")
    assert player.message == (
        "You have 4 minutes and 43 seconds left. Heron has 4 minutes and 56 seconds left."
    )
    assert 10 < heron.budgets[0].usual < heron.budgets[0].most < 60


def test_a_fixed_time_binds_only_the_computer(player, wall, heron):
    begin(player, "5 a move")
    player.play("11-15")
    wall.now += 999
    player.play("8-11")
    assert (heron.budgets, player.game.outcome) == ([(5, 5)] * 2, None)
    assert not is_ticking(player)


def test_a_flag_fall_is_a_result_everywhere_and_can_be_undone(player, wall):
    begin(player, "60")
    player.play("11-15")
    wall.now += 61
    player.wait_until(lambda: player.game.outcome)
    assert "Heron wins. You ran out of time." in player.heard()
    assert player.home.panel.result.cause.text() == "You ran out of time."
    assert (dials(player), is_ticking(player)) == (["0:00", "0:53"], False)
    assert player.profile.store(Statistics).totals()[Level.GENTLE].lost == 1
    (record,) = kf.read_pdn(player.profile.lasting_store(MyGames).path)
    tags = [record.tags[name] for name in ("Result", "TimeControl", "Termination")]
    assert tags == ["0-1", "60", "time forfeit"]
    assert load_game(player.profile.json_file("game.json")).game.outcome.reason is kf.Ending.TIME
    player.keys("U")
    assert (dials(player), len(player.moves)) == (["1:00", "0:53"], 2)
    player.keys("Shift+U")
    assert player.game.outcome.reason is kf.Ending.TIME


def test_a_move_that_comes_too_late_is_not_played(player, wall):
    begin(player, "60+30")
    player.play("11-15")
    wall.now += 90.5
    player.click(8, 11)
    assert (len(player.moves), player.game.outcome.reason) == (2, kf.Ending.TIME)


def test_the_computer_can_lose_on_time_and_undo_goes_back_to_your_move(player, heron):
    heron.seconds = 61
    begin(player, "60")
    player.play("11-15")
    assert "You win! Heron ran out of time." in player.heard()
    player.keys("U")
    assert (player.moves, dials(player)) == ([], ["1:00", "1:00"])


def test_undo_and_redo_carry_the_clocks_with_them(player, wall):
    begin(player, "2/60", pair=PAIR)
    seen = []
    for move in ("11-15", "24-20", "8-11", "28-24"):
        seen.append(dials(player))
        wall.now += 10
        player.play(move)
    assert (last := dials(player)) == ["1:50", "1:40"]
    wall.now += 5
    for earlier in reversed(seen):
        player.keys("U")
        assert (dials(player), is_ticking(player)) == (earlier, False)
    player.keys(*["Shift+U"] * 4)
    assert dials(player) == last


@pytest.mark.parametrize("away", [["Ctrl+T"], ["F4"], ["Shift+S"], []], ids=str)
def test_no_time_passes_in_a_study_a_puzzle_a_pause_or_after_quitting(start, player, wall, away):
    begin(player, "300", pair=PAIR)
    player.play("11-15")
    wall.now += 20
    player.keys(*away) if away else player.quit()
    wall.now += 9999
    player = player if away else start()
    player.keys("Ctrl+B")
    assert "The clocks wait for a move, or for Shift+S." in player.heard()
    assert (dials(player), is_ticking(player)) == (["5:00", "4:40"], False)
    player.button("Start the Clocks")
    wall.now += 5
    player.play("24-20")
    assert dials(player) == ["5:00", "4:35"]


def test_a_person_is_not_charged_for_a_sleep(player, asleep):
    begin(player, "60")
    player.play("11-15")
    asleep(3600)
    player.play("8-11")
    assert (dials(player)[0], player.game.outcome) == ("1:00", None)


@pytest.mark.parametrize(
    ("seconds", "seems_hung", "searches"), [(3, False, 1), (600, False, 2), (600, True, 2)]
)
def test_the_computer_is_not_charged_for_a_sleep(start, asleep, seconds, seems_hung, searches):
    class Sleeper(Ponderer):
        def reply_within(self, game, budget, stop=None):
            reply = super().reply_within(game, budget)
            if len(self.budgets) > 1:
                return reply
            asleep(seconds)
            if seems_hung:
                raise EngineError(Trouble.HUNG)
            return Reply(reply.move, reply.seconds + seconds)

    sleeper = Sleeper()
    player = start(engines=Engines(opponent=lambda level: sleeper), reduced_motion=True)
    begin(player, "60")
    player.play("11-15")
    assert (len(player.moves), player.game.outcome) == (2, None)
    assert (dials(player)[1], len(sleeper.budgets)) == ("0:53", searches)


def test_a_clock_that_is_left_to_run_runs_out(player, asleep, monkeypatch):
    monkeypatch.setattr(clock, "time", time)
    begin(player, "1", pair=PAIR)
    player.play("11-15")
    player.wait_until(lambda: player.game.outcome)
    assert player.game.outcome.reason is kf.Ending.TIME


def test_a_clock_waits_under_a_dialog_and_goes_on_after_it(player, wall):
    begin(player, "60")
    player.play("11-15")
    wall.now += 10
    player.menu("Resign")
    wall.now += 999
    assert not is_ticking(player)
    player.button("Keep Playing")
    wall.now += 5
    player.play("8-11")
    assert (dials(player)[0], player.game.outcome) == ("0:45", None)


def test_changing_the_level_does_not_stop_the_clock(player, wall):
    begin(player, "300")
    player.play("11-15")
    player.prefer(level=Level.STEADY)
    wall.now += 5
    player.play("8-11")
    assert dials(player)[0] == "4:55"


def test_low_time_is_told_once_and_leaves_the_message_alone(player, wall, heron):
    heron.seconds = 0
    begin(player, "12+1")
    player.play("11-15")
    message, _ = player.message, player.heard()
    wall.now += 3.01
    player.wait_until(lambda: dials(player)[0] == "0:10")
    assert (player.heard(), player.message) == ("You have 10 seconds left.", message)
    player.play("8-11")
    wall.now += 2
    player.wait_until(lambda: dials(player)[0] == "0:09")
    assert "seconds" not in player.heard()


def test_play_from_here_asks_which_side_and_can_be_timed(player):
    paste(player, "W:W21,22,23:B9,10,11")
    player.keys("Ctrl+P")
    assert not player.dialog.opponent.isVisible()
    player.keys("Up")
    player.dialog.clocks.click()
    player.keys("Down", "Return")
    player.button("Play")
    player.wait_until(lambda: player.moves)
    assert (player.side, dials(player)) == (kf.Side.BLACK, ["10:00", "9:53"])


def stored(**changes):
    data_folder().mkdir(parents=True)
    (data_folder() / "game.json").write_text(json.dumps(json.loads(SAMPLE.read_text()) | changes))
    return open_profile()


def test_the_stored_sample_opens_whole(home, qapp):
    saved = load_game(stored().json_file("game.json"))
    assert [(each.left, each.moves_to_go) for each in saved.clocks.values()] == [
        (3587.5, 29),
        (3540, 29),
    ]
    assert (saved.opponent.engine.name, len(saved.undone)) == ("Moorhen 1.0", 1)


@pytest.mark.parametrize(
    "spent", [[], [0], [0, -1], [0, "1"], [0, float("nan")], [0, 10**400], None], ids=lambda _: ""
)
def test_impossible_readings_count_as_damage(home, qapp, spent):
    profile = stored(clocks={side.value: {"spent": spent, "current": 0} for side in kf.Side})
    assert load_game(profile.json_file("game.json")) is None
    assert "damaged" in profile.notices.history[0]
