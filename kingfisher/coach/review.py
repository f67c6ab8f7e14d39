"""Grades each move of a game by what it did to the expected result."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from kingfisher.coach.shots import Shot, shot_allowed, shot_begun
from kingfisher.coach.slips import find_giveaway
from kingfisher.engine import Engine, SearchResult, StopToken
from kingfisher.engine.scores import expected_result
from kingfisher.pdn.tree import move_number
from kingfisher.rules import Game, Move, Position, Side

_GLANCE_NODES = 250_000
_SECOND_LOOK_NODES = 500_000
_LINE_PLIES = 6
_LOPSIDED = 0.25  # from an even share of the point


class Grade(Enum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least share of the point that a move must lose to earn each grade.
_COSTS = {Grade.BLUNDER: 0.28, Grade.MISTAKE: 0.17, Grade.INACCURACY: 0.09}


def grade_of(cost: float) -> Grade:
    return next((grade for grade, least in _COSTS.items() if cost >= least), Grade.GOOD)


@dataclass(frozen=True, slots=True)
class Verdict:
    """The `ply`th move, from 1, as played from `position`.

    `before` and `after` are the mover's expected share of the point. For a move that is not good,
    `line` starts with `best`, `refutation` follows `move`, and `good_moves` would all do.
    A good move has them too if it gives pieces away: it `allowed` a shot that they do not.
    """

    ply: int
    position: Position
    move: Move
    best: Move
    grade: Grade
    before: float
    after: float
    forced: bool
    line: tuple[Move, ...] = ()
    refutation: tuple[Move, ...] = ()
    good_moves: tuple[Move, ...] = ()
    allowed: Shot | None = None
    missed: Shot | None = None

    @property
    def side(self) -> Side:
        return self.position.turn

    @property
    def number(self) -> int:
        return move_number(self.ply, self.side)

    @property
    def is_blamed(self) -> bool:
        return self.grade is not Grade.GOOD

    @property
    def is_giveaway(self) -> bool:
        """It loses pieces for nothing, in a game whose result they do not change."""
        return bool(self.allowed) and not self.is_blamed

    @property
    def is_serious(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)


class _Outlook(NamedTuple):
    """The expected result for the side to move, and the play that earns it."""

    expected: float
    line: tuple[Move, ...] = ()


def review(
    game: Game,
    engine: Engine,
    *,
    stop: StopToken | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> list[Verdict]:
    """A verdict for each ply. The game is not changed.

    `on_progress` gets the plies done and their total. A review that is stopped is empty.
    """
    reviewer = _Reviewer(engine, stop)
    moves, cursor = game.moves, Game(game.positions[0], captures_optional=game.captures_optional)
    for move in moves:
        cursor.record(move)
    verdicts: list[Verdict] = []
    # Backward, so that each move is judged with all that the later searches found.
    outlook = reviewer.final_outlook(cursor)
    for ply in range(len(moves), 0, -1):
        cursor.undo()
        verdict, outlook = reviewer.judge(cursor.reopened(), ply, moves[ply - 1], outlook)
        if stop and stop.stopped:
            return []
        verdicts.append(verdict)
        if on_progress:
            on_progress(len(verdicts), len(moves))
    return verdicts[::-1]


class _Reviewer:
    def __init__(self, engine: Engine, stop: StopToken | None) -> None:
        self._engine, self._stop = engine, stop

    def final_outlook(self, game: Game) -> _Outlook:
        if game.outcome:
            return _Outlook(0.0 if game.outcome.winner else 0.5)
        return _outlook(self._engine.search(game, nodes=_SECOND_LOOK_NODES, stop=self._stop))

    def judge(self, game: Game, ply: int, move: Move, reply: _Outlook) -> tuple[Verdict, _Outlook]:
        played = _Outlook(1 - reply.expected, (move, *reply.line[: _LINE_PLIES - 1]))
        rivals = self._rivals(game, move, played.expected)
        best = max([played, *rivals], key=lambda outlook: outlook.expected)
        grade = grade_of(best.expected - played.expected)
        forced = len(game.legal_moves()) == 1
        verdict = Verdict(
            ply, game.position, move, best.line[0], grade, best.expected, played.expected, forced
        )
        if grade is Grade.GOOD:
            return self._with_giveaway(game, verdict), best
        good = tuple(
            rival.line[0]
            for rival in rivals
            if grade_of(best.expected - rival.expected) is Grade.GOOD
        )
        blamed = replace(verdict, line=best.line, refutation=played.line[1:], good_moves=good)
        return _explained(game, blamed), best

    def _with_giveaway(self, game: Game, verdict: Verdict) -> Verdict:
        """Pieces hardly move the result of a lopsided game, but a beginner must be told of them."""
        if abs(verdict.before - 0.5) < _LOPSIDED:
            return verdict
        if not (giveaway := find_giveaway(game, verdict.move, self._engine, self._stop)):
            return verdict
        shot, safer = giveaway
        return replace(verdict, allowed=shot, refutation=shot.line, good_moves=safer)

    def _rivals(self, game: Game, move: Move, expected: float) -> list[_Outlook]:
        """Other moves worth comparing. A move is blamed only after a second, longer look."""
        if len(game.legal_moves()) == 1:
            return []
        results = [self._engine.search(game, nodes=_GLANCE_NODES, stop=self._stop)]
        if grade_of(expected_result(results[0].score) - expected) is not Grade.GOOD:
            results = self._engine.analyse(game, nodes=_SECOND_LOOK_NODES, stop=self._stop)
        return [_outlook(result) for result in results if result.move != move]


def _explained(game: Game, verdict: Verdict) -> Verdict:
    """With the shot that the move allows or misses, if one tells it from the better move."""
    position, optional = game.position, game.captures_optional
    allowed = shot_allowed(position, verdict.move, optional)
    unavoidable = allowed and shot_allowed(position, verdict.best, optional)
    if allowed and (not unavoidable or unavoidable.gain < allowed.gain):
        return replace(verdict, allowed=allowed, refutation=allowed.line)
    missed = shot_begun(position, verdict.best, optional)
    won_anyway = missed and shot_begun(position, verdict.move, optional)
    if missed and (not won_anyway or won_anyway.gain < missed.gain):
        return replace(verdict, missed=missed, line=missed.line)
    return verdict


def _outlook(result: SearchResult) -> _Outlook:
    return _Outlook(expected_result(result.score), tuple(result.line[:_LINE_PLIES]))
