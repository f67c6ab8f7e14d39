import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kingfisher as kf

SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]


def played(fen, moves):
    game = kf.Game(fen)
    for move in moves:
        game.push(move)
    return game


def wander(game, plies):
    """Kings stroll about their own three rows, repeating as little as they can."""
    while game.quiet_plies < plies:
        quiet = [
            move
            for move in game.legal_moves()
            if (move.destination <= 12) == (game.turn is kf.Side.BLACK)
            and not 12 < move.destination < 21
        ]
        game.push(min(quiet, key=lambda move: game.positions.count(game.position.play(move))))


def test_the_third_occurrence_draws_and_undo_takes_it_back():
    game = played("B:WK32:BK1", SHUFFLE * 2)
    assert game.outcome == kf.Outcome(None, kf.Ending.REPETITION)
    assert game.legal_moves() == []
    game.undo()
    assert game.outcome is None


def test_forty_moves_each_draw():
    game = kf.Game("B:WK31,K32:BK1,K2")
    wander(game, 79)
    assert game.outcome is None
    wander(game, 80)
    assert game.outcome == kf.Outcome(None, kf.Ending.FORTY_MOVES)


@pytest.mark.parametrize(("move", "count"), [("12-16", 0), ("1-6", 5)])
def test_moving_a_man_restarts_the_count(move, count):
    assert played("B:WK32:BK1,12", [*SHUFFLE, move]).quiet_plies == count


def test_a_move_that_wins_beats_the_forty_move_draw():
    game = kf.Game("B:W13:BK5,K6")
    game._quiet_plies[-1] = 79
    game.push("5-9")
    assert game.quiet_plies == 80
    assert game.outcome == kf.Outcome(kf.Side.BLACK, kf.Ending.BLOCKED)


def test_resigning_and_agreeing_end_the_game_until_undone():
    game = played(None, ["11-15"])
    game.resign()
    assert game.outcome == kf.Outcome(kf.Side.BLACK, kf.Ending.RESIGNATION)
    with pytest.raises(kf.IllegalMoveError, match="over"):
        game.push("22-18")
    game.undo()
    assert len(game.moves) == 1
    game.agree_draw()
    assert game.outcome == kf.Outcome(None, kf.Ending.AGREEMENT)


@settings(max_examples=25)
@given(st.randoms(use_true_random=True), st.booleans())
def test_undo_restores_everything(chance, optional):
    game, snapshots = kf.Game(captures_optional=optional), []

    def snapshot():
        return game.fen(), game.moves, game.quiet_plies, game.outcome, game.legal_moves()

    while not game.outcome:
        snapshots.append(snapshot())
        game.push(chance.choice(game.legal_moves()))
        assert kf.Game(game.fen()).position == game.position
    while snapshots:
        game.undo()
        assert snapshot() == snapshots.pop()
    with pytest.raises(IndexError):
        game.undo()
