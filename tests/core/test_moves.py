from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kingfisher.core._perft import MOVE_BUFFER, count_leaves, successors
from kingfisher.core.board import board_of
from kingfisher.rules import START, Piece, Position, Side, parse_fen
from kingfisher.rules.geometry import SQUARES, bits, neighbour
from kingfisher.rules.piece import crowning_row

CROWDED = "B:W6,7,8,14,15,16,22,23,24:BK1,K2,K3,K4"


@st.composite
def positions(draw):
    squares = iter(draw(st.permutations(SQUARES)))
    pieces = {}
    for side in Side:
        for king in draw(st.lists(st.booleans(), min_size=1, max_size=12)):
            square = next(squares)
            pieces[square] = Piece(side, king or square in crowning_row(side))
    return Position.from_pieces(pieces, draw(st.sampled_from(Side)))


def assert_rules_agree(position, captures_optional):
    expected = [board_of(position.play(move)) for move in position.legal_moves(captures_optional)]
    found = successors(board_of(position), captures_optional)
    assert sorted(found, key=str) == sorted(expected, key=str)


@settings(max_examples=600)
@given(positions(), st.booleans())
def test_both_rules_agree_on_any_position(position, captures_optional):
    assert_rules_agree(position, captures_optional)


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.booleans())
def test_both_rules_agree_through_a_game(random, captures_optional):
    position = START
    for _ in range(150):
        assert_rules_agree(position, captures_optional)
        if moves := position.legal_moves(captures_optional):
            position = position.play(random.choice(moves))


@pytest.mark.parametrize(
    ("captures_optional", "counts"),
    [
        (False, [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564]),
        (True, [1, 7, 49, 379, 2872, 23582, 189143, 1583148]),
    ],
)
def test_perft(captures_optional, counts):
    depths = range(len(counts))
    assert [count_leaves(board_of(START), captures_optional, depth) for depth in depths] == counts


def test_a_crowded_position():
    assert count_leaves(board_of(parse_fen(CROWDED)), False, 1) == 34
    assert_rules_agree(parse_fen(CROWDED), True)


def subsets(squares):
    return [bits(some) for size in range(len(squares) + 1) for some in combinations(squares, size)]


@pytest.mark.parametrize("corner", [1, 2, 5, 6])
def test_no_position_can_overrun_the_move_buffer(corner):
    """Kings have the most jumps, and pieces off a lattice or its links cannot affect it."""
    lattice, links = [corner], set()
    for square in lattice:
        for rows, columns in [(-1, -1), (-1, 1), (1, -1), (1, 1)]:
            if landing := neighbour(square, 2 * rows, 2 * columns):
                links.add(neighbour(square, rows, columns))
                lattice += [landing] * (landing not in lattice)
    fillings = subsets(links)
    most = max(
        count_leaves({"own": own, "foe": foe, "kings": own}, False, 1)
        for own in subsets(lattice)
        for foe in fillings
    )
    assert (len(lattice), len(links)) == (8, 9)
    assert 4 * most + 48 <= MOVE_BUFFER, most
