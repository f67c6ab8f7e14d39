import random
import signal
import threading

import pytest

import kingfisher as kf
from kingfisher.engine import StopToken
from kingfisher.engine.alpha_beta import AlphaBeta, Limits
from kingfisher.engine.scores import WIN, expected_result, is_decided, plies_to_end

CROWDED = "B:W6,7,8,14,15,16,22,23,24:BK1,K2,K3,K4"
ROUND_TRIP = "B:W6,7,14,15,32:BK2"


@pytest.fixture
def engine():
    return kf.Engine(book=False, endgames=False)


def random_game(seed, plies, captures_optional=False):
    game, chance = kf.Game(captures_optional=captures_optional), random.Random(seed)
    while len(game.moves) < plies and not game.outcome:
        game.push(chance.choice(game.legal_moves()))
    if game.outcome:
        game.undo()
    return game


def with_quiet_plies(fen, plies):
    """The position, reached by that many king moves that repeat nothing."""
    chance, positions = random.Random(1), [kf.Game(fen).position]
    while len(positions) <= plies:
        before = positions[-1].with_turn(positions[-1].turn.opponent)
        earlier = [
            before.play(step).with_turn(before.turn)
            for step in before.steps()
            if before.piece_at(step.origin).king
        ]
        fresh = [each for each in earlier if each not in positions and not each.jumps()]
        positions = [*positions, chance.choice(fresh)] if fresh else positions[:1]
    game = kf.Game(positions.pop())
    for target in reversed(positions):
        game.push(next(m for m in game.legal_moves() if game.position.play(m) == target))
    return game


def forced_end(game, plies):
    """A naive oracle: the exact score if the game must end within `plies`, or else 0."""
    if game.outcome or not plies:
        return -WIN if game.outcome and game.outcome.winner else 0
    scores = []
    for move in game.legal_moves():
        game.record(move)
        score = -forced_end(game, plies - 1)
        game.undo()
        scores.append(score - (score > 0) + (score < 0))
    return max(scores)


