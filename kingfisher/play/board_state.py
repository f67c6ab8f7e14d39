"""All that the board shows. The scene draws it and decides nothing."""

from collections.abc import Mapping

from msgspec import Struct, field

from kingfisher.coach.facts import Landings, Role, SquareSeen
from kingfisher.coach.tasks import Sign
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Move, Piece


class BoardState(Struct, frozen=True):
    pieces: Mapping[int, Piece] = field(default_factory=dict)
    names: SquareNames = field(default_factory=SquareNames)
    labelled: bool = False
    movable: frozenset[int] = frozenset()
    must_jump: bool = False
    jumpers: frozenset[int] = frozenset()  # of the movable, those that can jump
    held: int | None = None
    landings: Landings = field(default_factory=dict)
    stops: frozenset[int] = frozenset()  # the landings, and those of the hops after them
    jumped: tuple[int, ...] = ()
    last_move: Move | None = None
    arrows: tuple[Move, ...] = ()
    dangers: tuple[Move, ...] = ()
    pointed: tuple[int, ...] = ()  # what the message calls "this"
    signs: Mapping[int, Sign] = field(default_factory=dict)  # what a lesson's task speaks of
    endangered: frozenset[int] = frozenset()
    real: "BoardState | None" = None  # what will come back after the line that is being shown

    @property
    def imagined(self) -> bool:
        return self.real is not None

    def seen(self, square: int) -> SquareSeen:
        ready = Role.MUST_JUMP if self.must_jump else Role.CAN_MOVE
        if square in self.jumpers and not self.must_jump:
            ready = Role.CAN_JUMP
        roles = ((Role.LANDING, self.landings), (Role.JUMPED, self.jumped), (ready, self.movable))
        role = next((role for role, squares in roles if square in squares), None)
        piece, taking = self.pieces.get(square), self.landings.get(square)
        return SquareSeen(square, piece, role, taking, square in self.endangered)
