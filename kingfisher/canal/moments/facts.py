"""Three moments of a game: the best thing that a person did, and the two that cost most."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from kingfisher.coach.pointing import Pointing
from kingfisher.coach.review import Verdict, review
from kingfisher.coach.shots import Shot, shot_allowed, shot_begun
from kingfisher.coach.slips import find_giveaway
from kingfisher.engine import Engine, StopToken
from kingfisher.rules import Game, Move, Position, Side, format_fen
from kingfisher.rules.game import game_after

COSTLY_MOMENTS = 2
# What a piece counts for, as a share of the point, even when the game is as good as decided.
_PIECE = 0.15
_HOPELESS = 0.2


class Kind(Enum):
    TRAP = auto()
    JUMP = auto()
    KING = auto()
    WIN = auto()
    RESCUE = auto()
    STRONG = auto()
    GAVE_AWAY = auto()
    MISSED = auto()
    WEAK = auto()


@dataclass(frozen=True)
class Moment:
    """`answers` are the moves to find when trying again, the best first.

    `shot` is the one that was played, allowed or missed. `pitfalls` has what other moves allow.
    """

    kind: Kind
    verdict: Verdict
    answers: tuple[Move, ...]
    shot: Shot | None = None
    pitfalls: Mapping[Move, Shot] = field(default_factory=dict)

    @property
    def is_costly(self) -> bool:
        return self.kind in (Kind.GAVE_AWAY, Kind.MISSED, Kind.WEAK)

    @property
    def line(self) -> tuple[Move, ...]:
        """What there is to watch, from the position before the move."""
        if self.shot and self.kind is not Kind.GAVE_AWAY:
            return self.shot.line
        reply = self.shot.line if self.shot else self.verdict.refutation[:3]
        return (self.verdict.move, *reply)

    @property
    def pointing(self) -> Pointing:
        if self.kind is Kind.GAVE_AWAY and self.shot:
            return Pointing(dangers=self.shot.line[:1])
        if self.is_costly:
            return Pointing((self.verdict.move.destination,))
        return Pointing(advice=(self.verdict.move,))


class MomentRemark(Enum):
    LOOKING = auto()
    NONE_FOUND = auto()
    PRESS_TRY_AGAIN = auto()
    PLAY_IT_AGAIN = auto()
    FIND_SAFER = auto()
    FIND_THE_SHOT = auto()
    FIND_BETTER = auto()
    SAME_AS_BEFORE = auto()
    NOT_THAT_ONE = auto()
    FOUND_AGAIN = auto()
    FOUND_SAFER = auto()
    FOUND_BETTER = auto()
    GO_BACK = auto()


MomentFact = Moment | MomentRemark


def find_moments(
    game: Game,
    people: Collection[Side],
    make_engine: Callable[[], Engine],
    *,
    given_plies: int = 0,
    stop: StopToken | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> list[Moment]:
    """The best moment, then the costly ones as they came. There may be fewer than three."""
    good, costly, engine = [], [], make_engine()
    for verdict in review(game, make_engine, stop=stop, on_progress=on_progress)[given_plies:]:
        if stop and stop.stopped:
            return []
        if verdict.side not in people:
            continue
        if mishap := _mishap(game_before(game, verdict), verdict, engine, stop):
            costly.append(mishap)
        elif not (verdict.is_blamed or verdict.forced) and (feat := _feat(game, verdict)):
            good.append(feat)
    worst = sorted(costly, key=_cost, reverse=True)[:COSTLY_MOMENTS]
    chosen = sorted(good, key=_merit, reverse=True)[:1]
    chosen += sorted(worst, key=lambda moment: moment.verdict.ply)
    return [_with_pitfalls(moment, game.captures_optional) for moment in chosen]


def game_before(game: Game, verdict: Verdict) -> Game:
    start = format_fen(game.positions[0])
    return game_after(game.moves[: verdict.ply - 1], start, game.captures_optional)


def _mishap(
    before: Game, verdict: Verdict, engine: Engine, stop: StopToken | None
) -> Moment | None:
    if verdict.is_giveaway:
        return Moment(Kind.GAVE_AWAY, verdict, verdict.good_moves, verdict.allowed)
    if verdict.is_blamed and (giveaway := find_giveaway(before, verdict.move, engine, stop)):
        return Moment(Kind.GAVE_AWAY, verdict, giveaway.safer, giveaway.shot)
    answers = tuple(dict.fromkeys((verdict.best, *verdict.good_moves)))
    if verdict.missed:
        return Moment(Kind.MISSED, verdict, answers, verdict.missed)
    return Moment(Kind.WEAK, verdict, answers) if verdict.is_serious else None


def _feat(game: Game, verdict: Verdict) -> Moment | None:
    move, position = verdict.move, verdict.position
    exchange, after = game.moves[verdict.ply - 1 : verdict.ply + 2], position.play(move)
    if trap := _trap_sprung(position, exchange, game.captures_optional):
        return Moment(Kind.TRAP, verdict, (move,), trap)
    in_danger = position.with_turn(after.turn).jumps()
    kinds = (
        (Kind.JUMP, move.captured),
        (Kind.KING, move.crowns),
        (Kind.WIN, not after.legal_moves()),
        (Kind.RESCUE, in_danger and not after.jumps()),
        (Kind.STRONG, not verdict.balloted and move == verdict.best and verdict.after > _HOPELESS),
    )
    kind = next((kind for kind, holds in kinds if holds), None)
    # Whatever the engine thinks, a move that loses pieces is nothing to hold up to a beginner.
    if not kind or shot_allowed(position, move, game.captures_optional):
        return None
    return Moment(kind, verdict, (move,))


def _trap_sprung(position: Position, played: Sequence[Move], optional: bool) -> Shot | None:
    """A piece given and more taken straight back, as it happened, and as it had to."""
    shot = Shot(position.turn, tuple(played))
    if played[2:] and not played[0].captured and shot.given and shot.gain > 0:
        return shot if shot_begun(position, played[0], optional) else None
    return None


def _merit(moment: Moment) -> tuple[float, int]:
    verdict = moment.verdict
    worth = {
        Kind.TRAP: 1 + (moment.shot.taken if moment.shot else 0),
        Kind.JUMP: len(verdict.move.captured) + verdict.move.crowns,
        Kind.KING: 1.5,
        Kind.WIN: 1.5,
        Kind.RESCUE: 0.5,
    }
    return worth.get(moment.kind, 0), verdict.ply


def _cost(moment: Moment) -> float:
    pieces = moment.shot.gain if moment.shot else 0
    return moment.verdict.before - moment.verdict.after + _PIECE * pieces


def _with_pitfalls(moment: Moment, optional: bool) -> Moment:
    position = moment.verdict.position
    others = (move for move in position.legal_moves(optional) if move not in moment.answers)
    shots = {move: shot_allowed(position, move, optional) for move in others}
    return replace(moment, pitfalls={move: shot for move, shot in shots.items() if shot})
