"""Each line of the table of what a player sees while making a move."""

import random

import pytest
from driver import LEFT
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from kingfisher import Game, Otis, Side
from kingfisher.play.announcer import Cue
from kingfisher.rules.geometry import SQUARES
from kingfisher.storage.preferences import SideChoice, Speed
from kingfisher.ui.board.layout import centre
from kingfisher.ui.board.scene import FADED

DOUBLE_JUMP = "B:W14,22,32:B1,9"


def by_click(player, move):
    player.click(*move.path)


def by_drag(player, move):
    for origin, landing in zip(move.path, move.path[1:], strict=False):
        player.drag(origin, landing)


def by_keys(player, move):
    for square in move.path:
        player.walk_to(square)
        player.keys("Return" if square % 2 else "Space")


def by_typing(player, move):
    player.type_move(str(move))


@pytest.mark.parametrize("side", [SideChoice.CHOCOLATE, SideChoice.SHORTBREAD])
@pytest.mark.parametrize("make", [by_click, by_drag, by_keys, by_typing])
def test_a_whole_game(start, make, side):
    player, mind = start(side=side), Otis("steady", seed=2)
    player.wait_for_otis()
    while not player.game.outcome:
        move, plies = mind.choose(player.game), len(player.moves)
        make(player, move)
        assert player.game.moves[plies] == move
        player.wait_for_otis()
        assert {
            s: item.piece for s, item in player.scene.pieces.items()
        } == player.game.position.pieces()
    assert "You win! Otis " in player.heard()
    assert player.home.panel.result.headline.text() == "You win!"
    assert player.home.panel.again.isVisible()
    assert player.dialog is None


def test_the_first_start_goes_straight_to_the_board(player):
    assert "Kingfisher" in player.window.windowTitle()
    assert player.dialog is None
    assert player.scene.drawn.movable == {9, 10, 11, 12}
    assert player.focused_square == 11


@pytest.mark.parametrize(
    ("side", "corner"), [(SideChoice.CHOCOLATE, 4), (SideChoice.SHORTBREAD, 29)]
)
def test_the_player_sits_at_the_bottom(start, side, corner):
    assert start(side=side).scene.state.names.cell(corner) == (7, 0)


def test_only_jumpers_are_ringed_when_a_jump_is_compulsory(player):
    player.set_position(DOUBLE_JUMP)
    assert (player.scene.drawn.movable, player.scene.drawn.must_jump) == ({9}, True)
    assert "You must jump, with 9." in player.heard()


def test_picking_up_switching_and_putting_down(player):
    player.click(11)
    assert player.scene.drawn.landings == {15: None, 16: None}
    player.click(12)
    assert (player.scene.drawn.held, player.scene.drawn.landings) == (12, {16: None})
    player.click(12)
    assert player.scene.drawn.held is None


@pytest.mark.parametrize("elsewhere", [20, QPoint(2, 2)])
def test_a_dragged_piece_follows_the_pointer_and_slides_home(player, elsewhere):
    item, home = player.scene.pieces[11], centre(11, player.scene.state.names)
    point = elsewhere if isinstance(elsewhere, QPoint) else player.view.point_of(elsewhere)
    player.drag(11, point, release=False)
    assert item.pos() == player.view.mapToScene(point)
    QTest.mouseRelease(player.view.viewport(), LEFT, pos=point)
    assert item.pos() != home
    player.wait_until(lambda: not player.scene.animating)
    assert (item.pos(), player.moves) == (home, [])


@pytest.mark.parametrize(
    ("fen", "square", "reason"),
    [
        (None, 1, "The piece on 1 is blocked."),
        (None, 22, "That is Otis's piece, not yours."),
        (DOUBLE_JUMP, 1, "Another piece must jump: 9."),
        ("W:W22,32:B1,9", 1, "It is not your turn: Otis is thinking."),
        ("W:W13:B6,9", 6, "The game is over."),
    ],
)
def test_a_piece_that_cannot_move_shakes_and_the_reason_is_true(player, fen, square, reason):
    player.prefer(label_squares=True)
    player.set_position(fen)
    player.board.press(square)
    assert player.message == reason
    assert player.scene.animating


def test_reduced_motion_keeps_the_message_without_the_shake_or_the_slide(start):
    player = start(reduced_motion=True, speed=Speed.SLOW)
    player.click(1)
    assert "blocked" in player.message
    assert not player.scene.animating
    player.click(11, 15)
    assert not player.scene.animating
    assert 15 in player.scene.pieces


@pytest.mark.parametrize("key", ["Escape", "U"])
def test_between_the_hops_of_a_multi_jump(player, key):
    player.set_position(DOUBLE_JUMP)
    player.click(9, 18)
    drawn = player.scene.drawn
    assert (drawn.held, drawn.jumped, drawn.landings, drawn.movable) == (18, (14,), {25: 22}, set())
    assert player.scene.pieces[14].opacity() == FADED
    player.click(18, 1)
    assert player.heard().endswith("Jump again! To 25 taking 22.")
    player.keys(key)
    assert player.scene.drawn.pieces == Game(DOUBLE_JUMP).position.pieces()
    assert player.scene.pieces[14].opacity() == 1


def test_a_king_can_be_clicked_round_to_its_own_square(player):
    player.set_position("B:W14,15,22,23,32:BK10")
    player.click(10, 19, 26, 17, 10)
    assert player.moves[0] == "10x19x26x17x10"


def test_a_move_is_animated_hop_by_hop_and_stays_marked(start):
    player, cues = start(speed=Speed.FAST), []
    player.scene.landed.connect(cues.append)
    player.set_position("W:W18:B15,8,1", Side.BLACK)
    player.wait_until(lambda: player.moves and not player.scene.animating)
    assert cues == [Cue.JUMP, Cue.CROWN]
    assert str(player.scene.drawn.last_move) == "18x11x4"


def test_input_does_not_wait_for_an_animation(start):
    player = start(speed=Speed.SLOW)
    player.set_position("W:W22,32:B1,9")
    player.wait_for_otis()
    assert player.scene.animating
    player.click(1)
    assert (player.scene.drawn.held, player.scene.animating) == (1, False)


def test_the_arrows_reach_every_square_and_down_undoes_up(player):
    for square in random.Random(1).sample(SQUARES, 32):
        player.walk_to(square)
        assert player.focused_square == square
        assert player.scene.focus_ring.isVisible()
        assert player.scene.focus_ring.pos() == centre(square, player.scene.state.names)
        if square < 29:
            player.keys("Up", "Down")
            assert player.focused_square == square


def test_the_trays_show_what_each_side_has_taken(player):
    player.set_position(DOUBLE_JUMP)
    player.play("9x25")
    captions = [tray.caption.text() for tray in player.home.panel.trays]
    assert captions == ["Otis took 0", "You took 2"]
