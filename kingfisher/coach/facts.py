"""What there is to tell a player. The coach and the controllers give these out, and the narrator
alone words them."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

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


class SideFact(Struct, frozen=True):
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


class Moved(Struct, frozen=True):
    side: Side
    move: Move
    just_made: bool = False  # and so no news to whoever made it
    before: Position | None = None  # It shows which of the pieces are kings.


class ClockFact(Struct, frozen=True): ...


class TimeLeft(ClockFact):
    side: Side
    seconds: int
    moves_to_go: int | None = None  # until more time is added


class Timed(ClockFact):
    control: "TimeControl | None"


class ClocksStopped(ClockFact):
    stopped: bool = True


class EngineFailed(Struct, frozen=True):
    name: str
    trouble: "Trouble"
    detail: str = ""


class MovesFact(Struct, frozen=True):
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


class SquaresFact(Struct, frozen=True):
    side: Side
    squares: Collection[int]


class MustJump(SquaresFact): ...


class MayJump(SquaresFact):
    """Under the house rule."""


class AnotherMustJump(SquaresFact): ...


class InDanger(SquaresFact): ...


class PieceFact(Struct, frozen=True):
    square: int
    landings: Landings | None = None


class PickedUp(PieceFact): ...


class JumpAgain(PieceFact): ...


class JumpTakenBack(PieceFact): ...


class WrongLanding(PieceFact): ...


class MustLandByJump(PieceFact): ...


class Blocked(PieceFact): ...


class NoPiece(PieceFact): ...


class Hindered(Struct, frozen=True):
    obstacle: Obstacle
    square: int | None = None  # the one to blame


class PositionFact(Struct, frozen=True):
    position: Position


class Pieces(PositionFact): ...


class Score(PositionFact): ...


class Surroundings(Struct, frozen=True):
    square: int
    position: Position


class Role(Enum):
    """A square's part in the move being made."""

    CAN_MOVE = auto()
    CAN_JUMP = auto()
    MUST_JUMP = auto()
    LANDING = auto()
    JUMPED = auto()


class SquareSeen(Struct, frozen=True):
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
