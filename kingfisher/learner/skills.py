"""How well a player does at each skill, by their lessons, their puzzles and their own games."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kingfisher.coach.tasks import Theme
from kingfisher.learner.habits import chances_in
from kingfisher.learner.lessons import Lesson, Skill, all_lessons
from kingfisher.learner.puzzles import all_puzzles
from kingfisher.learner.record import Progress
from kingfisher.learner.stars import MOST_STARS
from kingfisher.pdn import Record, read_pdn
from kingfisher.play.own_games import own_side

TOP_GRADE = 5
RECENT_GAMES = 10
# With fewer than these, even a clean record is not yet a full mark.
_ENOUGH_PUZZLES, _ENOUGH_CHANCES = 8, 5


class Tally(NamedTuple):
    good: int
    of: int

    def share(self, enough: int = 1) -> float:
        return self.good / max(self.of, enough)


class Standing(NamedTuple):
    lessons: Tally
    stars: Tally  # of those lessons
    puzzles: Tally  # solved unaided, of those tried
    chances: Tally  # taken, in the recent games

    @property
    def share(self) -> float:
        """The three kinds of evidence count alike."""
        puzzles, chances = self.puzzles.share(_ENOUGH_PUZZLES), self.chances.share(_ENOUGH_CHANCES)
        return (self.stars.share() + puzzles + chances) / 3

    @property
    def grade(self) -> int:
        """From 0, with nothing to show yet, to the top."""
        return max(round(self.share * TOP_GRADE), int(self.share > 0))


def lessons_of(skill: Skill) -> list[Lesson]:
    return [lesson for lesson in all_lessons() if lesson.skill is skill]


def themes_of(skill: Skill) -> list[Theme]:
    return [lesson.theme for lesson in lessons_of(skill) if lesson.theme]


def own_games(path: Path) -> list[Record]:
    """Those in My Games that were played against the computer. The canal mends a damaged file."""
    try:
        return [record for record in read_pdn(path) if own_side(record.tags)]
    except (OSError, ValueError):
        return []


def standings(progress: Progress, games: Sequence[Record]) -> dict[Skill, Standing]:
    chances = Counter(
        chance
        for record in games[-RECENT_GAMES:]
        if record.game and (side := own_side(record.tags))
        for chance in chances_in(record.game, side)
    )
    found = {}
    for skill in Skill:
        stars = [progress.lesson_stars(lesson.key) for lesson in lessons_of(skill)]
        found[skill] = Standing(
            Tally(sum(map(bool, stars)), len(stars)),
            Tally(sum(stars), MOST_STARS * len(stars)),
            puzzle_tally(progress, themes_of(skill)),
            Tally(chances[skill, True], chances[skill, True] + chances[skill, False]),
        )
    return found


def puzzle_tally(progress: Progress, themes: Sequence[Theme]) -> Tally:
    fens = {puzzle.fen for puzzle in all_puzzles() if puzzle.theme in themes}
    solved = len(fens.intersection(progress.puzzles.solved))
    return Tally(solved, solved + len(fens.intersection(progress.puzzles.due)))
