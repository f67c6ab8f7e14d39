"""Time controls, and how a computer spends its time."""

import pytest

import kingfisher as kf
from kingfisher.players.clock import Clock, TimeControl
from kingfisher.players.player import Budget


def after(text, *moves, given=0):
    clock = Clock(TimeControl.parse(text), given)
    for seconds in moves:
        clock.stop_at(seconds)
        clock.press()
    return clock


@pytest.mark.parametrize(
    ("text", "given", "left", "to_go"),
    [
        ("60", 0, 30, None),
        ("60+3", 0, 36, None),
        ("60+3", 2, 36, None),
        ("3/60", 0, 30, 1),
        ("2/60", 0, 90, 2),
        ("3/60", 2, 90, 2),
    ],
)
def test_what_is_left_after_two_moves(text, given, left, to_go):
    clock = after(text, 10, 20, given=given)
    assert (clock.left, clock.moves_to_go, str(clock.control)) == (left, to_go, text)


@pytest.mark.parametrize("text", ["", "0", "60+", "0/60", "-5", "nan", "1e3", "9" * 400])
def test_nonsense_is_no_time_control(text):
    with pytest.raises(ValueError, match="no time control"):
        TimeControl.parse(text)


@pytest.mark.parametrize("text", ["60", "60+1", "60+180", "30/3600", "1/60", "99/60"])
def test_a_computer_that_always_takes_its_most_keeps_time_in_hand(text):
    clock = after(text)
    for _ in range(40):
        usual, most = clock.allowance()
        assert 0 < usual < most < clock.left
        clock.stop_at(most + 0.01)
        assert not clock.fallen
        clock.press()


def test_it_lasts_a_long_game_and_yet_uses_most_of_a_period():
    sudden, period = after("60"), after("30/3600")
    for clock, moves in ((sudden, 150), (period, 29)):
        for _ in range(moves):
            clock.stop_at(clock.allowance().usual + 0.005)
            clock.press()
    assert not sudden.fallen
    assert 3000 < period.used < 3500


def test_sharp_searches_by_the_budget_and_a_lower_level_plays_as_ever():
    game = kf.Game("B:W21,22,23,24,25,26,27,31:B2,5,6,7,8,9,10,11")
    assert kf.Otis("sharp").reply_within(game, Budget(0.7, 0.7)).seconds >= 0.7
    assert kf.Otis(7, seed=1).reply_within(game, Budget(9, 9)).move == kf.Otis(7, 1).choose(game)
