"""Players too simple to change, by which Otis's levels are measured."""

import random
from collections.abc import Callable

from kingfisher.players.player import Player
from kingfisher.rules import Game, Move


class Yardstick(Player):
    """Plays any of its `choices`."""

    def __init__(self, name: str, choices: Callable[[Game], list[Move]]) -> None:
        self.name = name
        self._choices = choices
        self._random = random.Random()

    def begin(self, seed: int) -> None:
        self._random.seed(seed)

    def choose(self, game: Game, **_limits: object) -> Move:
        return self._random.choice(self._choices(game))


def beginner_choices(game: Game) -> list[Move]:
    """The longest jumps; or else crownings; or else moves that leave the moved piece safe."""
    moves, position = game.legal_moves(), game.position
    if longest := max(len(move.captured) for move in moves):
        return [move for move in moves if len(move.captured) == longest]

    def is_safe(move: Move) -> bool:
        return all(move.destination not in jump.captured for jump in position.play(move).jumps())

    return [move for move in moves if move.crowns] or list(filter(is_safe, moves)) or moves
