"""The players of a match, by name."""

import sys
from pathlib import Path

from kingfisher.engine.weights import read_weights
from kingfisher.players.hosted import HostedPlayer
from kingfisher.players.levels import PLACES, STEPS
from kingfisher.players.otis import Otis
from kingfisher.players.player import ForfeitError, Player
from kingfisher.players.timed_engine import TimedEngine
from kingfisher.players.yardsticks import Yardstick, beginner_choices
from kingfisher.rules import Game


def make_player(name: str) -> Player:
    """Raises ValueError unless the player exists and starts."""
    rungs = {f"rung{rung:g}": rung for rung in STEPS}
    if name in ("random", "beginner"):
        return Yardstick(name, Game.legal_moves if name == "random" else beginner_choices)
    if name in PLACES or name in rungs:
        return Otis(rungs.get(name, name))
    if name in ("engine", "alone"):
        return TimedEngine(name, helped=name == "engine")
    if name.startswith("weights:"):
        weights = Path(name.removeprefix("weights:"))
        read_weights(weights)  # to refuse a bad file now, and not in the first game
        return TimedEngine(name, helped=False, weights=weights)
    return hosted_player(name)


def hosted_player(name: str) -> HostedPlayer:
    if name.startswith("version:"):
        player = HostedPlayer(name, name.removeprefix("version:"), "kingfisher.lab.host", "alone")
    elif is_library(name):
        path = str(Path(name).resolve(strict=True))
        player = HostedPlayer(name, sys.executable, "kingfisher.players.checkerboard", path)
    else:
        raise ValueError(f"{name!r} is not a player or an engine library; --help lists them")
    try:
        player.begin(0)
    except ForfeitError as error:
        raise ValueError(f"{name} {error}") from None
    return player


def is_library(name: str) -> bool:
    return name.lower().endswith((".so", ".dll", ".dylib")) and not name.startswith("weights:")
