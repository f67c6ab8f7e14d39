"""The American Checker Federation's three-move openings."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib.resources import files

from kingfisher.rules import START, Game, Move, MoveError, Position
from kingfisher.rules.game import game_after

_PLIES = 3


class Deck(Enum):
    STANDARD = "standard"
    MAIL_PLAY = "mailplay"


@dataclass(frozen=True, slots=True)
class Ballot:
    """An opening in the federation's own order of moves, and under its own number."""

    moves: tuple[Move, ...]
    deck: Deck
    number: int


def all_ballots() -> list[Ballot]:
    """Every opening that is not barred."""
    return list(_ballots().values())


def random_ballot(chance: random.Random | None = None) -> Ballot:
    """One of the standard deck, which is the one drawn from for play over the board."""
    standard = [ballot for ballot in all_ballots() if ballot.deck is Deck.STANDARD]
    return (chance or random.Random()).choice(standard)


def ballot_of(moves: Sequence[Move]) -> Ballot | None:
    """The opening that a game's first three moves reach from the usual start, in any order."""
    try:
        return _ballots().get(game_after(moves[:_PLIES]).position)
    except MoveError:
        return None


def balloted_plies(game: Game) -> int:
    """How many of the game's first moves could have been drawn by ballot."""
    if game.captures_optional or game.positions[0] != START:
        return 0
    if ballot_of(game.moves):
        return _PLIES
    start = tuple(game.moves[: _PLIES - 1])
    while not any(ballot.moves[: len(start)] == start for ballot in _ballots().values()):
        start = start[:-1]
    return len(start)


@cache
def _ballots() -> dict[Position, Ballot]:
    ballots = {}
    for line in (files("kingfisher.resources") / "ballots.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            moves, deck, number = line.split("\t")
            game = game_after(moves.split())
            ballots[game.position] = Ballot(tuple(game.moves), Deck(deck), int(number))
    return ballots
