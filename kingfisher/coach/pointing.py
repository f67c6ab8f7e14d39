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


def pointing_of(told: Iterable[Fact]) -> Pointing:
    """A fact that points somewhere says where by a property, `pointing`."""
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
    return getattr(fact, "pointing", Pointing())
