"""What there is to tell of a game under study, and of a position being set up."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from kingfisher.coach.review import Verdict
from kingfisher.pdn import GameTree, Node
from kingfisher.rules import Move, Side


class StudyRemark(Enum):
    NEW_VARIATION = auto()
    LINE_ADDED = auto()
    NOW_MAIN_LINE = auto()
    MOVED_UP = auto()
    NO_MOVE_TO_MARK = auto()
    ANALYSING = auto()
    ANALYSIS_STOPPED = auto()
    REVIEWING = auto()
    REVIEW_READY = auto()
    REVIEW_CANCELLED = auto()
    NO_MISTAKES = auto()
    MISTAKES_KEPT = auto()
    SETTING_UP = auto()
    FINISH_SETTING_UP = auto()
    UNDONE = auto()


class Flaw(Enum):
    NO_PIECES = auto()
    NO_MOVE = auto()
    TOO_MANY = auto()
    MAN_ON_LAST_ROW = auto()


@dataclass(frozen=True)
class Impossible:
    side: Side
    flaw: Flaw


@dataclass(frozen=True)
class Quoted:
    """Text from a file, or about one."""

    text: str


@dataclass(frozen=True)
class Ended:
    result: str  # as in the tag


@dataclass(frozen=True)
class OpeningReached:
    name: str


@dataclass(frozen=True)
class Reached:
    """`in_full` adds all that the move list, the comment and the review show of the move."""

    node: Node
    in_full: bool = False
    verdict: Verdict | None = None


class EditKind(Enum):
    ADD = auto()
    REMOVE = auto()
    PROMOTE = auto()
    COMMENT = auto()
    MARK = auto()
    TAGS = auto()


@dataclass(frozen=True)
class GameNumber:
    number: int
    total: int


class ListChange(Enum):
    ADD = auto()
    DELETE = auto()
    MOVE = auto()


@dataclass(frozen=True)
class Rearranged:
    """`count` games were added, deleted or moved. The first of them is, or was, game `number`."""

    kind: ListChange
    count: int
    number: int
    undone: bool = False


@dataclass(frozen=True)
class Edited:
    kind: EditKind
    node: Node
    undone: bool = False


@dataclass(frozen=True)
class TurningPoint:
    verdicts: Sequence[Verdict]


@dataclass(frozen=True)
class Story:
    """A review's graph and tallies."""

    verdicts: Sequence[Verdict]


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

    black_share: float
    depth: int | None


@dataclass(frozen=True)
class OutsideAssessment:
    """An added engine's. It may leave out either figure."""

    engine: str
    black_share: float | None
    depth: int | None


StudyFact = (
    StudyRemark
    | GameTree
    | Impossible
    | Quoted
    | Ended
    | OpeningReached
    | Reached
    | Edited
    | GameNumber
    | Rearranged
    | Verdict
    | TurningPoint
    | Story
    | Candidate
    | Assessment
    | OutsideAssessment
)