@pytest.mark.parametrize("captures_optional", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_every_line_is_legal_and_the_game_is_untouched(engine, seed, captures_optional):
    game = random_game(seed, 6 * seed, captures_optional)
    before = game.moves
    ranked = engine.analyse(game, nodes=5000)
    assert sorted(str(each.move) for each in ranked) == sorted(map(str, game.legal_moves()))
    assert [each.score for each in ranked] == sorted((each.score for each in ranked), reverse=True)
    for result in [engine.search(game, nodes=5000), *ranked]:
        replay = game.copy()
        assert tuple(map(replay.push, result.line)) == (result.move, *result.line[1:])
    assert game.moves == before


@pytest.mark.parametrize("captures_optional", [False, True])
def test_short_wins_and_losses_agree_with_a_naive_search(engine, captures_optional):
    proved = 0
    for seed in range(40):
        game = random_game(seed, 300, captures_optional)
        for _ in range(seed % 4):
            game.undo()
        if expected := forced_end(game, 4):
            proved += 1
            assert engine.search(game, depth=10).score == expected, game
    assert proved >= 10


def test_a_limit_of_nodes_is_kept_and_repeatable(engine):
    first = engine.search(kf.Game(), nodes=30_000)
    engine.search(random_game(1, 9), seconds=0.01)
    assert engine.search(kf.Game(), nodes=30_000) == first
    assert 30_000 <= first.nodes < 30_200


@pytest.mark.parametrize("limit", [{"nodes": 1}, {"seconds": 1e-9}, {"depth": 1}])
@pytest.mark.parametrize("fen", [None, CROWDED, ROUND_TRIP])
def test_the_smallest_limits_still_give_every_move(engine, fen, limit):
    game = kf.Game(fen, captures_optional=True)
    assert engine.search(game, **limit).move in game.legal_moves()
    assert {each.move for each in engine.analyse(game, **limit)} == set(game.legal_moves())


@pytest.mark.parametrize(
    "limit",
    [{"nodes": 0}, {"nodes": 1.5}, {"depth": -1}, {"seconds": 0}, {"seconds": float("nan")}],
)
def test_a_bad_limit_is_named(engine, limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        engine.search(kf.Game(), **limit)


def test_huge_limits_do_not_overflow(engine):
    result = engine.search(kf.Game("B:W18:B14"), nodes=10**30, depth=10**30)
    assert plies_to_end(result.score) == 1


def test_a_finished_game_is_refused(engine):
    game = kf.Game()
    game.resign()
    for ask in (engine.search, engine.analyse, kf.Otis().choose):
        with pytest.raises(ValueError, match="over"):
            ask(game)


def test_a_token_stopped_beforehand_is_not_lost(engine):
    stop = StopToken()
    stop.stop()
    assert stop.stopped
    assert engine.search(kf.Game(), depth=99, stop=stop).nodes < 3000


def test_another_thread_runs_during_a_search_and_can_stop_it(engine):
    stop = StopToken()
    threading.Timer(0.05, stop.stop).start()
    assert engine.search(kf.Game(), depth=99, stop=stop).depth < 99


def test_control_c_ends_a_long_search(engine, request):
    # A shell's background job starts with the signal ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        engine.search(kf.Game(), depth=99)
    assert engine.search(kf.Game(), depth=2).depth == 2


def test_progress_comes_once_for_each_depth(engine):
    seen = []
    final = engine.analyse(kf.Game(), depth=5, on_progress=seen.append)
    assert [ranked[0].depth for ranked in seen] == [1, 2, 3, 4, 5]
    assert seen[-1] == final


def test_only_a_third_occurrence_is_a_draw():
    game, search = kf.Game("B:WK29,K30,K31:BK1"), AlphaBeta(None)
    cycle = ["1-5", "29-25", "5-1", "25-29"]
    for move in cycle:
        game.push(move)
    assert search.best(game, Limits(depth=2), dict.fromkeys(game.legal_moves(), 0)).score < -100
    for move in cycle[:3]:
        game.push(move)
    assert {str(m): s for m, s in search.scores(game, 2).items() if s == 0} == {"25-29": 0}


def test_a_win_is_promised_only_if_the_forty_moves_allow_it(engine):
    fen = "B:WK1:BK14,K15"
    plies = plies_to_end(engine.search(kf.Game(fen), depth=40).score)
    assert plies > 4
    assert plies_to_end(engine.search(with_quiet_plies(fen, 80 - plies), depth=40).score) == plies
    assert engine.search(with_quiet_plies(fen, 81 - plies), depth=40).score == 0


def test_reading_scores():
    assert [plies_to_end(score) for score in (WIN - 3, 4 - WIN, 9000, 0)] == [3, 4, None, None]
    assert [is_decided(score) for score in (-9000, 3000)] == [True, False]
    assert [expected_result(score) for score in (-9000, 0, WIN)] == [0, 0.5, 1]
    assert expected_result(100) == pytest.approx(0.85, abs=0.01)


def test_fewer_lines_take_fewer_nodes_and_still_find_a_late_best_move():
    every, two = (kf.Engine(False, False).analyse(kf.Game(), depth=11, lines=n) for n in (None, 2))
    assert (len(every), len(two)) == (7, 2)
    assert two[0].score >= two[1].score
    assert two[0].nodes < 0.7 * every[0].nodes
    sacrifice = kf.Game("B:W29,17,16,14,13,10,9,6,5,K2:B27,8,4,3,1")
    (best,) = kf.Engine(False, False).analyse(sacrifice, nodes=2_000_000, lines=1)
    assert (str(best.move), best.score > 5000) == ("8-11", True)


def test_in_play_it_keeps_more_pieces_on_than_its_advice_would(engine):
    kept = {"played": 0, "advised": 0}
    for seed in range(40):
        for way in kept:
            game, chance = random_game(seed, 3), random.Random(seed)
            while len(game.moves) < 20 and not game.outcome:
                if way == "played":
                    game.record(engine.play(game, Limits(nodes=500), chance))
                else:
                    game.record(engine.search(game, nodes=500).move)
            kept[way] += len(game.position.pieces())
    assert kept["played"] > 1.05 * kept["advised"]


def test_playing_to_win_leaves_no_mark_on_later_advice(engine):
    game = random_game(1, 2)
    fresh = engine.search(game, depth=9)
    engine.play(game, Limits(seconds=60, depth=12), random.Random(1))
    assert engine.search(game, seconds=60, depth=9) == fresh
