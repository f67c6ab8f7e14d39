"""What there is to tell of a game, besides its moves."""

from dataclasses import dataclass

from kingfisher.coach.ballots import Ballot
from kingfisher.rules import Side


@dataclass(frozen=True)
class OpeningGiven:
    ballot: "Ballot"
    chosen: bool  # or else drawn


@dataclass(frozen=True)
class Handicap:
    side: Side  # It starts with fewer men.
    count: int


@dataclass(frozen=True)
class RunningScore:
    """The games that two people have won, by the sides that they have now."""

    black: int
    white: int
    drawn: int
