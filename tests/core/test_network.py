import random

import pytest

from kingfisher.core.board import board_of
from kingfisher.engine._searcher import CODES, Network
from kingfisher.engine.weights import read_weights
from kingfisher.rules import Game


@pytest.fixture(scope="module")
def boards():
    """Random games, in order, so that the sums change by one move and by a whole board."""
    chance, found = random.Random(1), []
    for _ in range(60):
        game = Game()
        while not game.outcome:
            found.append(board_of(game.position))
            game.record(chance.choice(game.legal_moves()))
    return found


@pytest.mark.parametrize("code", ["AVX2", "AVX-512"])
def test_vector_and_plain_code_give_the_same_scores(boards, code):
    if code not in CODES:
        pytest.skip(f"this processor has no {code}")
    vector, plain = Network(read_weights(), code), Network(read_weights(), "plain")
    assert vector.evaluate(boards) == plain.evaluate(boards)


def test_a_score_owes_nothing_to_the_boards_before_it(boards):
    shipped = Network(read_weights())
    assert shipped.evaluate(boards) == [shipped.evaluate([board])[0] for board in boards]
