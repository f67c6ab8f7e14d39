from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from kingfisher.core.table_armies cimport OFF_BOARD, Army, ArmyOrder, Roster


# Carries some bits of a row to the places that their armies have after a jump.
cdef struct Shift:
    uint64_t mask
    uint16_t word, word_after
    uint8_t rotation


cdef struct Span:
    uint32_t start, end


cdef class Armies:
    cdef const ArmyOrder* order
    cdef const Roster* roster
    # A block keeps `rows` rows for these armies, or `words` words of columns.
    cdef readonly uint32_t size, rows, words
    cdef Army* armies
    # Rows of bits, as the owner sees the board: one for each square, and then the real armies.
    cdef uint64_t* occupied
    cdef uint64_t* present
    # For a man or a king, from each square to each.
    cdef Span jumps[2][OFF_BOARD][OFF_BOARD]
    cdef Shift* shifts
    cdef uint32_t shift_count

    cdef void add_shifts(self, bint king, int origin, int destination) noexcept nogil
