"""Problems in which the winner gives up several pieces: composing them, and trying the engine."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from kingfisher.core.board import board_of
from kingfisher.disk import write_atomically
from kingfisher.engine import Engine
from kingfisher.engine.scores import plies_to_end
from kingfisher.lab._composer import Composer
from kingfisher.rules import Game, Move, Position, Side

LENGTHS = range(7, 20, 2)
LEAST_GIVEN = 3


class Problem(NamedTuple):
    """The side to move wins in `plies` and no fewer, by `key` and by no other move."""

    fen: str
    plies: int
    key: str
    # Along a longest defence: the pieces that the winner gives up, and the loser's steps.
    given: int
    free_moves: int


def prove(position: Position, plies: int, composer: Composer) -> Problem | None:
    """None unless exactly one move wins in `plies`, and none in fewer."""

    def winning_moves(position: Position, plies: int) -> Iterator[Move]:
        for move in position.legal_moves():
            if composer.loses_within(board_of(position.play(move)), plies - 1):
                yield move

    if any(winning_moves(position, plies - 2)):
        return None
    keys = list(winning_moves(position, plies))
    if len(keys) != 1:
        return None
    defences, after = [], position.play(keys[0])
    for left in range(plies - 2, 0, -2):
        defences.append(
            next(
                move
                for move in after.legal_moves()
                if not any(winning_moves(after.play(move), left - 2))
            )
        )
        after = after.play(defences[-1])
        after = after.play(next(winning_moves(after, left)))
    taken = [len(defence.captured) for defence in defences]
    return Problem(Game(position).fen(), plies, str(keys[0]), sum(taken), taken.count(0))


def compose(plies: int, composer: Composer) -> Problem:
    """The engine has no say in which problems are kept."""
    while True:
        position = Position(*composer.draft(plies), Side.BLACK)
        problem = prove(position, plies, composer) if len(position.legal_moves()) > 1 else None
        if problem and problem.given >= LEAST_GIVEN:
            return problem


def read_problems(path: Path) -> list[Problem]:
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]
    return [
        Problem(fen, int(plies), key, int(given), int(free))
        for fen, plies, key, given, free in rows
    ]


def solves(engine: Engine, problem: Problem, nodes: int | None = None) -> bool:
    """It must both play the key and know that it wins."""
    found = engine.search(Game(problem.fen), nodes=nodes)
    return str(found.move) == problem.key and found.score > 0 and bool(plies_to_end(found.score))


def write_problems(file: Path, each: int, seed: str) -> None:
    composer = Composer(random.Random(seed).getrandbits(64))
    lengths = [plies for plies in LENGTHS for _ in range(each)]
    problems = [compose(plies, composer) for plies in tqdm(lengths, unit="problem", disable=None)]
    rows = ["\t".join(map(str, row)) + "\n" for row in (Problem._fields, *problems)]
    write_atomically(file, "".join(rows).encode())


def solve_problems(file: Path, nodes: int | None, alone: bool) -> None:
    engine, problems = Engine(book=False, endgames=not alone), read_problems(file)
    missed = [
        problem
        for problem in tqdm(problems, unit="problem", disable=None)
        if not solves(engine, problem, nodes)
    ]
    for problem in missed:
        print(f"Missed {problem.key}, a win in {problem.plies} plies: {problem.fen}")
    misses = Counter(problem.plies for problem in missed)
    for plies, total in sorted(Counter(problem.plies for problem in problems).items()):
        print(f"{plies:2} plies: {total - misses[plies]} of {total}")
    print(f"In all: {len(problems) - len(missed)} of {len(problems)}")
