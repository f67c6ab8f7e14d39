"""Where on the board a message points, so that it can say "this one" and name no square."""

from collections.abc import Iterable
from typing import NamedTuple

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact
from kingfisher.rules import Move, MoveError


class Pointing(NamedTuple):
    squares: tuple[int, ...] = ()
    advice: tuple[Move, ...] = ()
    dangers: tuple[Move, ...] = ()
    by_name: bool = False  # The message names squares after all, so the board must too.


def pointing_of(told: "Iterable[Fact | None]") -> Pointing:
    each = [_pointing(fact) for fact in told if fact]
    squares, advice, dangers, by_name = zip(Pointing(), *each, strict=True)
    return Pointing(sum(squares, ()), sum(advice, ()), sum(dangers, ()), any(by_name))


def _pointing(fact: Fact) -> Pointing:
    match fact:
        case facts.Blocked(square) | facts.Hindered(_, int(square)):
            return Pointing((square,))
        case MoveError():
            return Pointing(by_name=True)
    # The rest of a game's facts are on the board already, as rings, dots and the last move's trail.
    return Pointing() if isinstance(fact, facts.GameFact) else _coachs(fact)


def _coachs(fact: Fact) -> Pointing:
    # These would slow the first paint.
    from kingfisher.coach.moments import Kind, Moment
    from kingfisher.coach.review import Verdict
    from kingfisher.coach.shots import Shot
    from kingfisher.coach.tasks import Clue, Script

    match fact:
        case Clue(move, whole=False):
            return Pointing((move.origin,))
        case Script():
            return Pointing(fact.marks)
        case Shot():
            return Pointing(dangers=fact.line[:1])
        case Moment(Kind.GAVE_AWAY, shot=Shot(line=line)):
            return Pointing(dangers=line[:1])
        case Moment(verdict=verdict, is_costly=True):
            return Pointing((verdict.move.destination,))
        case Moment(verdict=verdict):
            return Pointing(advice=(verdict.move,))
        case Verdict(is_blamed=True) | Verdict(is_giveaway=True):
            return Pointing(dangers=(fact.move, *fact.refutation[:1]))
        case Verdict():
            return Pointing(advice=(fact.move,))
    return Pointing()
