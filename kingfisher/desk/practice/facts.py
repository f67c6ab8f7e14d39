"""What there is to tell in a drill, and of a problem from a player's file."""

from dataclasses import dataclass
from enum import Enum, auto

from kingfisher.coach.problems import Goal
from kingfisher.rules import Move, Side


class PracticeRemark(Enum):
    RIGHT = auto()
    ANOTHER_WANTED = auto()
    SOUND_TOO = auto()
    NOT_IN_LINES = auto()
    UNSOUND = auto()
    MARKED_WEAK = auto()
    LINE_OVER = auto()
    NO_GOAL = auto()
    GOAL_CORRECTED = auto()
    DRAW_HOLDS = auto()
    NO_WIN_SEEN = auto()
    NO_DRAW_SEEN = auto()
    MAY_INSIST = auto()
    DOES_NOT_WIN = auto()
    LOSES = auto()
    MAY_HAVE_GONE_EARLIER = auto()
    MOVE_UNPROVED = auto()
    RESULT_UNPROVED = auto()
    OTIS_RESIGNS = auto()
    OTIS_AGREES = auto()
    END_OF_SOLUTION = auto()
    SOLVED = auto()
    SOLVED_WITH_HELP = auto()
    FIRST_PROBLEM = auto()
    LAST_PROBLEM = auto()


@dataclass(frozen=True)
class Tally:
    """The moves that `side` has to know."""

    side: Side
    total: int
    due: int
    new: int


@dataclass(frozen=True)
class RoundOver:
    right: int
    asked: int
    new: int  # still to learn
    days: int  # until a move is next due


@dataclass(frozen=True)
class Question:
    apart_from: tuple[Move, ...]  # right as well, but not asked for now
    from_book: bool = False


@dataclass(frozen=True)
class Answer:
    move: Move


@dataclass(frozen=True)
class WentBack:
    """The solver's line is proved to miss the `goal`, and the board is again as before `move`.

    Unless that move is `proved` to miss it too, it is only the one that Otis blames.
    """

    goal: Goal
    move: Move
    proved: bool


@dataclass(frozen=True)
class ProblemNumber:
    number: int
    total: int


PracticeFact = PracticeRemark | Tally | RoundOver | Question | Answer | WentBack | ProblemNumber
