"""Finds the themes that self-play seldom reaches, among small positions set up at random."""

import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from kingfisher.coach.tasks import Theme
from kingfisher.engine import Engine
from kingfisher.engine.scores import expected_result
from kingfisher.lab.puzzle_mining import likenesses, write_puzzles
from kingfisher.lab.puzzle_solving import LONGEST, WINS, grade_of, is_level, make_puzzle
from kingfisher.lab.puzzle_themes import is_complete, winning_theme
from kingfisher.learner.puzzles import Puzzle
from kingfisher.rules import Game, Piece, Position, Side
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.piece import crowning_row

_GLANCE_NODES = 600
_TRIAL_NODES = 10_000
# No grade may fill more than this share of a theme.
_GRADE_SHARE = 0.35


class _Recipe(NamedTuple):
    """The solver's and the defender's counts of pieces, and each side's share of kings."""

    counts: tuple[tuple[int, int], ...]
    kings: tuple[float, float]
    squares: tuple[range, range] = (SQUARES, SQUARES)


_RECIPES = {
    # Men that have nearly crossed the board have the fewest moves left.
    Theme.BLOCK: _Recipe(((2, 2), (2, 3), (3, 3), (3, 4)), (0.4, 0.1), (range(1, 21),) * 2),
    Theme.BREAKTHROUGH: _Recipe(
        ((3, 3), (4, 4), (4, 4), (5, 5)), (0, 0), (range(9, 25), range(17, 33))
    ),
    Theme.KING_TRAP: _Recipe(((2, 2), (3, 3), (3, 3), (4, 4)), (0.5, 0.6)),
    Theme.SAVING_DRAW: _Recipe(((1, 2), (2, 3), (2, 3), (3, 4)), (0.5, 0.4)),
}


def compose(
    file: Path, only: str | None, per_theme: int, positions: int, nodes: int, seed: int
) -> None:
    """The file is written at each find, so a run can be cut short."""
    chance, engine = random.Random(seed), Engine(book=False)
    recipes = [theme for theme in _RECIPES if only in (None, theme.value)]
    glancer = Engine(book=False, endgames=False)
    found: list[Puzzle] = []
    counts: Counter[tuple[Theme, int | None]] = Counter()
    seen: set[object] = set()

    def wanted(puzzle: Puzzle | None) -> bool:
        return bool(
            puzzle
            and puzzle.theme in recipes
            and counts[puzzle.theme, None] < per_theme
            and counts[puzzle.theme, puzzle.grade] < per_theme * _GRADE_SHARE
            and seen.isdisjoint(likenesses(puzzle))
        )

    for _ in range(positions):
        themes = [theme for theme in recipes if counts[theme, None] < per_theme]
        if not themes:
            break
        theme = chance.choice(themes)
        position = _set_up(_RECIPES[theme], chance)
        if (
            wanted(_glance(position, glancer, saving=theme is Theme.SAVING_DRAW))
            and wanted(make_puzzle(position, glancer, _TRIAL_NODES))
            and (puzzle := make_puzzle(position, engine, nodes))
            and wanted(puzzle)
        ):
            found.append(puzzle)
            counts.update([(puzzle.theme, None), (puzzle.theme, puzzle.grade)])
            seen.update(likenesses(puzzle))
            write_puzzles(file, found)


def _set_up(recipe: _Recipe, chance: random.Random) -> Position:
    """Black has a choice of steps, and White could have just moved and threatens no jump."""
    while True:
        pieces: dict[int, Piece] = {}
        counts = chance.choice(recipe.counts)
        for side, count, kings, squares in zip(
            (Side.BLACK, Side.WHITE), counts, recipe.kings, recipe.squares, strict=True
        ):
            for square in chance.sample([each for each in squares if each not in pieces], count):
                pieces[square] = Piece(
                    side, chance.random() < kings or square in crowning_row(side)
                )
        position = Position.from_pieces(pieces, Side.BLACK)
        waiting = position.with_turn(Side.WHITE)
        if (
            not position.jumps()
            and not waiting.jumps()
            and position.steps()[1:]
            and waiting.steps()
        ):
            return position


def _glance(position: Position, engine: Engine, *, saving: bool) -> Puzzle | None:
    """The puzzle that a short search's line would make, were each of its moves the only one."""
    game = Game(position)
    found = engine.search(game, nodes=_GLANCE_NODES)
    expected = expected_result(found.score)
    if is_level(expected) if saving else expected >= WINS:
        for plies in range(1, min(len(found.line), LONGEST) + 1, 2):
            if is_complete(position, line := found.line[:plies], saving=saving):
                theme = Theme.SAVING_DRAW if saving else winning_theme(position, line)
                return Puzzle(0, game.fen(), line, theme, grade_of(position, line, theme))
    return None
