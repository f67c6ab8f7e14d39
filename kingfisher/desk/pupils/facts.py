"""What there is to say of one player in a line."""

from pathlib import Path
from typing import NamedTuple

from kingfisher.learner.lessons import Skill
from kingfisher.learner.record import Progress
from kingfisher.learner.skills import Standing, own_games, standings
from kingfisher.play.own_games import own_side
from kingfisher.rules import Side

_WINNERS = {"1-0": Side.BLACK, "0-1": Side.WHITE}


class Pupil(NamedTuple):
    name: str
    progress: Progress
    my_games: Path


class Report(NamedTuple):
    name: str
    games: int
    won: int
    level: str  # Otis's in their latest game, as its tag has it
    skills: dict[Skill, Standing]


def report_on(pupil: Pupil) -> Report:
    games = own_games(pupil.my_games)
    won = sum(own_side(game.tags) is _WINNERS.get(game.tags.get("Result", "")) for game in games)
    level = next((game.tags["Level"] for game in reversed(games) if "Level" in game.tags), "")
    return Report(pupil.name, len(games), won, level, standings(pupil.progress, games))
