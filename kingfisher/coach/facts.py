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


class ToMove(SideFact, frozen=True): ...


class YouPlay(SideFact, frozen=True): ...


class AtBottom(SideFact, frozen=True): ...


class NotTheirPiece(SideFact, frozen=True): ...


class StillThinking(SideFact, frozen=True): ...


class Stumped(SideFact, frozen=True):
    """Its player failed to answer."""


class DrawAccepted(SideFact, frozen=True): ...


class DrawDeclined(SideFact, frozen=True): ...


class Moved(Struct, frozen=True):
    side: Side
    move: Move
    just_made: bool = False  # and so no news to whoever made it
    before: Position | None = None  # It shows which of the pieces are kings.


class ClockFact(Struct, frozen=True): ...


class TimeLeft(ClockFact, frozen=True):
    side: Side
    seconds: int
    moves_to_go: int | None = None  # until more time is added


class Timed(ClockFact, frozen=True):
    control: "TimeControl | None"


class ClocksStopped(ClockFact, frozen=True):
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


class Played(MovesFact, frozen=True): ...


class Imagined(MovesFact, frozen=True): ...


class PlayedLast(MovesFact, frozen=True): ...


class TookBack(MovesFact, frozen=True): ...


class PutBack(MovesFact, frozen=True): ...


class LegalMoves(MovesFact, frozen=True): ...


class Threats(MovesFact, frozen=True): ...


class SquaresFact(Struct, frozen=True):
    side: Side
    squares: Collection[int]


class MustJump(SquaresFact, frozen=True): ...


class MayJump(SquaresFact, frozen=True):
    """Under the house rule."""


class AnotherMustJump(SquaresFact, frozen=True): ...


class InDanger(SquaresFact, frozen=True): ...


class PieceFact(Struct, frozen=True):
    square: int
    landings: Landings | None = None


class PickedUp(PieceFact, frozen=True): ...


class JumpAgain(PieceFact, frozen=True): ...


class JumpTakenBack(PieceFact, frozen=True): ...


class WrongLanding(PieceFact, frozen=True): ...


class MustLandByJump(PieceFact, frozen=True): ...


class Blocked(PieceFact, frozen=True): ...


class NoPiece(PieceFact, frozen=True): ...


class Hindered(Struct, frozen=True):
    obstacle: Obstacle
    square: int | None = None  # the one to blame


class PositionFact(Struct, frozen=True):
    position: Position


class Pieces(PositionFact, frozen=True): ...


class Score(PositionFact, frozen=True): ...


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
