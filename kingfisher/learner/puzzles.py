"""The puzzles of resources/puzzles.pdn, and those made from a player's own mistakes."""

import random
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files

from kingfisher.coach.tasks import Claim, Solved, Task, TaskRemark, Theme, Turn
from kingfisher.pdn import Collection, Record
from kingfisher.rules import Game, Move

GRADES = range(1, 6)
THEMES = tuple(theme for theme in Theme if theme is not Theme.OWN)
_HARDEST_DAILY = 3
# A theme with fewer puzzles than this would repeat itself too soon.
_FEWEST_DAILY = 12


@dataclass(frozen=True)
class Puzzle:
    """`solution` starts with the solver's move. Its position is a puzzle's identity."""

    number: int
    fen: str
    solution: tuple[Move, ...]
    theme: Theme
    grade: int

    def task(self) -> Task:
        game, turns = Game(self.fen), list[Turn]()
        saving = self.theme is Theme.SAVING_DRAW
        for ply in range(0, len(self.solution), 2):
            played = self.solution[ply : ply + 2]
            choice = len(game.legal_moves()) > 1
            prompt = TaskRemark.FIND_THE_NEXT if choice else TaskRemark.MAKE_THE_MOVE
            if game.position.jumps():
                prompt = TaskRemark.CHOOSE_THE_JUMP if choice else TaskRemark.MAKE_THE_JUMP
            turns.append(
                Turn(
                    answers=(str(played[0]),),
                    reply="".join(map(str, played[1:])),
                    claim=Claim.SAVES if saving else Claim.WINS,
                    prompt=prompt if ply else None,
                    hint=None if ply else self.theme,
                    otherwise=TaskRemark.DRAW_SLIPS if saving else None,
                )
            )
            for move in played:
                game.push(move)
        goal = TaskRemark.FIND_THE_DRAW if saving else TaskRemark.FIND_THE_WIN
        return Task(self.fen, goal, Solved(self.theme), tuple(turns))


@dataclass(frozen=True)
class OwnPuzzle:
    """A position in which the player once chose `played`, where any of `answers` was better."""

    fen: str
    played: str
    answers: tuple[str, ...]
    captures_optional: bool

    theme = Theme.OWN

    def task(self) -> Task:
        turn = Turn(self.answers, hint=self.theme, wrong={self.played: TaskRemark.AS_IN_YOUR_GAME})
        prompt, praise = TaskRemark.FIND_BETTER, TaskRemark.BETTER_THAN_YOUR_GAME
        return Task(self.fen, prompt, praise, (turn,), captures_optional=self.captures_optional)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Easiest first."""
    text = (files("kingfisher.resources") / "puzzles.pdn").read_text(encoding="utf-8")
    return tuple(map(_puzzle, Collection(text).records))


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone. The themes take turns."""
    easy = [puzzle for puzzle in all_puzzles() if puzzle.grade <= _HARDEST_DAILY]
    pools = [[puzzle for puzzle in easy if puzzle.theme is theme] for theme in Theme]
    pools = [pool for pool in pools if len(pool) >= _FEWEST_DAILY]
    rounds, turn = divmod(day.toordinal(), len(pools))
    random.Random(turn).shuffle(pool := pools[turn])
    return pool[rounds % len(pool)]


def _puzzle(record: Record) -> Puzzle:
    if record.game is None:
        raise ValueError(record.error)
    tags, solution = record.tags, tuple(record.game.moves)
    return Puzzle(record.number, tags["FEN"], solution, Theme(tags["Theme"]), int(tags["Grade"]))
