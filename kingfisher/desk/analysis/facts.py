"""What there is to tell of an analysis."""

from dataclasses import dataclass
from enum import Enum, auto

from kingfisher.coach.standing import Balance
from kingfisher.rules import Move, Side


class AnalysisRemark(Enum):
    ANALYSING = auto()
    IDLE = auto()
    STOPPED = auto()


@dataclass(frozen=True)
class Candidate:
    """A line for `side`, and as that side sees it.

    `score` is None once the result is known. Then `plies` is its distance, if that is too.
    """

    side: Side
    line: tuple[Move, ...]
    expected: float
    score: int | None = None
    plies: int | None = None


class Unscored(Candidate):
    """From an added engine that names no score."""


@dataclass(frozen=True)
class Assessment:
    """With no `depth`, it comes from the endgame tables."""

    balance: Balance
    depth: int | None


@dataclass(frozen=True)
class Remembered:
    """What is shown comes from an earlier search. Any present one has `reached` this depth."""

    assessment: "Assessment | OutsideAssessment"
    reached: int | None


@dataclass(frozen=True)
class OutsideAssessment:
    """An added engine's, and so never a proof. It may leave out its score or its depth."""

    engine: str
    balance: Balance | None
    depth: int | None
