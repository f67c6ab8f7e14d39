"""The sets of pieces that have a table each."""

from math import comb
from typing import NamedTuple

EXACT_PIECES = 5
# Up to here every split of material has a table, stored as runs. Larger ones are stored as patches.
RUN_PIECES = 6
MOST_PIECES = 8
LARGEST_ARMY = 4


class Material(NamedTuple):
    """The pieces of the side to move, and then of the other side."""

    men: int
    kings: int
    foe_men: int
    foe_kings: int

    @property
    def pieces(self) -> int:
        return sum(self)

    @property
    def file_name(self) -> str:
        return self.name + (".kft" if self.pieces <= RUN_PIECES else ".kfr")

    @property
    def name(self) -> str:
        return "{}m{}k-{}m{}k".format(*self)

    @property
    def larger_army(self) -> int:
        return max(self.men + self.kings, self.foe_men + self.foe_kings)

    @property
    def mirror(self) -> "Material":
        return Material(self.foe_men, self.foe_kings, self.men, self.kings)

    @property
    def positions(self) -> int:
        # Men on their own back row are never in the way of the other side's men.
        men = sum(
            comb(4, home) * comb(24, self.men - home) * comb(28 - self.men + home, self.foe_men)
            for home in range(min(self.men, 4) + 1)
        )
        free = 32 - self.men - self.foe_men
        return men * comb(free, self.kings) * comb(free - self.kings, self.foe_kings)

    def needs(self, other: "Material") -> bool:
        """Must `other` be solved first? Crownings and jumps lead to such tables."""
        if other.pieces != self.pieces:
            return other.pieces < self.pieces
        return any(
            side.men + side.kings == self.men + self.kings
            and side != self
            and side.men <= self.men
            and side.foe_men <= self.foe_men
            for side in (other, other.mirror)
        )


def materials(most_pieces: int) -> list[Material]:
    """Every material of up to `most_pieces` that has a table, each after all that it needs."""
    found = [
        Material(men, own - men, foe_men, foe - foe_men)
        for own in range(1, most_pieces)
        for foe in range(1, most_pieces - own + 1)
        if own + foe <= RUN_PIECES or max(own, foe) <= LARGEST_ARMY
        for men in range(own + 1)
        for foe_men in range(foe + 1)
    ]
    return sorted(found, key=lambda each: (each.pieces, each.men + each.foe_men))
