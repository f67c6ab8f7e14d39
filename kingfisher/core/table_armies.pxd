# Where a position lies in a table of results.
#
# An army is one side's pieces, as that side sees them, and its tempo is the sum of its men's rows.
# A roster lists the armies that have the same men, kings and tempo: each placing of the men in
# turn, with every set of kings. A block is a matrix of positions, with a row for each army of the
# mover's roster and a column for each of the other side's.

from libc.stdint cimport uint8_t, uint16_t, uint32_t

from kingfisher.core.bits cimport Squares, count
from kingfisher.core.table_index cimport CHOOSE, KING_SQUARES, rank_of


cdef enum:
    LARGEST_ARMY = 4
    LAST_ROW_OF_MEN = 6
    TEMPOS = LARGEST_ARMY * LAST_ROW_OF_MEN + 1
    # The sets of up to four squares, out of 28 and out of 32.
    PLACINGS = 24158
    KING_SETS = 41449
    # A block is cut into square pages, and a page into square patches.
    PAGE_SIDE = 512
    PATCH_SIDE = 64
    PATCHES_ACROSS = PAGE_SIDE // PATCH_SIDE
    # Two forward and then two back, so that the opposite of d is 3 - d.
    DIRECTIONS = 4
    OFF_BOARD = 32


cdef struct Army:
    Squares men
    Squares kings


cdef struct Roster:
    int men, kings, tempo
    const Squares* placings
    const Squares* king_sets
    uint32_t placing_count, king_set_count
    # The places given to each placing. From two kings up they fill whole pages.
    uint32_t stride
    # All its places, rounded up to whole pages.
    uint32_t size


# There is one, which never changes: see `army_order` in _armies.pyx.
cdef struct ArmyOrder:
    Roster rosters[LARGEST_ARMY + 1][LARGEST_ARMY + 1][TEMPOS]
    Squares placings[PLACINGS]
    Squares king_sets[KING_SETS]
    # A placing's number among those of its tempo is at first_rank[men] + its rank.
    uint16_t placing_numbers[PLACINGS]
    uint32_t first_rank[LARGEST_ARMY + 1]
    uint8_t neighbours[OFF_BOARD + 1][DIRECTIONS]


cdef inline uint32_t rounded_up(uint32_t number, uint32_t unit) noexcept nogil:
    return (number + unit - 1) // unit * unit


cdef inline uint32_t stride_for(int kings) noexcept nogil:
    cdef uint32_t sets = CHOOSE[KING_SQUARES][kings]
    return sets if kings < 2 else rounded_up(sets, PAGE_SIDE)


cdef inline int tempo_of(Squares men) noexcept nogil:
    return count(men & 0xF0F0F0F0U) + 2 * count(men & 0xFF00FF00U) + 4 * count(men & 0xFFFF0000U)


cdef inline const Roster* roster_of(const ArmyOrder* order, Army army) noexcept nogil:
    return &order.rosters[count(army.men)][count(army.kings)][tempo_of(army.men)]


cdef inline uint32_t place_of(
    const ArmyOrder* order, const Roster* roster, Army army
) noexcept nogil:
    cdef uint32_t placing = order.placing_numbers[order.first_rank[roster.men] + rank_of(army.men)]
    return placing * roster.stride + rank_of(army.kings)


cdef inline Army army_at(const Roster* roster, uint32_t place) noexcept nogil:
    """An empty army stands for a gap: padding, or a king on its own man."""
    cdef uint32_t placing = place // roster.stride, king_set = place % roster.stride
    if placing >= roster.placing_count or king_set >= roster.king_set_count:
        return Army(0, 0)
    if roster.placings[placing] & roster.king_sets[king_set]:
        return Army(0, 0)
    return Army(roster.placings[placing], roster.king_sets[king_set])
