import pytest

import kingfisher as kf
from kingfisher.lab.match import Clock
from kingfisher.lab.players import beginner_choices


@pytest.mark.parametrize(
    ("fen", "choices"),
    [
        ("B:W14,16,23:B9,12", {"9x18x27", "12x19x26"}),
        ("B:W14,23,24:B9,20", {"9x18x27"}),
        ("B:W12:B1,28", {"28-32"}),
        ("B:W22:B15", {"15-19"}),
        ("B:W27,28:B20", {"20-24"}),
    ],
)
def test_what_beginner_prefers(fen, choices):
    assert set(map(str, beginner_choices(kf.Game(fen)))) == choices


def test_a_clock_holds_a_spendthrift_to_the_average():
    clock = Clock(0.05)
    for _ in range(100):
        clock.used += 2 * clock.allowance()
        clock.moves += 1
    assert clock.used == pytest.approx(5, rel=0.04)
