"""Grades each move of a game by what it did to the expected result."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from kingfisher.coach.shots import shot_allowed, shot_begun
from kingfisher.coach.standing import change_text
from kingfisher.coach.voice import Voice
from kingfisher.engine import Engine, SearchResult, StopToken
from kingfisher.engine.scores import expected_result
from kingfisher.i18n import tr
from kingfisher.pdn.tree import move_number
from kingfisher.rules import Game, Move, Position, Side

_GLANCE_NODES = 250_000
_SECOND_LOOK_NODES = 500_000
_LINE_PLIES = 6


class Grade(Enum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least share of the point that a move must lose to earn each grade.
_COSTS = {Grade.BLUNDER: 0.28, Grade.MISTAKE: 0.17, Grade.INACCURACY: 0.09}


def grade_of(cost: float) -> Grade:
    return next((grade for grade, least in _COSTS.items() if cost >= least), Grade.GOOD)


def grade_text(grade: Grade) -> str:
    return {
        Grade.GOOD: tr("good"),
        Grade.INACCURACY: tr("inaccuracy"),
        Grade.MISTAKE: tr("mistake"),
        Grade.BLUNDER: tr("blunder"),
    }[grade]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The `ply`th move, from 1, as played from `position`.

    `before` and `after` are the mover's expected share of the point. For a move that is not good,
    `line` starts with `best`, `refutation` follows `move`, and `good_moves` would all do.
    """

    ply: int
    position: Position
    move: Move
    best: Move
    grade: Grade
    text: str
    before: float
    after: float
    line: tuple[Move, ...] = ()
    refutation: tuple[Move, ...] = ()
    good_moves: tuple[Move, ...] = ()

    @property
    def side(self) -> Side:
        return self.position.turn

    @property
    def number(self) -> int:
        return move_number(self.ply, self.side)

    @property
    def is_serious(self) -> bool:
        return self.grade in (Grade.MISTAKE, Grade.BLUNDER)


class _Outlook(NamedTuple):
    """The expected result for the side to move, and the play that earns it."""

    expected: float
    line: tuple[Move, ...] = ()


def review(
    game: Game,
    *,
    voice: Voice | None = None,
    stop: StopToken | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> list[Verdict]:
    """A verdict for each ply, with `move`, `best`, `grade` and `text`. The game is not changed.

    `on_progress` gets the plies done and their total. A review that is stopped is empty.
    """
    reviewer = _Reviewer(voice or Voice(), stop)
    moves, cursor = game.moves, Game(game.positions[0], captures_optional=game.captures_optional)
    for move in moves:
        cursor.record(move)
    verdicts: list[Verdict] = []
    # Backward, so that each move is judged with all that the later searches found.
    outlook = reviewer.final_outlook(cursor)
    for ply in range(len(moves), 0, -1):
        cursor.undo()
        verdict, outlook = reviewer.judge(still_open(cursor), ply, moves[ply - 1], outlook)
        if stop and stop.stopped:
            return []
        verdicts.append(verdict)
        if on_progress:
            on_progress(len(verdicts), len(moves))
    return verdicts[::-1]


def still_open(game: Game) -> Game:
    """The game, or its position afresh if it has run past a draw that nobody claimed."""
    if game.outcome and game.outcome.winner is None:
        return Game(game.position, captures_optional=game.captures_optional)
    return game


class _Reviewer:
    def __init__(self, voice: Voice, stop: StopToken | None) -> None:
        self._voice, self._stop = voice, stop
        self._engine = Engine(book=False)

    def final_outlook(self, game: Game) -> _Outlook:
        if game.outcome:
            return _Outlook(0.0 if game.outcome.winner else 0.5)
        return _outlook(self._engine.search(game, nodes=_SECOND_LOOK_NODES, stop=self._stop))

    def judge(self, game: Game, ply: int, move: Move, reply: _Outlook) -> tuple[Verdict, _Outlook]:
        played = _Outlook(1 - reply.expected, (move, *reply.line[: _LINE_PLIES - 1]))
        rivals = self._rivals(game, move, played.expected)
        best = max([played, *rivals], key=lambda outlook: outlook.expected)
        grade = grade_of(best.expected - played.expected)
        text = self._praise(game, move, best)
        verdict = Verdict(
            ply, game.position, move, best.line[0], grade, text, best.expected, played.expected
        )
        if grade is Grade.GOOD:
            return verdict, best
        text, line, refutation = self._blame(game, played, best)
        good = tuple(
            rival.line[0]
            for rival in rivals
            if grade_of(best.expected - rival.expected) is Grade.GOOD
        )
        return replace(verdict, text=text, line=line, refutation=refutation, good_moves=good), best

    def _rivals(self, game: Game, move: Move, expected: float) -> list[_Outlook]:
        """Other moves worth comparing. A move is blamed only after a second, longer look."""
        if len(game.legal_moves()) == 1:
            return []
        results = [self._engine.search(game, nodes=_GLANCE_NODES, stop=self._stop)]
        if grade_of(expected_result(results[0].score) - expected) is not Grade.GOOD:
            results = self._engine.analyse(game, nodes=_SECOND_LOOK_NODES, stop=self._stop)
        return [_outlook(result) for result in results if result.move != move]

    def _praise(self, game: Game, move: Move, best: _Outlook) -> str:
        if len(game.legal_moves()) == 1:
            return tr("The only legal move.")
        if best.line[0] == move:
            return tr("The best move.")
        return tr("Close to the best move, {best}.").format(best=self._voice.line(best.line[:1]))

    def _blame(
        self, game: Game, played: _Outlook, best: _Outlook
    ) -> tuple[str, tuple[Move, ...], tuple[Move, ...]]:
        """The explanation, the better line and the refutation."""
        voice, position, optional = self._voice, game.position, game.captures_optional
        move, better = played.line[0], best.line[0]
        advice = tr("Better was {move}.").format(move=voice.move_text(better))
        change = change_text(voice, position.turn, best.expected, played.expected)
        allowed = shot_allowed(position, move, optional)
        unavoidable = allowed and shot_allowed(position, better, optional)
        if allowed and (not unavoidable or unavoidable.gain < allowed.gain):
            return f"{allowed.as_allowed(voice)} {advice} {change}", best.line, allowed.line
        missed = shot_begun(position, better, optional)
        won_anyway = missed and shot_begun(position, move, optional)
        if missed and (not won_anyway or won_anyway.gain < missed.gain):
            return f"{missed.as_missed(voice)} {change}", missed.line, played.line[1:]
        if len(played.line) > 1:
            answer = tr("The best answer is {line}.").format(line=voice.line(played.line[1:4]))
            change = f"{change} {answer}"
        return f"{change} {advice}", best.line, played.line[1:]


def _outlook(result: SearchResult) -> _Outlook:
    return _Outlook(expected_result(result.score), tuple(result.line[:_LINE_PLIES]))
