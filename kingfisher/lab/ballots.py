"""Makes resources/ballots.txt: every position after three moves that neither side has lost."""

import argparse

from tqdm import tqdm

from kingfisher.engine import Engine
from kingfisher.engine.scores import expected_result
from kingfisher.lab.files import write_whole
from kingfisher.rules import Game, Position

PLIES = 3


def three_move_games() -> list[Game]:
    """One game for each position, however many orders of moves lead to it."""
    games = [Game()]
    for _ in range(PLIES):
        reached: dict[Position, Game] = {}
        for game in games:
            for move in sorted(game.legal_moves(), key=lambda move: move.path):
                longer = game.copy()
                longer.push(move)
                reached.setdefault(longer.position, longer)
        games = list(reached.values())
    return games


def lopsidedness(game: Game, engine: Engine, nodes: int) -> float:
    """The stronger side's expected share of the point."""
    expected = expected_result(engine.search(game, nodes=nodes).score)
    return max(expected, 1 - expected)


def run_ballots(args: argparse.Namespace) -> None:
    engine, kept = Engine(book=False), []
    for game in tqdm(three_move_games(), unit="opening", disable=None):
        moves, share = " ".join(map(str, game.moves)), lopsidedness(game, engine, args.nodes)
        tqdm.write(f"{moves}\t{share:.3f}")
        if share <= args.most:
            kept.append(moves + "\n")
    write_whole(args.file, "".join(kept).encode())
