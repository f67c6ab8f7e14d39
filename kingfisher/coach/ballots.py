"""The American Checker Federation's three-move openings, and its eleven-man ballots."""

import random
from collections.abc import Sequence
from enum import Enum
from functools import cache
from importlib.resources import files
from itertools import product

from msgspec import Struct

from kingfisher.rules import START, Game, Move, MoveError, Position
from kingfisher.rules.game import game_after
from kingfisher.rules.geometry import bits

_PLIES = 3
_ELEVEN_MAN_PLIES = 2
_REMOVABLE = range(5, 13)  # Black's two front rows. White's squares mirror these.
# Black's seven first moves, each with the man who steps up instead if its own has been removed.
_FIRST_MOVES = {
    (9, 13): 6,
    (9, 14): 5,
    (10, 14): 7,
    (10, 15): 6,
    (11, 15): 8,
    (11, 16): 7,
    (12, 16): 8,
}
# The squares removed and the two moves, where a shot wins a man or a search of 30 million nodes
# puts one side a whole man behind.
_BARRED = {
    ((5, 26), "12-16 23-19"),
    ((5, 27), "11-16 23-19"),
    ((5, 27), "12-16 23-19"),
    ((5, 27), "9-14 23-18"),
    ((5, 28), "11-15 21-17"),
    ((6, 27), "9-14 23-18"),
    ((7, 21), "12-16 24-20"),
    ((7, 28), "11-15 21-17"),
    ((8, 24), "11-15 28-24"),
    ((8, 27), "9-14 23-18"),
    ((8, 28), "11-15 21-17"),
    ((9, 27), "11-16 23-19"),
    ((9, 27), "12-16 23-19"),
    ((11, 26), "9-13 21-17"),
    ((11, 27), "9-14 23-18"),
    ((12, 24), "11-15 28-24"),
    ((12, 26), "11-15 21-17"),
    ((12, 26), "9-13 21-17"),
    ((12, 27), "9-14 23-18"),
    ((12, 28), "11-15 21-17"),
}


class Deck(Enum):
    STANDARD = "standard"
    ELEVEN_MAN = "eleven-man"


class Ballot(Struct, frozen=True):
    """An opening in the federation's own order of moves, and under its own number."""

    moves: tuple[Move, ...]
    deck: Deck
    number: int = 0  # An eleven-man ballot has none.
    removed: tuple[int, ...] = ()  # Black's square, then White's

    @property
    def start(self) -> Position:
        return _start_without(self.removed)

    @property
    def name(self) -> str:
        """Its own, or else its family's, in English. An eleven-man ballot has none."""
        from kingfisher.pdn.openings import opening_name  # It would slow the first paint.

        return opening_name(self.game().positions) or ""

    def game(self) -> Game:
        game = Game(self.start)
        for move in self.moves:
            game.record(move)
        return game


def all_ballots() -> list[Ballot]:
    """The tournament deck: every three-move opening that is not barred."""
    return list(_ballots().values())


def eleven_man_ballots() -> list[Ballot]:
    pairs = product(_REMOVABLE, sorted(33 - square for square in _REMOVABLE))
    return [ballot for removed in pairs for ballot in _playable_without(removed)]


def random_ballot(chance: random.Random | None = None, deck: Deck = Deck.STANDARD) -> Ballot:
    chance = chance or random.Random()
    if deck is Deck.ELEVEN_MAN:
        removed = chance.choice(_REMOVABLE), 33 - chance.choice(_REMOVABLE)
        return chance.choice(_playable_without(removed))
    return chance.choice(all_ballots())


def ballot_in(game: Game) -> Ballot | None:
    """The opening of either kind that a game began with, even if it has since been barred."""
    if (start := game.positions[0]) == START:
        return ballot_of(game.moves)
    removed = tuple(sorted(START.pieces().keys() - start.pieces().keys()))
    if len(removed) != 2 or not (removed[0] in _REMOVABLE and 33 - removed[1] in _REMOVABLE):
        return None
    begun = start, tuple(game.moves[:_ELEVEN_MAN_PLIES])
    return next((b for b in _ballots_without(removed) if (b.start, b.moves) == begun), None)


def ballot_of(moves: Sequence[Move]) -> Ballot | None:
    """The opening that a game's first three moves reach from the usual start, in any order."""
    try:
        return _ballots().get(game_after(moves[:_PLIES]).position)
    except MoveError:
        return None


def balloted_plies(game: Game) -> int:
    """How many of the game's first moves could have been drawn by ballot."""
    if game.captures_optional:
        return 0
    if ballot := ballot_in(game):
        return len(ballot.moves)
    if game.positions[0] != START:
        return 0
    start = tuple(game.moves[: _PLIES - 1])
    while not any(ballot.moves[: len(start)] == start for ballot in _ballots().values()):
        start = start[:-1]
    return len(start)


def _start_without(removed: Sequence[int]) -> Position:
    return START._replace(black=START.black & ~bits(removed), white=START.white & ~bits(removed))


def _playable_without(removed: tuple[int, ...]) -> list[Ballot]:
    ballots = _ballots_without(removed)
    return [each for each in ballots if (removed, " ".join(map(str, each.moves))) not in _BARRED]


@cache
def _ballots_without(removed: tuple[int, ...]) -> list[Ballot]:
    """A first move for each side, unless that loses a man at once."""
    start = _start_without(removed)
    paths = [
        (behind, origin) if origin == gone else (origin, to)
        for gone in (removed[0], 33 - removed[1])
        for (origin, to), behind in _FIRST_MOVES.items()
    ]
    firsts = {Move(path) for path in paths[: len(_FIRST_MOVES)]}
    replies = {Move((33 - origin, 33 - to)) for origin, to in paths[len(_FIRST_MOVES) :]}
    return [
        Ballot((first, reply), Deck.ELEVEN_MAN, removed=removed)
        for first in sorted(firsts, key=lambda move: move.path)
        for reply in sorted(replies, key=lambda move: move.path)
        if not _gain_by_jumps(start.play(first).play(reply))
    ]


def _gain_by_jumps(position: Position) -> int:
    gains = (len(jump.captured) - _gain_by_jumps(position.play(jump)) for jump in position.jumps())
    return max(gains, default=0)


@cache
def _ballots() -> dict[Position, Ballot]:
    ballots = {}
    for line in (files("kingfisher.resources") / "ballots.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            moves, deck, number, *_ = line.split("\t")
            game = game_after(moves.split())
            ballots[game.position] = Ballot(tuple(game.moves), Deck(deck), int(number))
    return ballots
