"""Decides whether a position makes a puzzle, and if so its solution, theme and grade."""

from itertools import accumulate

from kingfisher.coach.puzzles import Puzzle
from kingfisher.coach.shots import Shot, shot_allowed, shot_begun
from kingfisher.coach.tasks import Theme
from kingfisher.engine import Engine
from kingfisher.engine.scores import expected_result
from kingfisher.rules import Game, Move, Position, format_fen

# Between these two a move neither clearly wins nor clearly does not, and the position is dropped.
WINS = 0.85
DOES_NOT_WIN = 0.66
_LONGEST = 13  # plies
# The most points of difficulty in each grade but the last.
_GRADE_POINTS = (1, 2, 3, 5)


def make_puzzle(position: Position, engine: Engine, nodes: int) -> Puzzle | None:
    solution = _solve(Game(position), engine, nodes)
    if solution is None:
        return None
    positions = list(accumulate(solution, Position.play, initial=position))
    theme = _theme(positions, solution)
    if theme is not Theme.BLOCK and not _is_forced(position, solution[0]):
        return None
    return Puzzle(0, format_fen(position), solution, theme, _grade(positions, theme))


def _solve(game: Game, engine: Engine, nodes: int) -> tuple[Move, ...] | None:
    """The only winning line, as far as the move that banks the gain or ends the game."""
    solver = game.turn
    if len(game.legal_moves()) < 2:
        return None
    while len(game.moves) < _LONGEST and not game.outcome:
        before, move = game.position, _only_win(game, engine, nodes)
        if move is None:
            return None
        game.push(move)
        if game.outcome:
            return tuple(game.moves) if game.outcome.winner is solver else None
        ahead = Shot(solver, tuple(game.moves)).gain > 0
        if ahead and move.captured and not game.position.jumps() and not shot_allowed(before, move):
            return tuple(game.moves)
        replies = game.legal_moves()
        game.push(engine.search(game, nodes=nodes // 8).move if replies[1:] else replies[0])
    return None


def _is_forced(position: Position, first: Move) -> bool:
    """A puzzle should win pieces against every defence, in a way that a person can work out."""
    after = position.play(first)
    if shot_begun(position, first):
        return True
    return not after.jumps() and all(shot_allowed(after, reply) for reply in after.steps())


def _only_win(game: Game, engine: Engine, nodes: int) -> Move | None:
    moves = game.legal_moves()
    if len(moves) == 1:
        return moves[0]
    best, second, *_ = engine.analyse(game, nodes=nodes)
    alone = expected_result(best.score) >= WINS and expected_result(second.score) <= DOES_NOT_WIN
    return best.move if alone else None


def _theme(positions: list[Position], solution: tuple[Move, ...]) -> Theme:
    first, last, after = solution[0], positions[-1], positions[1]
    shot = Shot(positions[0].turn, solution)
    if last.piece_count(last.turn) and not last.legal_moves():
        return Theme.BLOCK
    if first.captured and not shot.given:
        return Theme.DOUBLE if len(first.captured) > 1 else Theme.CHOICE
    for ply in range(1, len(solution) - 2, 2):
        crowned, onward = solution[ply], solution[ply + 2]
        forced = crowned.captured and onward.captured
        if forced and crowned.crowns and onward.origin == crowned.destination:
            return Theme.IN_AND_OUT
    if first.captured:
        return Theme.CHOICE
    if after.jumps():
        return Theme.TWO_FOR_ONE if (shot.given, shot.taken) == (1, 2) else _big_or_quiet(shot)
    threats = after.with_turn(shot.side).jumps()
    attacked = {jump.captured[0] for jump in threats if jump.origin == first.destination}
    return (Theme.QUIET, Theme.SQUEEZE, Theme.FORK)[min(len(attacked), 2)]


def _big_or_quiet(shot: Shot) -> Theme:
    return Theme.BIG_SHOT if shot.given > 1 or shot.taken > 2 else Theme.QUIET


def _grade(positions: list[Position], theme: Theme) -> int:
    """Harder with more moves to see, more choices to make and more pieces to look at."""
    turns = positions[:-1:2]
    choices = sum(len(position.legal_moves()) > 1 for position in turns)
    pieces = (positions[0].black | positions[0].white).bit_count()
    points = len(turns) + choices - 2 + (pieces > 10) + (pieces > 16)
    points += theme in (Theme.QUIET, Theme.CHOICE)
    return 1 + sum(points > most for most in _GRADE_POINTS)
