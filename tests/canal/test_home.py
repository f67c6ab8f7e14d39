"""The home, and a game of its own for each opponent."""

import shutil
import sys
from pathlib import Path

from family import add, choose_pair, fill_in, rename, resign, switch_to
from PySide6.QtWidgets import QApplication

import kingfisher as kf
from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.my_games import MyGames
from kingfisher.players.clock import TimeControl, Timing
from kingfisher.storage.preferences import Level, ReadAloud
from kingfisher.storage.profile import data_folder

GENTLE, STEADY = Difficulty(Level.GENTLE), Difficulty(Level.STEADY)


def at_home(player):
    return player.stage.mode.is_page and not player.view.isVisible()


def test_an_evening_starts_at_home_unless_a_game_is_unfinished(start):
    player = start(at_home=True)
    assert at_home(player)
    assert player.heard().startswith("Hello, I'm Otis! What shall we do? Next Stop, Play,")
    player.keys("Right", "Return")
    player.click(11, 15)
    player.quit()
    player = start(at_home=True)
    assert (at_home(player), player.moves[0]) == (False, "11-15")
    resign(player)
    player.quit()
    player = start(at_home=True)
    assert at_home(player)
    player.keys("U")
    assert (at_home(player), player.moves[0], player.game.outcome) == (False, "11-15", None)


def test_each_picture_leads_somewhere_and_enter_to_the_next_stop(start):
    player = start(at_home=True)
    player.keys("Return")
    assert player.header.title.text() == "Taking a step"
    player.keys("Alt+Home")
    assert QApplication.focusWidget().toolTip() == "Taking a step"
    player.button("Puzzles")
    assert player.header.title.text().startswith("Puzzle")
    player.keys("Alt+Home")
    player.button("Together")
    player.button("Play")
    assert player.controller.saved.pair == ("", "")
    player.keys("Alt+Home", "M")
    assert player.move_field.hasFocus()


def test_escape_leads_back_home_and_nothing_leads_to_yesterdays_board(player):
    player.play("11-15")
    resign(player)
    player.keys("Alt+Home", "Return")
    assert not player.cards.way_home.isVisible()
    player.keys("Escape")
    assert at_home(player)


def test_a_face_seats_its_person_and_one_who_does_not_read_is_read_to(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "kingfisher.ui.speech.voice", None)  # No voice is started.
    player = start(at_home=True)
    player.button("Who Are You?")
    fill_in(player, "Ada")
    player.button("New")
    player.button("Read to me")
    fill_in(player, "Ben")
    player.follow_switch()
    assert (at_home(player), player.stage.preferences.read_aloud) == (True, ReadAloud.ON)
    player.button("Ada")
    player.follow_switch()
    assert (player.profile.person.name, player.stage.preferences.read_aloud) == (
        "Ada",
        ReadAloud.OFF,
    )


def test_each_opponents_game_waits_for_them_through_a_restart(start):
    player = start()
    plans = {
        "9-13": {"level": GENTLE},
        "10-14": {"level": STEADY},
        "11-15": {"pair": ("Ada", "Ben")},
        "12-16": {"level": Difficulty(Level.CUSTOM, 2), "journey_stop": "game/2"},
    }
    for move, plan in plans.items():
        player.start_game(**plan)
        assert (player.dialog, player.moves) == (None, [])
        player.play(move)
    player.quit()
    player = start()
    for move, plan in plans.items():
        player.start_game(**plan)
        assert (player.dialog, player.moves[0]) == (None, move)
        assert player.controller.difficulty == plan.get("level", STEADY)
        assert player.controller.saved.journey_stop == plan.get("journey_stop", "")
    assert len(list(data_folder().glob("game-*.json"))) == 3


def test_only_another_game_with_the_same_opponent_asks_to_drop_one(player):
    player.play("11-15")
    player.start_game(level=STEADY)
    timed = {"level": GENTLE, "control": TimeControl(Timing.SUDDEN_DEATH, 600)}
    player.start_game(**timed)
    player.button("Keep Playing")
    assert (player.moves[0], player.controller.saved.control) == ("11-15", None)
    player.start_game(**timed)
    player.button("Drop It")
    assert (player.moves, player.controller.saved.control) == ([], timed["control"])
    assert list(data_folder().glob("game-*.json")) == []


def test_a_stored_game_that_was_put_aside_is_taken_up(start):
    shutil.copytree(Path(__file__).parents[1] / "stored/shelf-2", data_folder())
    player = start()
    player.start_game(level=STEADY)
    assert (player.moves, player.stage.preferences.level) == (["11-15", "23-19"], Level.STEADY)


def test_a_game_between_two_people_is_in_both_their_records(player):
    rename(player, "Ada")
    add(player, "Ben")
    choose_pair(player, "Ada", "Ben")
    player.button("Play")
    player.play("11-15")
    resign(player)
    for name in ("Ada", "Ben"):
        switch_to(player, name)
        (record,) = kf.read_pdn(player.profile.lasting_store(MyGames).path)
        assert (record.tags["Black"], record.tags["White"]) == ("Ada", "Ben")
