"""What there is to tell of a position being set up."""

from dataclasses import dataclass
from enum import Enum, auto

from kingfisher.rules import Side


class SetupRemark(Enum):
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
