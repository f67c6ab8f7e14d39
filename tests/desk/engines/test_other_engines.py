"""Adding a CheckerBoard engine, playing it and analysing with it."""

import shutil
from pathlib import Path

import pytest
from c_library import compile_library
from driver import open_profile
from inspection import visible
from PySide6.QtWidgets import QMessageBox, QTabBar
from screens import paste

import kingfisher as kf
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.play.engine_list import EngineList
from kingfisher.players import added_engine
from kingfisher.players.clock import TimeControl
from kingfisher.storage.profile import data_folder


def offer(player, path):
    player.desk_menu("CheckerBoard Engines")
    player.button("Add an Engine")
    player.choose_file(path)
    assert f"{path.name} is a program" in player.dialog.text()


def offers_engines(player):
    player.keys("Ctrl+Shift+G")
    (bar,) = visible(player.dialog, QTabBar)
    offered = "An &Engine" in map(bar.tabText, range(bar.count()))
    player.keys("Escape")
    return offered


def play_it(player, moorhen, **plan):
    listed = player.profile.store(EngineList).add("Moorhen", moorhen.path)
    player.home.start_game(GamePlan(engine=listed, **plan))


def test_an_engine_is_added_only_on_trust_and_then_played(start, moorhen):
    player = start(captures_optional=True)
    offer(player, moorhen.path)
    player.keys("Return", "Escape")
    assert (player.profile.store(EngineList).engines, offers_engines(player)) == ([], False)
    offer(player, moorhen.path)
    player.button("Trust and Add It")
    player.wait_until(lambda: player.profile.store(EngineList).engines)
    player.keys("Escape", "Ctrl+B", "Ctrl+Shift+G", "Alt+E")
    player.button("Play")
    player.play("9-13")
    assert "Moorhen 1.0 moves" in player.heard()
    player.quit()
    assert not moorhen.running

    player = start()
    player.play("5-9")
    assert (len(player.moves), player.stage.mode.caption().title) == (4, "Moorhen 1.0")
    player.controller.resign()
    (record,) = kf.read_pdn(player.profile.lasting_store(MyGames).path)
    assert (record.tags["White"], "Level" in record.tags) == ("Moorhen 1.0", False)
    assert player.profile.store(Statistics).history() == []


def test_a_file_that_is_no_engine_is_explained(player, home):
    (path := home / "cake.dll").write_bytes(b"MZ" + bytes(999))
    offer(player, path)
    player.button("Trust and Add It")
    player.wait_until(lambda: isinstance(player.dialog, QMessageBox))
    assert player.dialog.text().startswith("cake.dll cannot be loaded. It must be a library")
    assert player.profile.store(EngineList).engines == []


@pytest.mark.parametrize(
    ("mood", "told"),
    [("crash", "has crashed"), ("hang", "did not answer"), ("cheat", "tried an illegal move")],
)
def test_trouble_gets_a_message_and_costs_nothing(player, moorhen, monkeypatch, mood, told):
    play_it(player, moorhen, control=TimeControl.parse("3"))
    moorhen.will(mood)
    with monkeypatch.context() as patch:
        if mood == "hang":
            patch.setattr(added_engine, "HUNG_SECONDS", 0.1)
        player.play("9-13")
    assert f"Moorhen {told}" in player.heard()
    assert (player.moves, player.game.outcome) == (["9-13"], None)
    assert [clock.left for clock in player.controller.saved.clocks.values()] == [3, 3]
    moorhen.will("play")
    player.keys("G")
    player.wait_for_otis()
    assert len(player.moves) == 2


def test_a_removed_engine_is_not_run_though_the_saved_game_names_it(start, player, moorhen):
    play_it(player, moorhen)
    player.desk_menu("CheckerBoard Engines")
    player.button("Remove")
    player.keys("Escape", "Ctrl+B")
    player.play("9-13")
    assert "Moorhen is not among your engines" in player.message
    player.quit()
    player = start()
    player.wait_for_otis()
    assert (moorhen.asked, player.moves, offers_engines(player)) == ([], ["9-13"], False)
    player.profile.store(EngineList).add("Moorhen", moorhen.path)
    player.keys("G")
    player.wait_for_otis()
    assert len(player.moves) == 2


