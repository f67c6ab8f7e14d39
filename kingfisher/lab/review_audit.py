"""Tries the review on a master's games: are its charges upheld, and the losers' errors named?"""

import random
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from statistics import median

from kingfisher.coach.ballots import balloted_plies
from kingfisher.coach.review import Grade, Verdict, grade_between, review
from kingfisher.coach.review_report import turning_point
from kingfisher.engine import Engine
from kingfisher.engine.scores import expected_result
from kingfisher.pdn import read_pdn
from kingfisher.rules import Game, Side

WINS = {Side.BLACK: "1-0", Side.WHITE: "0-1"}
DRAW = "1/2-1/2"
HASH_MB = 256
TIMED_PLIES = range(56, 65)


def _is_upheld(verdict: Verdict, nodes: int) -> bool:
    """Is it still a mistake when the move and its best rival each get that many nodes?"""
    engine, game = Engine(book=False, hash_mb=HASH_MB), Game(verdict.position)
    before = expected_result(engine.search_others(game, verdict.move, nodes=nodes).score)
    game.record(verdict.move)
    after = 1 - expected_result(engine.search(game, nodes=nodes).score)
    print(
        f"  {verdict.number}. {verdict.move}: {verdict.before:.2f} to {verdict.after:.2f}", end=""
    )
    print(f" by the review, and {before:.2f} to {after:.2f} by the long search")
    return grade_between(before, after, before - after) in (Grade.MISTAKE, Grade.BLUNDER)


def _contradicts_itself(verdicts: Sequence[Verdict]) -> bool:
    """Does it blame the move that it advises, or the answer that it calls the best?"""
    return any(
        verdict.is_blamed
        and (
            verdict.move in verdict.good_moves
            or verdict.line[:1] != (verdict.best,)
            or bool(reply and verdict.refutation[:1] != (reply.best,))
            or bool(reply and reply.is_blamed and verdict.refutation[:1] == (reply.move,))
        )
        for verdict, reply in zip_longest(verdicts, verdicts[1:])
    )


def _games_of(file: Path, player: str) -> list[tuple[int, Game, Side, bool]]:
    """Those not lost, shuffled always in the same way, so that the first few are a fair sample."""
    chosen = [
        (number, record.game, side, record.tags["Result"] != DRAW)
        for number, record in enumerate(read_pdn(file), 1)
        for side in Side
        if record.game
        and player in record.tags.get(side.value.title(), "")
        and record.tags.get("Result") in (WINS[side], DRAW)
    ]
    random.Random(1).shuffle(chosen)
    return chosen


def audit_reviews(file: Path, player: str, games: int, nodes: int) -> None:
    tally: Counter[str] = Counter()
    for number, game, side, won in _games_of(file, player)[:games]:
        verdicts = review(game, partial(Engine, book=False))
        charges = [verdict for verdict in verdicts if verdict.side is side and verdict.is_serious]
        turn = turning_point(verdicts)
        facts = {
            "games": True,
            "charged": bool(charges),
            "wrongly charged": not all(_is_upheld(charge, nodes) for charge in charges),
            "won": won,
            "loser's error named": bool(won and turn and turn.side is not side),
            "as a mistake": bool(won and turn and turn.side is not side and turn.is_serious),
            "self-contradicting": _contradicts_itself(verdicts),
            "ballot blamed": any(each.is_blamed for each in verdicts[: balloted_plies(game)]),
        }
        tally.update({fact: int(holds) for fact, holds in facts.items()})
        so_far = ", ".join(f"{fact} {count}" for fact, count in tally.items())
        print(f"Game {number}. So far: {so_far}", flush=True)


def time_reviews(file: Path, player: str, games: int) -> None:
    """Games of about 60 plies. The first is reviewed again, and must get the same review."""
    chosen = [each[:2] for each in _games_of(file, player) if len(each[1].moves) in TIMED_PLIES]
    if not chosen:
        raise ValueError(f"{file} has no game of about 60 plies that {player} drew or won")
    reviews, times = [], []
    for number, game in chosen[:games]:
        started, cpu_started = time.perf_counter(), time.process_time()
        reviews.append(review(game, partial(Engine, book=False)))
        times.append(time.perf_counter() - started)
        cpu = time.process_time() - cpu_started
        print(f"Game {number}: {len(game.moves)} plies in {times[-1]:.1f} s, {cpu:.1f} s of CPU")
    print(f"Median {median(times):.1f} s, longest {max(times):.1f} s")
    if review(chosen[0][1], partial(Engine, book=False)) != reviews[0]:
        raise ValueError(f"game {chosen[0][0]} got another review the second time")
