"""The blocks into which a table of results falls, and which of them each one's moves lead to.

core/table_armies.pxd explains armies, tempo, rosters and blocks.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kingfisher.endgames.material import Material

LAST_ROW_OF_MEN = 6


class Roster(NamedTuple):
    men: int
    kings: int
    tempo: int

    @property
    def exists(self) -> bool:
        return self.men + self.kings > 0 and 0 <= self.tempo <= LAST_ROW_OF_MEN * self.men

    def advanced(self, rows: int) -> "Roster":
        return Roster(self.men, self.kings, self.tempo + rows)

    def crowned(self, rows: int) -> "Roster":
        """After a man has gone that many rows, the last of them the far row."""
        return Roster(self.men - 1, self.kings + 1, self.tempo + rows - LAST_ROW_OF_MEN - 1)


class Block(NamedTuple):
    mover: Roster
    foe: Roster

    @property
    def mirror(self) -> "Block":
        return Block(self.foe, self.mover)

    @property
    def material(self) -> Material:
        return Material(*self.mover[:2], *self.foe[:2])

    def after_jumps(self) -> list["Block"]:
        return [
            Block(left, jumper)
            for taken, left in _remnants(self.foe)
            for jumper in _after_jump(self.mover, taken)
        ]


def rosters(men: int, kings: int) -> list[Roster]:
    return [Roster(men, kings, tempo) for tempo in range(LAST_ROW_OF_MEN * men + 1)]


def blocks_of(material: Material) -> list[Block]:
    """In the order of a file's directory."""
    return [
        Block(mover, foe)
        for mover in rosters(material.men, material.kings)
        for foe in rosters(material.foe_men, material.foe_kings)
    ]


def solving_order(material: Material) -> Iterator[Block]:
    """One of each mirrored pair of blocks, after those that men's steps lead to."""
    for block in reversed(blocks_of(material)):
        if material != material.mirror or block.mover.tempo <= block.foe.tempo:
            yield block


@cache
def _remnants(army: Roster) -> list[tuple[int, Roster]]:
    """What a jump can leave, with how many it takes. It takes no man from his own back row."""
    return [
        (men + kings, left)
        for men in range(army.men + 1)
        for kings in range(army.kings + 1)
        for rows in range(men, LAST_ROW_OF_MEN * men + 1)
        if men + kings
        if (left := Roster(army.men - men, army.kings - kings, army.tempo - rows)).exists
    ]


@cache
def _after_jump(army: Roster, taken: int) -> list[Roster]:
    by_a_man = [army.advanced(2 * taken), army.crowned(2 * taken)]
    return [army] * bool(army.kings) + [each for each in by_a_man if each.exists]
