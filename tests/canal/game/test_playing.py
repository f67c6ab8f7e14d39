"""Undo, hints, draws, settings and statistics, through the window."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QGroupBox

from kingfisher import Ending, Side
from kingfisher.canal.game.statistics.record import Statistics, Totals
from kingfisher.storage.preferences import Level, SideChoice, Speed
from kingfisher.storage.profile import data_folder

WIN_IN_ONE = "B:W14:B9"


def totals(player, level=Level.GENTLE):
    return player.profile.store(Statistics).totals()[level]


def win(player):
    player.set_position(WIN_IN_ONE)
    player.play("9x18")


def any_move(player):
    player.play(str(player.game.legal_moves()[0]))


def test_undo_and_redo_go_by_whole_turns_back_to_the_start(player):
    for _ in range(3):
        any_move(player)
    moves = player.moves
    for plies in (4, 2, 0):
        player.keys("U")
        assert player.moves == moves[:plies]
    assert not player.action("Undo").isEnabled()
    player.keys("U")
    assert player.message == "Undo is not possible now."
    for plies in (2, 4, 6):
        player.menu("Redo")
        assert player.moves == moves[:plies]


def test_undo_leaves_otis_his_first_move(start):
    player = start(side=SideChoice.SHORTBREAD)
    player.wait_for_otis()
    any_move(player)
    player.keys("Ctrl+Z")
    assert len(player.moves) == 1
    assert not player.action("Undo").isEnabled()


def test_a_new_move_ends_redo(player):
    player.play("11-15")
    player.keys("U")
    player.play("9-13")
    assert not player.action("Redo").isEnabled()


def test_undo_in_mid_jump_takes_back_that_jump_alone_and_redo_returns_to_it(player):
    player.set_position("B:W14,22,32:B1,9")
    player.click(9, 18)
    player.keys("U")
    assert player.scene.state.held is None
    player.keys("Shift+U")
    assert player.scene.state.jumped == (14,)


@pytest.mark.parametrize("pause", [0, 5, 40, 150])
@pytest.mark.parametrize("interruption", ["undo", "new game", "settings", "close"])
def test_nothing_stale_lands_after_an_interruption(start, qtbot, interruption, pause):
    player = start(level=Level.SHARP, speed=Speed.FAST)
    player.click(11, 15)
    qtbot.wait(pause)
    controller = player.controller
    if interruption == "undo":
        player.keys("U")
    elif interruption == "new game":
        player.keys("Ctrl+N")
        player.button("Drop It")
    elif interruption == "settings":
        player.prefer(level=Level.GENTLE, speed=Speed.INSTANT)
        player.wait_for_otis()
    else:
        player.window.close()
    expected = {"undo": 0, "new game": 0, "settings": 2}.get(interruption, len(player.moves))
    player.let_jobs_end()
    assert len(controller.game.moves) == expected
    assert not controller.thinking


def test_the_portrait_shows_when_otis_thinks(start):
    player = start(speed=Speed.FAST)
    player.click(11, 15)
    assert player.header.portrait.thinking
    player.wait_for_otis()
    assert not player.header.portrait.thinking


def test_a_hint_is_drawn_and_explained_and_can_be_played_out(player):
    player.set_position("B:W14,22,32:B1,9")
    player.keys("H")
    player.wait_until(lambda: player.scene.drawn.arrows)
    assert str(player.scene.drawn.arrows[0]) == "9x18x25"
    assert player.message.startswith("This cookie can jump two.")
    player.keys("Shift+H")
    player.wait_until(lambda: 25 in player.scene.pieces)
    assert (player.moves, player.scene.drawn.imagined) == ([], True)
    player.keys("Escape")
    assert player.scene.drawn.pieces == player.game.position.pieces()


def test_otis_declines_a_draw_in_the_opening_and_accepts_when_not_better(player):
    player.keys("Ctrl+D")
    player.wait_for_otis()
    assert "says no" in player.message
    player.set_position("B:WK32:BK1,K2")
    player.keys("Ctrl+D")
    player.wait_for_otis()
    assert player.message == "Otis accepts."
    assert "Otis accepts. It's a draw." in player.heard()


def test_resigning_asks_first_and_can_be_undone(player):
    player.play("11-15")
    player.menu("Resign")
    player.button("Resign")
    assert player.game.outcome.reason is Ending.RESIGNATION
    assert totals(player).lost == 1
    player.keys("U")
    assert (player.game.outcome, len(player.moves)) == (None, 2)


def test_new_game_asks_only_when_one_is_in_progress(player):
    player.keys("Ctrl+N")
    assert player.dialog is None
    player.play("11-15")
    player.keys("Ctrl+N", "Escape")
    assert len(player.moves) == 2
    player.keys("Ctrl+N")
    player.button("Drop It")
    assert (player.moves, totals(player)) == ([], Totals())


def test_side_and_jumps_apply_at_once_before_the_first_move(player):
    player.menu("Settings")
    player.button("Shortbread")
    player.button("Captures optional (house rule)")
    player.button("OK")
    assert (player.side, player.game.captures_optional) == (Side.WHITE, True)


def test_side_and_jumps_wait_for_the_next_game_and_say_so(player):
    player.play("11-15")
    player.menu("Settings")
    titles = [group.title() for group in player.dialog.findChildren(QGroupBox)]
    assert "&Side (from the next game)" in titles
    player.button("Shortbread")
    player.button("Sharp")
    player.button("OK")
    assert "next game" in player.message
    assert player.side is Side.BLACK
    assert player.header.detail.text() == "Sharp"


def test_cancel_changes_no_setting(player):
    player.menu("Settings")
    player.button("Coach: warn me before I lose pieces")
    player.keys("Escape")
    assert not player.profile.settings.preferences.coach


def test_taking_turns_swaps_sides_with_each_new_game(start):
    player, sides = start(side=SideChoice.TAKE_TURNS), []
    for _ in range(3):
        sides.append(player.side)
        player.keys("Ctrl+N")
    assert sides == [Side.BLACK, Side.WHITE, Side.BLACK]


def test_streaks_and_unaided_wins(player):
    win(player)
    win(player)
    player.set_position(None)
    player.controller.resign()
    player.set_position(WIN_IN_ONE)
    player.keys("H")
    player.wait_until(lambda: player.scene.state.arrows)
    player.play("9x18")
    assert totals(player) == Totals(4, 3, 1, 0, streak=1, best_streak=2, unaided_wins=2)


def test_finishing_again_replaces_the_result(player):
    player.set_position(WIN_IN_ONE)
    player.controller.resign()
    player.keys("U")
    player.play("9x18")
    assert totals(player) == Totals(1, 1, 0, 0, 1, 1, unaided_wins=0)


def test_a_game_counts_under_the_easiest_level_used(start):
    player = start(level=Level.STEADY)
    any_move(player)
    player.prefer(level=Level.GENTLE)
    any_move(player)
    player.prefer(level=Level.STEADY)
    any_move(player)
    player.controller.resign()
    assert (totals(player).played, totals(player, Level.STEADY).played) == (1, 0)


def test_a_reset_asks_first_and_lasts_past_a_restart(start):
    player = start()
    win(player)
    player.menu("Skills and Statistics")
    player.keys("Alt+T")
    assert player.dialog.results.table.item(0, 1).text() == "1"
    player.button("Reset")
    player.button("Keep Them")
    assert totals(player).played == 1
    player.button("Reset")
    player.button("Reset")
    assert player.dialog.results.table.item(0, 1).text() == "0"
    player.button("Close")
    player.quit()
    assert totals(start()).played == 0


def test_match_me_climbs_after_a_win_and_drops_after_a_loss(start):
    player, rungs = start(level=Level.MATCH_ME), []
    for wins in (True, True, False, False):
        player.set_position(WIN_IN_ONE)
        rungs.append(player.controller.difficulty.rung)
        player.play("9x18") if wins else player.controller.resign()
    assert rungs == [0.5, 0.75, 1, 0.75]
    assert totals(player, Level.MATCH_ME).played == 4


def test_match_me_begins_just_above_the_best_that_was_beaten(start):
    player = start(level=Level.STEADY)
    win(player)
    player.prefer(level=Level.MATCH_ME)
    player.keys("Ctrl+N")
    assert player.controller.difficulty.place == 5.75


def test_stored_levels_open_whole_or_in_quarters(home, start):
    shutil.copytree(Path(__file__).parents[2] / "stored" / "quarters-1", data_folder())
    player = start(level=Level.MATCH_ME)
    player.keys("Ctrl+N")
    assert (totals(player, Level.MATCH_ME).played, player.controller.difficulty.place) == (2, 2.5)


def test_two_players_share_the_board_and_may_agree_a_draw(player):
    player.start_game(pair=("", ""))
    player.click(11, 15, 22, 18)
    assert player.heard().endswith("Chocolate must jump, with 15.")
    player.keys("U")
    assert player.moves == ["11-15"]
    player.keys("Ctrl+D")
    player.button("Agree")
    assert player.game.outcome.reason is Ending.AGREEMENT
    assert totals(player).played == 0


def test_the_coach_marks_danger_and_offers_to_take_back_a_slip(start):
    player = start(coach=True)
    player.set_position("B:W23,31,32:B1,2,14")
    player.play("14-18")
    assert player.message.startswith("Careful! That lets Otis take one cookie")
    assert player.moves == ["14-18"]
    player.button("Take It Back")
    assert player.moves == []
    player.play("14-18")
    player.keys("G")
    player.wait_for_otis()
    assert player.moves == ["14-18", "23x14"]
    player.set_position("B:W23,27,32:B1,18")
    assert player.scene.drawn.endangered == {18}
    assert "In danger: 18." in player.heard()


def test_a_coached_win_counts_as_helped(start):
    player = start(coach=True)
    win(player)
    assert (totals(player).won, totals(player).unaided_wins) == (1, 0)
