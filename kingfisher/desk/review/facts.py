"""What there is to tell of a review as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from kingfisher.coach.review import Verdict


class ReviewRemark(Enum):
    REVIEWING = auto()
    READY = auto()
    CANCELLED = auto()
    NO_MISTAKES = auto()
    MISTAKES_KEPT = auto()


@dataclass(frozen=True)
class TurningPoint:
    verdicts: Sequence[Verdict]


@dataclass(frozen=True)
class Story:
    """A review's graph and tallies."""

    verdicts: Sequence[Verdict]
