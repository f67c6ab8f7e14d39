"""Measures the foot of Otis's ladder, and how well Match Me keeps up with a child on it."""

import random
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from kingfisher.lab.parallel import spread
from kingfisher.players.levels import FIRST_MATCHED, STEPS, matched_after
from kingfisher.players.otis import Otis
from kingfisher.rules import Game, Move, Side

TOP = 5
# How often each scripted child checks whether a move would leave Otis a jump.
CHILDREN = {"never checks": 0.0, "checks half the time": 0.5, "always checks": 1.0}
SETTLING_GAMES, EVENING_GAMES = 5, 20

Chooser = Callable[[Game], Move]


def child(care: float, seed: str) -> Chooser:
    chance = random.Random(seed)

    def choose(game: Game) -> Move:
        moves = game.legal_moves()
        if chance.random() < care:
            moves = [move for move in moves if not game.position.play(move).jumps()] or moves
        return chance.choice(moves)

    return choose


def otis(level: float, seed: str) -> Chooser:
    return Otis(level, random.Random(f"Otis {level} {seed}").getrandbits(32)).choose


def result(first: Chooser, second: Chooser, side: Side) -> int:
    """1 if the first, who plays `side`, wins; -1 if the second does; and 0 for a draw."""
    game = Game()
    while not (outcome := game.outcome):
        game.record((first if game.turn is side else second)(game))
    return (1 if outcome.winner is side else -1) if outcome.winner else 0


def share(first: Chooser, second: Chooser, games: int) -> float:
    """The first's share of the points, with the sides swapped each game."""
    sides = list(Side)
    return 0.5 + sum(result(first, second, sides[n % 2]) for n in range(games)) / (2 * games)


def step_share(levels: tuple[float, float], games: int) -> float:
    lower, upper = levels
    return share(otis(upper, "step"), otis(lower, "step"), games)


def followed(care: float, run: int) -> list[tuple[float, int]]:
    """The level and the result of each of a newcomer's first games with Match Me."""
    player, level, games = child(care, f"child {run}"), FIRST_MATCHED, []
    for number in range(EVENING_GAMES):
        ending = result(player, otis(level, f"{run} {number}"), Side.BLACK)
        games.append((level, ending))
        level = matched_after(level, won=ending > 0)
    return games


def measure_ladder(games: int, runs: int, jobs: int | None) -> None:
    given = share(child(0, "random"), otis(0, "bottom"), games)
    print(f"A random mover's share of the points against level 0: {given:.1%}", flush=True)
    for name, care in CHILDREN.items():
        with spread(partial(followed, care), range(runs), jobs) as each:
            later = [run[SETTLING_GAMES:] for run in each]
        levels, endings = zip(*(game for run in later for game in run), strict=True)
        print(
            f"A child who {name} wins {endings.count(1) / len(endings):.1%} from the sixth game "
            f"on, at a mean level of {sum(levels) / len(levels):.2f}",
            flush=True,
        )
    steps = list(pairwise(level for level in STEPS if level <= TOP))
    with spread(partial(step_share, games=games), steps, jobs) as shares:
        for (lower, upper), taken in zip(steps, shares, strict=True):
            print(f"Level {upper:g} against {lower:g}: {taken:.1%}", flush=True)
