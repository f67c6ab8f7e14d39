"""What a controller hands to the board, to the message line and to the speaker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from kingfisher.coach.square_names import SquareNames
from kingfisher.coach.wording import Wording
from kingfisher.rules import Move, Piece


@dataclass(frozen=True)
class BoardState:
    """All that the board shows. The scene draws it and decides nothing."""

    pieces: Mapping[int, Piece] = field(default_factory=dict)
    names: SquareNames = field(default_factory=SquareNames)
    labelled: bool = False
    movable: frozenset[int] = frozenset()
    must_jump: bool = False
    held: int | None = None
    landings: Mapping[int, int | None] = field(default_factory=dict)
    jumped: tuple[int, ...] = ()
    last_move: Move | None = None
    arrows: tuple[Move, ...] = ()
    endangered: frozenset[int] = frozenset()
    real: "BoardState | None" = None  # what will come back after the line that is being shown

    @property
    def imagined(self) -> bool:
        return self.real is not None

    def describe(self, square: int, wording: Wording) -> str:
        """The square, what stands on it, and only what matters now."""
        parts = [wording.square(square, self.pieces.get(square))]
        if square in self.landings:
            parts.append(wording.landing(self.landings[square]))
        elif square in self.jumped:
            parts.append(wording.jumped())
        elif square in self.movable:
            parts.append(wording.readiness(self.must_jump))
        if square in self.endangered:
            parts.append(wording.in_danger())
        return ", ".join(parts)


class Cue(StrEnum):
    """A sound, named as its file is."""

    STEP = "step"
    JUMP = "jump"
    CROWN = "crown"
    REFUSAL = "refusal"
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


@dataclass(frozen=True)
class Message:
    shown: str
    spoken: str
