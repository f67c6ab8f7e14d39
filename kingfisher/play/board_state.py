"""All that the board shows. The scene draws it and decides nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kingfisher.coach.facts import Landings, Role, SquareSeen
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Move, Piece


@dataclass(frozen=True)
class BoardState:
    pieces: Mapping[int, Piece] = field(default_factory=dict)
    names: SquareNames = field(default_factory=SquareNames)
    labelled: bool = False
    movable: frozenset[int] = frozenset()
    must_jump: bool = False
    held: int | None = None
    landings: Landings = field(default_factory=dict)
    jumped: tuple[int, ...] = ()
    last_move: Move | None = None
    arrows: tuple[Move, ...] = ()
    endangered: frozenset[int] = frozenset()
    real: "BoardState | None" = None  # what will come back after the line that is being shown

    @property
    def imagined(self) -> bool:
        return self.real is not None

    def seen(self, square: int) -> SquareSeen:
        ready = Role.MUST_JUMP if self.must_jump else Role.CAN_MOVE
        roles = ((Role.LANDING, self.landings), (Role.JUMPED, self.jumped), (ready, self.movable))
        role = next((role for role, squares in roles if square in squares), None)
        piece, taking = self.pieces.get(square), self.landings.get(square)
        return SquareSeen(square, piece, role, taking, square in self.endangered)
