"""Three moments, from the end card."""

import re

import pytest
from screens import LOST_GAME

from kingfisher import Side
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.sitters import against, two_people
from kingfisher.rules.game import game_after


def look_back(player, moves=LOST_GAME, fen=None, sitters=None):
    sitters = sitters or against(Side.BLACK)
    player.controller.start(SavedGame(game_after(moves.split(), fen), sitters))
    if not player.game.outcome:
        player.menu("Resign")
        player.button("Resign")
    player.button("Three Moments")
    player.wait_for_otis()


def tiles(player):
    return [tile.text() for tile in player.stage.mode.panel.tiles if tile.isVisible()]


def shown(arrows):
    return list(map(str, arrows))


@pytest.fixture
def gift(player):
    look_back(player, "14-18 23x14", "B:W23,31,32:B1,2,14")
    return player


def test_one_click_shows_the_best_moment_and_the_two_that_cost_most_on_the_board(player):
    look_back(player)
    assert tiles(player) == ["&1. Your best move", "&2. A cookie to save", "&3. A cookie to save"]
    assert player.message == "You jumped one cookie. Well done!"
    assert shown(player.scene.state.arrows) == ["8x15"]
    player.heard()
    player.button("3. A cookie to save")
    assert player.moves[-1] == "19-23"
    assert re.fullmatch(r"After this move, Otis could take one cookie \D+", player.message)
    assert shown(player.scene.state.dangers)[0].endswith(("x18", "x19"))
    assert player.heard().startswith("At move 7 you played 19 to 23.")
    player.keys("G")
    assert shown(player.scene.state.arrows) == ["8x15"]


def test_a_moment_is_tried_again_until_it_goes_better(gift):
    gift.button("Try Again")
    assert gift.moves == []
    assert gift.message == "Find a safer move for your cookies."
    gift.click(14, 18)
    assert gift.message == (
        "That is the move from your game. That lets Otis take one cookie for free. "
        "Try another move."
    )
    gift.click(14, 17)
    assert gift.message == "Yes! That move is safer for your cookies."
    gift.button("Back to the Moments")
    assert tiles(gift) == ["&1. A cookie to save"]
    gift.button("Back to My Game")
    assert (gift.moves, gift.game.outcome.winner) == (["14-18", "23x14"], Side.WHITE)


def test_the_hint_points_at_the_cookie_and_then_shows_its_move(gift):
    gift.keys("Shift+F7", "H")
    (square,) = gift.scene.state.pointed
    gift.keys("H")
    (move,) = gift.scene.state.arrows
    assert move.origin == square
    gift.click(*move.path)
    assert gift.message.startswith("Yes!")
    gift.keys("F7")
    assert tiles(gift)


def test_watching_plays_it_out(gift):
    gift.button("Watch")
    gift.wait_until(lambda: str(gift.scene.state.last_move) == "23x14")
    assert gift.scene.state.imagined


def test_a_game_with_no_moments_says_so_and_offers_another(player):
    look_back(player, "13-17 22x13", "B:W22,30:B13")
    assert "no big moments" in player.message
    assert tiles(player) == []
    player.button("Play Again")
    assert player.stage.mode is player.home
    assert not player.game.outcome


def test_between_two_people_each_moment_is_told_to_whoever_had_it(player):
    look_back(player, "14-18 23x14", "B:W22,23,31,32:B1,2,14", two_people())
    assert (player.side, player.message.endswith("Well done!")) == (Side.WHITE, True)
    player.keys("G")
    assert player.side is Side.BLACK
    assert "Shortbread could take one cookie" in player.message


def test_leaving_during_the_search_drops_it(player):
    player.controller.start(SavedGame(game_after(LOST_GAME.split()), against(Side.BLACK)))
    player.controller.resign()
    player.keys("F7", "Ctrl+B")
    assert not player.moments.controller.thinking
    player.keys("F7")
    player.wait_for_otis()
    assert len(tiles(player)) == 3