def test_it_analyses_until_it_is_stopped_and_a_crash_is_told(player, moorhen):
    player.profile.store(EngineList).add("Moorhen", moorhen.path)
    moorhen.will("ponder")
    paste(player, "W:W21,22,23,24:B9,10,11,12")
    player.keys("Ctrl+E")
    player.button("Options")
    player.keys("Down", "Return")
    tab = player.analysis_tab
    player.wait_until(lambda: "Moorhen, depth 7" in tab.standing.text())
    # It says -14 of everything, even when it is winning, so that means that the mover is better.
    assert [tab.lines.topLevelItem(0).text(column) for column in (0, 1)] == ["24-20", "-0.14"]
    player.keys("Ctrl+E")
    assert not moorhen.running
    moorhen.will("crash")
    player.keys("Ctrl+E")
    player.wait_until(lambda: "Moorhen has crashed" in tab.standing.text())
    assert "Moorhen has crashed" in player.heard()
    player.profile.store(EngineList).remove(moorhen.path)
    player.wait_until(lambda: tab.lines.topLevelItemCount() > 1)


@pytest.mark.parametrize(
    ("fen", "cells"),
    [
        (kf.Game().fen(), ["12-16", "+0.12", ""]),
        # The jump is forced. Pike says 12 of every position, so it is then White who is better.
        ("B:W14,29,24:B9,1", ["9x18", "-0.12", "24-19"]),
    ],
)
def test_a_status_with_no_line_is_shown_and_a_forced_move_is_looked_past(player, home, fen, cells):
    engines = player.profile.store(EngineList)
    engines.choose_analyst(engines.add("Pike", compile_library("pike", home)))
    paste(player, fen)
    player.keys("Ctrl+E")
    tab = player.analysis_tab
    player.wait_until(lambda: "Pike, depth 9" in tab.standing.text())
    assert [tab.lines.topLevelItem(0).text(column) for column in range(3)] == cells


def test_it_plays_on_from_a_studied_position(player, moorhen):
    player.profile.store(EngineList).add("Moorhen", moorhen.path)
    paste(player, "W:W21,22,23,24:B1,2,3,4")
    player.keys("Ctrl+P")
    player.button("Black")
    player.button("Moorhen")
    player.button("Play")
    player.wait_until(lambda: player.moves)
    assert (player.controller.saved.is_practice, bool(moorhen.asked)) == (True, True)


def test_an_engines_settings_are_changed_and_given_to_it_before_it_searches(player, moorhen):
    engines = player.profile.store(EngineList)
    engines.choose_analyst(engines.add("Moorhen", moorhen.path))
    player.desk_menu("CheckerBoard Engines")
    player.button("Settings")
    player.wait_until(lambda: hasattr(player.dialog, "fields"))
    fields = player.dialog.fields
    assert (list(fields), fields["hashsize"].value()) == (["book", "hashsize"], 32)
    fields["hashsize"].setValue(256)
    player.button("No book")
    player.button("OK")
    player.button("Close")
    player.keys("Ctrl+E")
    player.wait_until(lambda: player.analysis.candidates)
    told = moorhen.path.with_name("told").read_text().splitlines()
    assert told == ["set book 0 before search 1", "set hashsize 256 before search 1"]


def test_stored_settings_of_an_engine_open(qapp, home):
    shutil.copytree(Path(__file__).parents[2] / "stored/engines-2", data_folder())
    engines = EngineList(profile := open_profile())
    assert engines.settings_of(engines.engines[0].path) == {"book": "0", "hashsize": "256"}
    assert profile.notices.history == []
