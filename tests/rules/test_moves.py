import pytest

import kingfisher as kf
from kingfisher.rules import START, Piece, Side
from kingfisher.rules.geometry import SQUARES, column_of, row_of, square_at

CASES = {
    "crowning ends a jump": ("B:W26,27:B22", "22x31"),
    "a king jumps on from the far row": ("B:W26,27:BK22", "22x31x24"),
    "two routes, the same ends": ("W:W30:B1,17,18,25,26", "30x21x14 30x23x14"),
    "a king comes round": ("B:W14,15,22,23:BK10", "10x17x26x19x10 10x19x26x17x10"),
    "kings do not fly": ("B:W18:BK4", "4-8"),
    "men do not jump backward": ("W:W14:B1,18", "14-9 14-10"),
    "any jump will do, but no step": ("B:W14,16,24:B9,11", "9x18 11x20x27"),
    "blocked on the move": ("W:W13:B6,9", ""),
    "the blocked side is not on the move": ("B:W13:B6,9", "6-10 9-14"),
    "the only move is a jump": ("W:WK4:BK8", "4x11"),
    "no pieces left": ("W:W:B18", ""),
}


def perft(position, depth, optional):
    moves = position.legal_moves(optional)
    return (
        len(moves)
        if depth == 1
        else sum(perft(position.play(m), depth - 1, optional) for m in moves)
    )


@pytest.mark.parametrize(("fen", "moves"), CASES.values(), ids=CASES)
def test_legal_moves(fen, moves):
    game = kf.Game(fen)
    assert sorted(map(str, game.legal_moves())) == sorted(moves.split())
    assert (game.outcome is None) == bool(moves)


@pytest.mark.parametrize(("optional", "leaves"), [(False, 36768), (True, 189143)])
def test_perft_to_six_plies(optional, leaves):
    assert perft(START, 6, optional) == leaves


def test_each_player_has_a_dark_corner_on_the_left():
    assert (square_at(7, 0), square_at(0, 7)) == (29, 4)
    assert square_at(7, 7) is square_at(0, 0) is None
    assert [square_at(row_of(square), column_of(square)) for square in SQUARES] == list(SQUARES)


def test_a_crowded_position_has_34_jumps():
    assert len(kf.Game("B:W6,7,8,14,15,16,22,23,24:BK1,K2,K3,K4").legal_moves()) == 34


def test_the_house_rule_allows_a_step_but_not_half_a_jump():
    game = kf.Game("B:W14,22:B9", captures_optional=True)
    assert sorted(map(str, game.legal_moves())) == ["9-13", "9x18x25"]


def test_a_man_is_crowned_and_a_captured_king_leaves_no_crown_behind():
    game = kf.Game("B:WK26,21:B22")
    game.push("22x31")
    assert game.position.pieces() == {21: Piece(Side.WHITE), 31: Piece(Side.BLACK, king=True)}


def test_a_king_that_comes_round_is_still_there():
    game = kf.Game("B:W14,15,22,23,32:BK10")
    game.push("10x17x26x19x10")
    assert game.fen() == "W:W32:BK10"
