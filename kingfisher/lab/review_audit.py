"""Tries the review on a master's games: are its charges upheld, and the losers' errors named?"""

import random
import time
from collections import Counter
from functools import partial
from pathlib import Path

from kingfisher.coach.review import Grade, Verdict, grade_of, review
from kingfisher.coach.review_report import turning_point
from kingfisher.coach.standing import Standing, standing_of
from kingfisher.engine import Engine
from kingfisher.engine.scores import expected_result
from kingfisher.pdn import read_pdn
from kingfisher.rules import Game, Side

WINS = {Side.BLACK: "1-0", Side.WHITE: "0-1"}
DRAW = "1/2-1/2"
HASH_MB = 256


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
    tips = standing_of(before) > Standing.LOSING == standing_of(after)
    return grade_of(before - after, tips) in (Grade.MISTAKE, Grade.BLUNDER)


def audit_reviews(file: Path, player: str, games: int, nodes: int) -> None:
    """The games come shuffled, always in the same way, so any number is a fair sample."""
    chosen = [
        (number, record.game, side, record.tags["Result"] != DRAW)
        for number, record in enumerate(read_pdn(file), 1)
        for side in Side
        if record.game
        and player in record.tags.get(side.value.title(), "")
        and record.tags.get("Result") in (WINS[side], DRAW)
    ]
    random.Random(1).shuffle(chosen)
    tally: Counter[str] = Counter()
    for number, game, side, won in chosen[:games]:
        started = time.perf_counter(), time.process_time()
        verdicts = review(game, partial(Engine, book=False))
        wall, cpu = time.perf_counter() - started[0], time.process_time() - started[1]
        charges = [verdict for verdict in verdicts if verdict.side is side and verdict.is_serious]
        turn = turning_point(verdicts)
        facts = {
            "games": True,
            "charged": bool(charges),
            "wrongly charged": not all(_is_upheld(charge, nodes) for charge in charges),
            "won": won,
            "loser's error named": bool(won and turn and turn.side is not side),
            "as a mistake": bool(won and turn and turn.side is not side and turn.is_serious),
        }
        tally.update({fact: int(holds) for fact, holds in facts.items()})
        print(f"Game {number}: {len(verdicts)} plies in {wall:.1f} s, {cpu:.1f} s of CPU. ", end="")
        print("So far:", ", ".join(f"{fact} {count}" for fact, count in tally.items()), flush=True)
