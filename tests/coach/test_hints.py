import random

import pytest
from narrators import say

import kingfisher as kf
from kingfisher.coach.hints import explain


def reason_for(fen, move, **rules):
    game = kf.Game(fen, **rules)
    advice = explain(game, (game.copy().push(move),))
    return advice.reason, say(advice)


@pytest.mark.parametrize(
    ("fen", "move", "reason", "words"),
    [
        ("B:W14,22:B9", "9x25", kf.Reason.JUMP, "captures two pieces"),
        ("B:W26:B22", "22x31", kf.Reason.JUMP, "captures one piece"),
        ("B:W21:B27", "27-31", kf.Reason.CROWN, "makes a king"),
        (
            "B:W20,21,22,25,26,28,29,31,32:B1,4,5,8,9,12,14,15",
            "14-17",
            kf.Reason.TRADE,
            "at most two, take at least one",
        ),
        ("B:W22,21:B6,9,10,14,1,5", "14-18", kf.Reason.TRADE, "give one, take one"),
        ("B:W23:B14", "14-17", kf.Reason.SAFE, "nothing to jump"),
        ("B:W23:B14", "14-18", kf.Reason.BEST, "best move"),
        (None, "11-15", kf.Reason.BEST, "best move"),
    ],
)
def test_the_first_true_reason(fen, move, reason, words):
    found, text = reason_for(fen, move)
    assert found is reason
    assert words in text


def test_a_hint_follows_the_book_and_names_its_only_sound_move(use_book):
    use_book({"": {"9-13": 0}, "9-13": {"24-20": 0}})
    hint = kf.hint(kf.Game())
    assert list(map(str, hint.line)) == ["9-13", "24-20"]
    assert hint.text.endswith("The book has no other sound move.")


def test_no_jump_is_forced_under_the_house_rule():
    reason, _ = reason_for("B:W22,21:B6,9,10,14,1,5", "14-18", captures_optional=True)
    assert reason is kf.Reason.BEST


def test_a_trade_is_claimed_only_when_every_reply_is_answered():
    chance, trades = random.Random(4), 0
    for _ in range(12):
        game = kf.Game()
        while not game.outcome:
            move = chance.choice(game.legal_moves())
            reason = explain(game, (move,)).reason
            game.push(move)
            if reason is kf.Reason.TRADE:
                trades += 1
                for reply in game.legal_moves():
                    assert reply.captured
                    assert game.position.play(reply).jumps()
    assert trades > 20


def test_a_hint_names_its_move_and_the_known_distance():
    game = kf.Game("W:WK6,K9:BK15")
    hint = kf.hint(game)
    assert hint.text.startswith(f"Try {hint.move}.")
    assert hint.text.endswith("It wins in 14 moves.")


def test_a_hint_promises_no_win_that_the_forty_move_rule_would_stop():
    game = kf.Game("W:WK6,K9:BK15")
    game._quiet_plies[-1] = 70
    assert "wins" not in kf.hint(game).text


def test_the_only_move_that_draws():
    assert kf.hint(kf.Game("B:W23:B14")).text.endswith("It is the only move that draws.")


def test_a_finished_game_has_no_hint():
    with pytest.raises(ValueError, match="over"):
        kf.hint(kf.Game("W:W:B18"))
