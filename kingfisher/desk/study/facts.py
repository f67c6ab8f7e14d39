"""What there is to tell of a game under study."""

from dataclasses import dataclass
from enum import Enum, auto

from kingfisher.coach.review import Verdict
from kingfisher.pdn import GameTree, Node


class StudyRemark(Enum):
    NEW_VARIATION = auto()
    LINE_ADDED = auto()
    NOW_MAIN_LINE = auto()
    MOVED_UP = auto()
    NO_MOVE_TO_MARK = auto()
    PLAY_THE_RIGHT_MOVE = auto()
    REPLACED = auto()
    REPLACED_IN_PART = auto()
    NOT_REPLACED = auto()
    NOTHING_NEW = auto()
    NOTHING_IN_COMMON = auto()
    OTHER_RULES = auto()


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
    REPLACE = auto()
    MERGE = auto()
    NOTES = auto()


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


StudyFact = (
    StudyRemark
    | GameTree
    | Quoted
    | Ended
    | OpeningReached
    | Reached
    | Edited
    | GameNumber
    | Rearranged
)
