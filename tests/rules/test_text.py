import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kingfisher as kf


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("B:W33:B1", "no square 33"),
        ("B:W0:B1", "no square 0"),
        ("B:W18,18:B1", "18 is named twice"),
        ("B:W18:BK18", "18 is named twice"),
        ("B:W20-32:B1", "White has 13 pieces"),
        ("B:W1:B5", "crowning row"),
        ("B:W:B", "empty"),
        ("B:W18:Bx", "not a square"),
        ("B:W18-14:B1", "backward"),
        ("X:W18:B1", "side to move"),
        ("", "side to move"),
        ("B:W18", "one W list and one B list"),
    ],
)
def test_a_bad_fen_names_the_cause(fen, cause):
    with pytest.raises(kf.FenError, match=cause):
        kf.Game(fen)


def test_fen_is_read_loosely_and_written_one_way():
    assert kf.Game(" b:B k22, 12:w24,K18. ").fen() == "B:WK18,24:B12,K22"
    assert kf.Game("B:W21-32:B1-12").fen() == kf.Game().fen()


@pytest.mark.parametrize("text", ["9x18x25", "9x25", "9-25", "9 18 25", " 9 X 25 ", "9\u201325"])
def test_ways_to_write_one_jump(text):
    assert str(kf.Game("B:W14,22:B9").push(text)) == "9x18x25"


@pytest.mark.parametrize(
    ("fen", "text", "error", "cause"),
    [
        (None, "hello", kf.MalformedMoveError, "not a move"),
        (None, "11", kf.MalformedMoveError, "not a move"),
        (None, "11-33", kf.MalformedMoveError, "no square 33"),
        (None, "15-19", kf.IllegalMoveError, "no piece on 15"),
        (None, "22-18", kf.IllegalMoveError, "other side"),
        (None, "1-5", kf.IllegalMoveError, "cannot move"),
        (None, "11-14", kf.IllegalMoveError, "11-15 or 11-16"),
        ("B:W14,22:B9", "9x18", kf.IllegalMoveError, "must go on, as 9x18x25"),
        ("B:W14,22:B9", "9-13", kf.IllegalMoveError, "compulsory"),
        ("W:W30:B1,17,18,25,26", "30x14", kf.AmbiguousMoveError, "30x21x14 or 30x23x14"),
    ],
)
def test_a_refused_move_names_the_cause_and_changes_nothing(fen, text, error, cause):
    game = kf.Game(fen)
    with pytest.raises(error, match=cause) as refusal:
        game.push(text)
    assert isinstance(refusal.value, ValueError)
    assert game.moves == []


@given(st.text("BWK:,-x. 0123456789\u0663", max_size=20))
def test_any_text_is_either_understood_or_refused_clearly(text):
    with contextlib.suppress(kf.FenError):
        assert kf.Game(kf.Game(text).fen()).position == kf.Game(text).position
    with contextlib.suppress(kf.MalformedMoveError, kf.IllegalMoveError):
        assert kf.Game().push(text) in kf.Game().legal_moves()
