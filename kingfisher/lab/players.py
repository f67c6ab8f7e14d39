"""The players of a match, by name."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from kingfisher.engine import RUNGS, Engine, Otis
from kingfisher.engine._searcher import Network
from kingfisher.engine.alpha_beta import Limits
from kingfisher.engine.weights import read_weights
from kingfisher.rules import Game, Move

Chooser = Callable[[Game, float], Move]


class Reply(NamedTuple):
    move: Move
    cpu_seconds: float


class ForfeitError(Exception):
    """The player loses the game for this reason."""


class Player(Protocol):
    def begin(self, seed: int) -> None:
        """Make ready for a new game."""

    def reply(self, game: Game, seconds: float) -> Reply:
        """A move, in about that much processor time if the player keeps time."""


class LocalPlayer:
    def __init__(self, make_chooser: Callable[[int], Chooser]) -> None:
        self._make_chooser = make_chooser

    def begin(self, seed: int) -> None:
        self._choose = self._make_chooser(seed)

    def reply(self, game: Game, seconds: float) -> Reply:
        started = time.thread_time()
        move = self._choose(game, seconds)
        return Reply(move, time.thread_time() - started)


def beginner_choices(game: Game) -> list[Move]:
    """The longest jumps; or else crownings; or else moves that leave the moved piece safe."""
    moves, position = game.legal_moves(), game.position
    if longest := max(len(move.captured) for move in moves):
        return [move for move in moves if len(move.captured) == longest]

    def is_safe(move: Move) -> bool:
        return all(move.destination not in jump.captured for jump in position.play(move).jumps())

    return [move for move in moves if move.crowns] or list(filter(is_safe, moves)) or moves


def _any_of(choices: Callable[[Game], list[Move]]) -> Player:
    def make_chooser(seed: int) -> Chooser:
        chance = random.Random(seed)
        return lambda game, _: chance.choice(choices(game))

    return LocalPlayer(make_chooser)


def _otis(level: str | int) -> Player:
    def make_chooser(seed: int) -> Chooser:
        otis = Otis(level, seed)
        return lambda game, _: otis.choose(game)

    return LocalPlayer(make_chooser)


def _timed(helped: bool, weights: Path | None = None) -> Player:
    network = Network(read_weights(weights)) if weights else None

    def make_chooser(seed: int) -> Chooser:
        engine = Engine(book=helped, endgames=helped)
        if network:
            engine.use_network(network)
        chance = random.Random(seed)
        return lambda game, seconds: engine.play(game, Limits.on_average(seconds), chance)

    return LocalPlayer(make_chooser)


def local_player(name: str) -> Player | None:
    """The player of that name, if it is one that runs in this process."""
    rungs = {f"rung{rung}": rung for rung in RUNGS}
    if name in ("random", "beginner"):
        return _any_of(Game.legal_moves if name == "random" else beginner_choices)
    if name in ("gentle", "steady", "sharp", *rungs):
        return _otis(rungs.get(name, name))
    if name in ("engine", "alone"):
        return _timed(helped=name == "engine")
    if name.startswith("weights:"):
        return _timed(helped=False, weights=Path(name.removeprefix("weights:")))
    return None
