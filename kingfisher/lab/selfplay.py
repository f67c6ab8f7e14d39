"""Writes the positions of self-play games, a file at a time. Run it again to resume."""

import random
from functools import partial
from pathlib import Path

from tqdm import tqdm

from kingfisher.disk import write_atomically
from kingfisher.endgames import open_reader
from kingfisher.engine._searcher import Searcher
from kingfisher.engine.weights import SHIPPED, load_network
from kingfisher.lab._selfplay import play_games
from kingfisher.lab.parallel import spread

GAMES_IN_A_FILE = 1000
# Small enough to stay in the processor's cache, and ample for a few thousand nodes.
HASH_KB = 128


def write_games(weights: Path | None, nodes: int, batch: tuple[Path, str, int]) -> None:
    path, seed, games = batch
    searcher = Searcher(load_network(weights) if weights else None, True, HASH_KB)
    searcher.set_tables([open_reader()])
    write_atomically(path, play_games(searcher, games, nodes, random.Random(seed).getrandbits(64)))


def run_selfplay(
    folder: Path,
    games: int,
    nodes: int,
    weights: Path | None,
    simple: bool,
    seed: str,
    jobs: int | None,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = range(0, games, GAMES_IN_A_FILE)
    missing = [
        (path, f"{seed} {first}", min(GAMES_IN_A_FILE, games - first))
        for first in files
        if not (path := folder / f"{seed}-{first:08}.samples").exists()
    ]
    write = partial(write_games, None if simple else weights or SHIPPED, nodes)
    with spread(write, missing, jobs) as written:
        done = len(files) - len(missing)
        for _ in tqdm(written, initial=done, total=len(files), unit="file", disable=None):
            pass
