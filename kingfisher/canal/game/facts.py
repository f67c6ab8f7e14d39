"""What there is to tell of a game, besides its moves."""

from msgspec import Struct

from kingfisher.coach.ballots import Ballot
from kingfisher.rules import Side


class OpeningGiven(Struct, frozen=True):
    ballot: "Ballot"
    chosen: bool  # or else drawn


class Handicap(Struct, frozen=True):
    side: Side  # It starts with fewer men.
    count: int


class RunningScore(Struct, frozen=True):
    """The games that two people have won, by the sides that they have now."""

    black: int
    white: int
    drawn: int
