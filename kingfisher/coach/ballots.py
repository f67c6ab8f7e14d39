"""The three-move openings that a new game may start from."""

import random
from functools import cache
from importlib.resources import files

from kingfisher.rules import Game


@cache
def all_ballots() -> tuple[tuple[str, ...], ...]:
    text = (files("kingfisher.resources") / "ballots.txt").read_text(encoding="utf-8")
    return tuple(tuple(line.split()) for line in text.splitlines())


def random_ballot(chance: random.Random | None = None) -> Game:
    """A game with its first three moves played, and White to move."""
    game = Game()
    for move in (chance or random.Random()).choice(all_ballots()):
        game.push(move)
    return game
