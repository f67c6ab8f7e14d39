"""A roster (see core/table_armies.pxd), with what it takes to treat its armies 64 at a time."""

cimport cython
from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc

from kingfisher.core._armies cimport army_order
from kingfisher.core.bits cimport Squares, far_row, lowest, only
from kingfisher.core.table_armies cimport (
    DIRECTIONS,
    LARGEST_ARMY,
    LAST_ROW_OF_MEN,
    OFF_BOARD,
    PATCH_SIDE,
    Army,
    ArmyOrder,
    army_at,
    place_of,
    roster_of,
    rounded_up,
)

cdef enum:
    # A jumping piece keeps to a lattice of this many squares.
    LATTICE = 8


cdef Squares _reach(const ArmyOrder* order, int square, bint king, Squares found) noexcept nogil:
    """Where a jump from `square` could end."""
    cdef int way, landing
    for way in range(DIRECTIONS if king else 2):
        landing = order.neighbours[order.neighbours[square][way]][way]
        if landing != OFF_BOARD and not found & only(landing):
            found = _reach(order, landing, king, found | only(landing))
    return found


@cython.final
cdef class Armies:
    def __cinit__(self, int men, int kings, int tempo):
        cdef uint32_t place
        cdef int king, origin
        cdef Squares squares
        if min(men, kings) < 0 or not (
            0 < men + kings <= LARGEST_ARMY and 0 <= tempo <= LAST_ROW_OF_MEN * men
        ):
            raise ValueError(f"no army has {men} men, {kings} kings and a tempo of {tempo}")
        self.order = army_order()
        self.roster = &self.order.rosters[men][kings][tempo]
        self.size, self.words = self.roster.size, self.roster.size // 64
        self.rows = rounded_up(self.roster.placing_count * self.roster.stride, PATCH_SIDE)
        self.armies = <Army*>calloc(self.size, sizeof(Army))
        self.occupied = <uint64_t*>calloc((OFF_BOARD + 1) * self.words, sizeof(uint64_t))
        self.shifts = <Shift*>calloc(self.rows * LARGEST_ARMY * LATTICE, sizeof(Shift))
        if not (self.armies and self.occupied and self.shifts):
            raise MemoryError
        self.present = self.occupied + OFF_BOARD * self.words
        with nogil:
            for place in range(self.size):
                self.armies[place] = army_at(self.roster, place)
                squares = self.armies[place].men | self.armies[place].kings
                self.present[place // 64] |= <uint64_t>(squares != 0) << place % 64
                while squares:
                    origin = lowest(squares)
                    squares &= squares - 1
                    self.occupied[origin * self.words + place // 64] |= <uint64_t>1 << place % 64
            for king in range(2):
                for origin in range(OFF_BOARD):
                    squares = _reach(self.order, origin, king, 0)
                    while squares:
                        self.add_shifts(king, origin, lowest(squares))
                        squares &= squares - 1
        cdef void* trimmed = realloc(self.shifts, (self.shift_count + 1) * sizeof(Shift))
        if trimmed:
            self.shifts = <Shift*>trimmed

    def __dealloc__(self):
        free(self.armies)
        free(self.occupied)
        free(self.shifts)

    cdef void add_shifts(self, bint king, int origin, int destination) noexcept nogil:
        """Neighbours in a roster tend to be neighbours after the jump, and then share a shift."""
        cdef uint32_t word, first, index, after
        cdef uint64_t columns
        cdef int bit, rotation
        cdef Army army
        cdef Squares crowned = only(destination) if king else far_row(only(destination))
        self.jumps[king][origin][destination].start = self.shift_count
        for word in range(self.words):
            first, columns = self.shift_count, self.occupied[origin * self.words + word]
            if destination != origin:
                columns &= ~self.occupied[destination * self.words + word]
            while columns:
                bit = lowest(columns)
                columns &= columns - 1
                army = self.armies[word * 64 + bit]
                if <bint>(army.kings >> origin & 1) != king:
                    continue
                army.men = army.men & ~only(origin) | only(destination) & ~crowned
                army.kings = army.kings & ~only(origin) | crowned
                after = place_of(self.order, roster_of(self.order, army), army)
                rotation, index = (bit - after) & 63, first
                while index < self.shift_count and (
                    self.shifts[index].word_after != after // 64
                    or self.shifts[index].rotation != rotation
                ):
                    index += 1
                if index == self.shift_count:
                    self.shifts[index] = Shift(0, word, after // 64, rotation)
                    self.shift_count += 1
                self.shifts[index].mask |= <uint64_t>1 << bit
        self.jumps[king][origin][destination].end = self.shift_count
