"""Writes the positions of self-play games, a file at a time. Run it again to resume."""

import argparse
import random
from functools import partial
from pathlib import Path

from tqdm import tqdm

from kingfisher.disk import write_atomically
from kingfisher.engine._searcher import Searcher
from kingfisher.engine.endgames import open_reader
from kingfisher.engine.weights import SHIPPED, load_network
from kingfisher.lab._selfplay import play_games
from kingfisher.lab.workers import spread

GAMES_IN_A_FILE = 1000
# Small enough to stay in the processor's cache, and ample for a few thousand nodes.
TABLE_BITS = 12


def write_games(args: argparse.Namespace, first_game: int) -> None:
    network = None if args.simple else load_network(args.weights or SHIPPED)
    searcher = Searcher(network, True, TABLE_BITS)
    searcher.set_tables(open_reader())
    seed = random.Random(f"{args.seed} {first_game}").getrandbits(64)
    games = min(GAMES_IN_A_FILE, args.games - first_game)
    write_atomically(_path(args, first_game), play_games(searcher, games, args.nodes, seed))


def _path(args: argparse.Namespace, first_game: int) -> Path:
    return Path(args.folder, f"{args.seed}-{first_game:08}.samples")


def run_selfplay(args: argparse.Namespace) -> None:
    args.folder.mkdir(parents=True, exist_ok=True)
    files = range(0, args.games, GAMES_IN_A_FILE)
    missing = [first for first in files if not _path(args, first).exists()]
    with spread(partial(write_games, args), missing, args.jobs) as written:
        done = len(files) - len(missing)
        for _ in tqdm(written, initial=done, total=len(files), unit="file", disable=None):
            pass
