"""What there is to tell a player. The coach and the controllers give these out, and the narrator
alone words them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from kingfisher.coach.obstacles import Obstacle
from kingfisher.players.clock import TimeControl
from kingfisher.players.player import Trouble
from kingfisher.rules import Move, MoveError, Outcome, Piece, Position, Side

# Anything for which words are registered with the narrator.
Fact: TypeAlias = object
# Where a held piece can go next, and the square that it would jump to get there.
Landings = Mapping[int, int | None]


class Remark(Enum):
    """A fact that has no particulars."""

    NEW_GAME = auto()
    GAME_RESUMED = auto()
    GAME_GOES_ON = auto()
    GAME_OVER = auto()
    PLAYING_ON = auto()
    WAITS_FOR_NEXT_GAME = auto()
    CAREFUL = auto()
    TAKE_BACK_OR_GO_ON = auto()
    PUT_DOWN = auto()
    NO_MOVE_YET = auto()


@dataclass(frozen=True)
class SideFact:
    side: Side


class ToMove(SideFact): ...


class YouPlay(SideFact): ...


class AtBottom(SideFact): ...


class NotTheirPiece(SideFact): ...


class StillThinking(SideFact): ...


class Stumped(SideFact):
    """Its player failed to answer."""


class DrawAccepted(SideFact): ...


class DrawDeclined(SideFact): ...


@dataclass(frozen=True)
class Moved:
    side: Side
    move: Move
    by_hand: bool = False  # Then its landing square has the focus, and reads itself out.
    before: Position | None = None  # It shows which of the pieces are kings.


class ClockFact: ...


@dataclass(frozen=True)
class TimeLeft(ClockFact):
    side: Side
    seconds: int
    moves_to_go: int | None = None  # until more time is added


@dataclass(frozen=True)
class Timed(ClockFact):
    control: "TimeControl | None"


@dataclass(frozen=True)
class ClocksStopped(ClockFact):
    stopped: bool = True


@dataclass(frozen=True)
class EngineFailed:
    name: str
    trouble: "Trouble"
    detail: str = ""


@dataclass(frozen=True)
class MovesFact:
    """`side` makes the first of `moves`."""

    side: Side
    moves: Sequence[Move]
    before: Position | None = None


class Played(MovesFact): ...


class Imagined(MovesFact): ...


class PlayedLast(MovesFact): ...


class TookBack(MovesFact): ...


class PutBack(MovesFact): ...


class LegalMoves(MovesFact): ...


class Threats(MovesFact): ...


@dataclass(frozen=True)
class SquaresFact:
    side: Side
    squares: Collection[int]


class MustJump(SquaresFact): ...


class MayJump(SquaresFact):
    """Under the house rule."""


class AnotherMustJump(SquaresFact): ...


class InDanger(SquaresFact): ...


@dataclass(frozen=True)
class PieceFact:
    square: int
    landings: Landings | None = None


class PickedUp(PieceFact): ...


class JumpAgain(PieceFact): ...


class JumpTakenBack(PieceFact): ...


class WrongLanding(PieceFact): ...


class MustLandByJump(PieceFact): ...


class Blocked(PieceFact): ...


class NoPiece(PieceFact): ...


@dataclass(frozen=True)
class Hindered:
    obstacle: Obstacle
    square: int | None = None  # the one to blame


@dataclass(frozen=True)
class PositionFact:
    position: Position


class Pieces(PositionFact): ...


class Score(PositionFact): ...


@dataclass(frozen=True)
class Surroundings:
    square: int
    position: Position


class Role(Enum):
    """A square's part in the move being made."""

    CAN_MOVE = auto()
    CAN_JUMP = auto()
    MUST_JUMP = auto()
    LANDING = auto()
    JUMPED = auto()


@dataclass(frozen=True)
class SquareSeen:
    square: int
    piece: Piece | None
    role: Role | None = None
    taking: int | None = None
    in_danger: bool = False


GameFact = (
    Remark
    | SideFact
    | Moved
    | MovesFact
    | SquaresFact
    | PieceFact
    | PositionFact
    | Surroundings
    | SquareSeen
    | Outcome
    | MoveError
)
