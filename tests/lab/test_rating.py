import math
import random

import pytest

from kingfisher.lab.rating import SPRT_BOUND, elo_interval, elo_of, log_likelihood_ratio, share_of


def results(chance, elo, games):
    """Half of them drawn."""
    win = share_of(elo) - 0.25
    return chance.choices([1, 0.5, 0], [win, 0.5, 0.5 - win], k=games)


def test_elo_and_share_are_inverses():
    assert elo_of(0.75) == pytest.approx(190.85, abs=0.01)
    assert share_of(elo_of(0.3)) == pytest.approx(0.3)
    assert (elo_of(0), elo_of(1)) == (-math.inf, math.inf)


def test_the_interval_holds_the_truth_nineteen_times_in_twenty():
    chance = random.Random(1)
    intervals = [elo_interval(results(chance, 40, 200)) for _ in range(400)]
    assert 368 <= sum(low < 40 < high for low, high in intervals) <= 392


def test_a_few_equal_results_do_not_look_certain():
    low, high = elo_interval([0.5] * 4)
    assert low < -50 < 50 < high
    assert abs(log_likelihood_ratio([1] * 4, 0, 10)) < SPRT_BOUND


@pytest.mark.parametrize(("elo", "sign"), [(0, -1), (30, 1)])
def test_the_sprt_finds_the_true_hypothesis(elo, sign):
    assert sign * log_likelihood_ratio(results(random.Random(1), elo, 3000), 0, 30) > SPRT_BOUND
