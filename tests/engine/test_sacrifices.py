"""Wins that the evaluation cannot see coming. The lab's `solve` command tries a whole set."""

from pathlib import Path

import pytest

import kingfisher as kf
from kingfisher.engine import StopToken
from kingfisher.engine.alpha_beta import AlphaBeta, Limits
from kingfisher.engine.scores import WIN, plies_to_end
from kingfisher.lab._composer import Composer
from kingfisher.lab.sacrifices import LEAST_GIVEN, Problem, compose, prove, read_problems, solves

SHUT_IN = Problem("B:W5,6,9,10,13,14,16,17,29,K2:B1,3,4,8,27", 9, "8-11", 1, 3)
PROBLEMS = read_problems(Path(__file__).parent / "sacrifices" / "tuning.tsv")
SHORT = [SHUT_IN, *(problem for problem in PROBLEMS if problem.plies <= 11)]
LONG = [problem for problem in PROBLEMS if problem.plies > 11]


@pytest.fixture(params=[False, True], ids=["alone", "with tables"])
def engine(request):
    return kf.Engine(book=False, endgames=request.param)


def test_every_short_win_is_found(engine):
    assert [problem for problem in SHORT if not solves(engine, problem)] == []


def test_nearly_every_long_win_is_found(engine):
    tried = LONG[::12]
    assert sum(solves(engine, problem) for problem in tried) >= 0.95 * len(tried)


@pytest.mark.parametrize("problem", SHORT[::15], ids=lambda problem: problem.fen)
def test_sharp_and_the_hint_play_the_key(problem):
    game = kf.Game(problem.fen)
    assert str(kf.Otis("sharp", seed=1).choose(game)) == str(kf.hint(game).move) == problem.key


def test_analysis_sees_the_win_from_either_side(engine):
    game = kf.Game(SHUT_IN.fen)
    best = engine.analyse(game, nodes=500_000)[0]
    assert (str(best.move), best.score, len(best.line)) == ("8-11", WIN - 9, 9)
    game.push("8-11")
    assert engine.analyse(game, nodes=500_000)[0].score == 8 - WIN


@pytest.mark.parametrize("runners", ["30,19:BK29", "27,32:BK30", "27,31:BK22", "27,28:BK21"])
def test_pruning_gives_way_in_analysis_left_running(runners):
    # The prover has no part under the house rule, so the main search must see these by itself.
    game = kf.Game(f"B:W17,14,13,10,9,7,6,5,K2,{runners},11,4,3,1", captures_optional=True)
    unpruned = AlphaBeta(None, selective=False).rank(game, Limits(depth=12), endgames=False)[0]
    assert plies_to_end(unpruned.score) in (9, 11)
    stop = StopToken()

    def stop_once_found(ranked):
        if ranked[0].score == unpruned.score:
            stop.stop()

    ranked = kf.Engine().analyse(game, stop=stop, on_progress=stop_once_found, nodes=50_000_000)
    assert ranked[0].score == unpruned.score


def test_the_set_holds_what_the_exhaustive_search_proves():
    composer = Composer(1)
    for problem in [*SHORT[1::10], *LONG[:30:10]]:
        assert prove(kf.Game(problem.fen).position, problem.plies, composer) == problem
        assert prove(kf.Game(problem.fen).position, problem.plies - 2, composer) is None
    assert prove(kf.Game(SHUT_IN.fen).position, 9, composer).key == SHUT_IN.key


def test_a_new_problem_gives_up_several_pieces(engine):
    problem = compose(9, Composer(1))
    assert problem.given >= LEAST_GIVEN
    assert solves(engine, problem)
