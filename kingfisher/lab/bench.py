"""Speed: by processor time, but for the gain from a second thread."""

import random
import re
import time
from statistics import fmean, median
from typing import Any

from tqdm import tqdm

from kingfisher.core._perft import count_leaves
from kingfisher.core.board import board_of
from kingfisher.engine import Engine
from kingfisher.engine._searcher import CODES
from kingfisher.lab.player_names import hosted_player
from kingfisher.players.hosted import HostedPlayer
from kingfisher.players.otis import Otis
from kingfisher.players.player import ForfeitError
from kingfisher.rules import START, Game, Position

PERFT_DEPTH = 11
SIGNATURE_DEPTH = 8
MIDDLEGAMES = 24
# Compiled code does not hear Ctrl+C, so it is given no more plies than this at a time.
PLIES_AT_ONCE = 9
# Engines report their speed in words of their own, but all in thousands of nodes.
PEER_SPEED = re.compile(r"([\d.]+) *kN/s|kN/s:? *([\d.]+)", re.IGNORECASE)


def perft(position: Position, depth: int, captures_optional: bool = False) -> tuple[int, float]:
    """The number of leaves, and the processor time taken to count them."""

    def leaves(position: Position, depth: int, bar: bool = False) -> int:
        if depth <= PLIES_AT_ONCE:
            return count_leaves(board_of(position), captures_optional, depth)
        moves = position.legal_moves(captures_optional)
        shown = tqdm(moves, unit="move", delay=1, leave=False, disable=None) if bar else moves
        return sum(leaves(position.play(move), depth - 1) for move in shown)

    started = time.process_time()
    return leaves(position, depth, bar=True), time.process_time() - started


def middlegames() -> list[Game]:
    """Always the same: from Steady's games, with 14 to 20 pieces, level, and no jump in sight."""
    chance = random.Random(1)
    found: list[Game] = []
    while len(found) < MIDDLEGAMES:
        game, otis = Game(), Otis("steady", chance.getrandbits(32))
        pieces_each = 7 + len(found) % 4
        while not game.outcome and game.position.black.bit_count() >= pieces_each:
            position = game.position
            calm = not position.jumps() and not position.with_turn(game.turn.opponent).jumps()
            if calm and position.black.bit_count() == position.white.bit_count() == pieces_each:
                found.append(Game(position))
                break
            game.record(otis.choose(game) if game.moves[2:] else chance.choice(game.legal_moves()))
    return found


def _peer_speed(peer: HostedPlayer, game: Game, seconds: float) -> float:
    try:
        peer.begin(0)
        peer.reply(game, seconds=seconds)
    except ForfeitError as error:
        raise ValueError(f"the peer {error}") from None
    found = PEER_SPEED.search(peer.status)
    return 1000 * float(found[1] or found[2]) if found else 0


def _two_threads(games: list[Game], depth: int) -> dict[str, float]:
    """What a second thread does to the time and the nodes that a depth takes, in all.

    The depth is the same for every game. Each game's own last depth within a budget would be one
    that the single thread happened to finish cheaply.
    """
    engines = [Engine(book=False, endgames=False, threads=threads) for threads in (1, 2)]
    seconds, nodes, cpu_seconds = [0.0, 0.0], [0, 0], [0.0, 0.0]
    for engine in engines:
        engine.search(games[0], depth=depth)  # The first search waits for its memory.
    for game in tqdm(games, delay=1, leave=False, disable=None):
        for index, engine in enumerate(engines):
            started, cpu_started = time.perf_counter(), time.process_time()
            nodes[index] += engine.search(game, depth=depth).nodes
            seconds[index] += time.perf_counter() - started
            cpu_seconds[index] += time.process_time() - cpu_started
    return {
        "speed_up": round(seconds[0] / seconds[1], 2),
        "node_ratio": round(nodes[1] / nodes[0], 2),
        "cores_used": round(cpu_seconds[1] / seconds[1], 2),
    }


def benchmark(nodes: int, library: str | None = None) -> dict[str, Any]:
    peer = hosted_player(library) if library else None
    engine, games = Engine(book=False, endgames=False), middlegames()
    signature = sum(engine.search(game, depth=SIGNATURE_DEPTH).nodes for game in games)
    leaves, perft_seconds = perft(START, PERFT_DEPTH)
    results, times, peer_speeds = [], [], []
    for game in tqdm(games, unit="position", delay=1, leave=False, disable=None):
        started = time.process_time()
        results.append(engine.search(game, nodes=nodes))
        times.append(time.process_time() - started)
        if peer:
            peer_speeds.append(_peer_speed(peer, game, times[-1]))
    depth = median(result.depth for result in results)
    report: dict[str, Any] = {
        "leaves_a_second": round(leaves / perft_seconds),
        "nodes_a_second": round(sum(result.nodes for result in results) / max(sum(times), 1e-6)),
        "code": CODES[-1],
        "positions": len(games),
        "median_depth": depth,
        "least_depth": min(result.depth for result in results),
        "seconds_a_search": round(fmean(times), 4),
        "signature": signature,
        "two_threads": _two_threads(games, max(int(depth), 1)),
    }
    if peer:
        counted = [speed for speed in peer_speeds if speed]
        speed = round(fmean(counted)) if counted else None
        report["peer"] = {"name": peer.name, "nodes_a_second": speed}
    return report
