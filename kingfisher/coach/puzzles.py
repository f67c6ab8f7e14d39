"""The puzzles of resources/puzzles.pdn, and those made from a player's own mistakes."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib.resources import files

from kingfisher.coach.tasks import Claim, Task, Turn
from kingfisher.i18n import tr
from kingfisher.pdn import Collection, Record
from kingfisher.rules import Game, Move

GRADES = range(1, 6)


class Theme(Enum):
    DOUBLE = "double jump"
    CHOICE = "right jump"
    FORK = "fork"
    SQUEEZE = "squeeze"
    TWO_FOR_ONE = "two for one"
    BIG_SHOT = "big shot"
    IN_AND_OUT = "in and out"
    BLOCK = "block"
    QUIET = "quiet move"
    OWN = "own game"


def theme_text(theme: Theme) -> tuple[str, str]:
    """Its name, and the idea as a hint gives it."""
    return {
        Theme.DOUBLE: (tr("Double jump"), tr("One of your jumps keeps going.")),
        Theme.CHOICE: (tr("The right jump"), tr("See what Otis can do after each jump.")),
        Theme.FORK: (tr("Fork"), tr("Attack two pieces at once.")),
        Theme.SQUEEZE: (tr("Squeeze"), tr("Attack a piece that cannot get away.")),
        Theme.TWO_FOR_ONE: (tr("Two for one"), tr("Give one piece, and take two.")),
        Theme.BIG_SHOT: (tr("Big shot"), tr("Be generous: it all comes back, with more.")),
        Theme.IN_AND_OUT: (tr("In and out"), tr("A new king must wait a move before it jumps.")),
        Theme.BLOCK: (tr("Block"), tr("Leave Otis with no move.")),
        Theme.QUIET: (tr("Quiet move"), tr("Prepare first. The jumps come later.")),
        Theme.OWN: (tr("From your own game"), tr("See what Otis could do after each move.")),
    }[theme]


def grade_text(grade: int) -> str:
    return (tr("Very easy"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard"))[grade - 1]


@dataclass(frozen=True)
class Puzzle:
    """`solution` starts with the solver's move. Its position is a puzzle's identity."""

    number: int
    fen: str
    solution: tuple[Move, ...]
    theme: Theme
    grade: int

    def task(self) -> Task:
        name, idea = theme_text(self.theme)
        game, turns = Game(self.fen), list[Turn]()
        for ply in range(0, len(self.solution), 2):
            played = self.solution[ply : ply + 2]
            choice = len(game.legal_moves()) > 1
            prompt = tr("Good. Find the next move.") if choice else tr("Good. Now take your turn.")
            if game.position.jumps():
                prompt = tr("Good. Now choose your jump.") if choice else tr("Good. Now jump!")
            turns.append(
                Turn(
                    answers=(str(played[0]),),
                    reply="".join(map(str, played[1:])),
                    claim=Claim.WINS,
                    prompt=prompt if ply else "",
                    hint="" if ply else idea,
                )
            )
            for move in played:
                game.push(move)
        praise = tr("Solved! The idea: {theme}.").format(theme=name)
        return Task(self.fen, tr("Your move. Find the one that wins."), praise, tuple(turns))


@dataclass(frozen=True)
class OwnPuzzle:
    """A position in which the player once chose `played`, where any of `answers` was better."""

    fen: str
    played: str
    answers: tuple[str, ...]
    captures_optional: bool = False

    theme = Theme.OWN

    def task(self) -> Task:
        turn = Turn(
            self.answers,
            hint=theme_text(self.theme)[1],
            wrong={self.played: tr("That is the move from your game.")},
        )
        prompt = tr("You had this position in one of your games. Find a better move this time.")
        praise = tr("Yes, that is better than the move you played.")
        return Task(self.fen, prompt, praise, (turn,), captures_optional=self.captures_optional)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Easiest first."""
    text = (files("kingfisher.resources") / "puzzles.pdn").read_text(encoding="utf-8")
    return tuple(map(_puzzle, Collection(text).records))


def _puzzle(record: Record) -> Puzzle:
    if record.game is None:
        raise ValueError(record.error)
    tags, solution = record.tags, tuple(record.game.moves)
    return Puzzle(record.number, tags["FEN"], solution, Theme(tags["Theme"]), int(tags["Grade"]))
