"""Searches on several threads. `make sanitize-threads` runs these under ThreadSanitizer."""

import signal
import threading

import pytest

import kingfisher as kf
from kingfisher.engine import StopToken
from kingfisher.engine.scores import WIN

MIDDLEGAME = "B:W18,21,22,24,26,27,30,32:B1,3,6,9,10,11,12,14"
TABLES_IN_REACH = "B:W18,22,27:B9,10,K30"


def alone(**options):
    return kf.Engine(book=False, endgames=False, **options)


@pytest.mark.parametrize("threads", [2, 5])
@pytest.mark.parametrize("fen", [MIDDLEGAME, TABLES_IN_REACH])
def test_lines_are_legal_and_no_thread_is_left(fen, threads):
    engine, game = kf.Engine(threads=threads, hash_mb=1), kf.Game(fen)
    before = set(threading.enumerate())
    ranked = engine.analyse(game, depth=12)
    assert {result.move for result in ranked} == set(game.legal_moves())
    for result in [engine.search(game, depth=14), *ranked]:
        replay = game.copy()
        assert tuple(map(replay.push, result.line)) == result.line
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("threads", [2, 4])
def test_threads_find_the_same_forced_win(threads):
    found = alone(threads=threads).search(kf.Game("B:W29,17,16,14,13,10,9,6,5,K2:B27,8,4,3,1"))
    assert (str(found.move), found.score) == ("8-11", WIN - 9)


def test_a_limit_of_nodes_is_for_all_the_threads_together():
    assert 400_000 <= alone(threads=4).search(kf.Game(), nodes=400_000).nodes < 410_000


def test_every_thread_stops():
    stop = StopToken()
    threading.Timer(0.05, stop.stop).start()
    assert alone(threads=3).search(kf.Game(), depth=99, stop=stop).depth < 99
    assert alone(threads=3).search(kf.Game(), seconds=0.05).depth < 99


def test_the_engine_can_be_used_after_control_c(request):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    engine = alone(threads=2)
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        engine.search(kf.Game(), depth=99)
    assert engine.search(kf.Game(), depth=8).depth == 8


@pytest.mark.parametrize("hash_mb", [1, 3, 100])
def test_one_thread_repeats_with_a_table_of_any_size(hash_mb):
    engine, game = alone(hash_mb=hash_mb), kf.Game(MIDDLEGAME)
    first = engine.search(game, nodes=100_000)
    engine.search(kf.Game(), nodes=100_000)
    assert engine.search(game, nodes=100_000) == first
    assert alone(hash_mb=hash_mb).search(game, nodes=100_000) == first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hash_mb": 10**9}, "more memory than this computer can spare"),
        ({"hash_mb": 10**30}, "more memory than this computer can spare"),
        ({"endgames_mb": 10**9}, "more memory than this computer can spare"),
        ({"endgames_mb": 0}, "endgames_mb must be a whole number above 0"),
        ({"hash_mb": 0}, "hash_mb must be a whole number above 0"),
        ({"hash_mb": "16"}, "hash_mb must be a whole number above 0"),
        ({"threads": -1}, "threads must be a whole number above 0"),
        ({"threads": 1.5}, "threads must be a whole number above 0"),
        ({"threads": 10_000}, "threads can be at most 256"),
    ],
)
def test_what_cannot_be_had_is_refused_at_once(options, cause):
    with pytest.raises(ValueError, match=cause):
        kf.Engine(**options)
