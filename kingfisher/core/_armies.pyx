"""Lists every army once, in the order that table_armies.pxd describes."""

from libc.stdint cimport uint32_t

from kingfisher.core.bits cimport (
    Squares,
    back_left,
    back_right,
    forward_left,
    forward_right,
    lowest,
    only,
)
from kingfisher.core.table_armies cimport (
    DIRECTIONS,
    LARGEST_ARMY,
    LAST_ROW_OF_MEN,
    OFF_BOARD,
    PAGE_SIDE,
    TEMPOS,
    ArmyOrder,
    Roster,
    rounded_up,
    stride_for,
    tempo_of,
)
from kingfisher.core.table_index cimport CHOOSE, KING_SQUARES, MAN_SQUARES


cdef ArmyOrder order
cdef bint listed = False


cdef const ArmyOrder* army_order() noexcept:
    """Made at the first call, which the GIL keeps to one thread."""
    global listed
    if not listed:
        _list_neighbours()
        _list_armies()
        listed = True
    return &order


cdef void _list_neighbours() noexcept:
    cdef Squares piece
    cdef Squares[DIRECTIONS] steps
    cdef int square, way
    for square in range(OFF_BOARD + 1):
        piece = only(square) if square < OFF_BOARD else 0
        steps = [forward_left(piece), forward_right(piece), back_left(piece), back_right(piece)]
        for way in range(DIRECTIONS):
            order.neighbours[square][way] = lowest(steps[way]) if steps[way] else OFF_BOARD


cdef void _list_armies() noexcept:
    cdef Squares* sets[LARGEST_ARMY + 1]
    cdef uint32_t rank, first = 0
    cdef int size, tempo, kings
    cdef Roster* roster
    for size in range(LARGEST_ARMY + 1):
        sets[size] = order.king_sets + first
        sets[size][0] = only(size) - 1
        for rank in range(1, CHOOSE[KING_SQUARES][size]):
            sets[size][rank] = _next_set(sets[size][rank - 1])
        first += CHOOSE[KING_SQUARES][size]
    first = 0
    for size in range(LARGEST_ARMY + 1):
        order.first_rank[size] = first
        # The sets that keep off the far row come first.
        _sort_placings(size, sets[size])
        first += CHOOSE[MAN_SQUARES][size]
        for tempo in range(LAST_ROW_OF_MEN * size + 1):
            for kings in range(LARGEST_ARMY - size + 1):
                roster = &order.rosters[size][kings][tempo]
                roster[0] = order.rosters[size][0][tempo]
                roster.men, roster.kings, roster.tempo = size, kings, tempo
                roster.king_sets, roster.king_set_count = sets[kings], CHOOSE[KING_SQUARES][kings]
                roster.stride = stride_for(kings)
                roster.size = rounded_up(roster.placing_count * roster.stride, PAGE_SIDE)


cdef void _sort_placings(int men, const Squares* by_rank) noexcept:
    cdef Roster* rosters = order.rosters[men][0]
    cdef uint32_t starts[TEMPOS]
    cdef uint32_t rank, first = order.first_rank[men], start = first
    cdef int tempo
    for rank in range(CHOOSE[MAN_SQUARES][men]):
        tempo = tempo_of(by_rank[rank])
        order.placing_numbers[first + rank] = rosters[tempo].placing_count
        rosters[tempo].placing_count += 1
    for tempo in range(TEMPOS):
        starts[tempo], rosters[tempo].placings = start, order.placings + start
        start += rosters[tempo].placing_count
    for rank in range(CHOOSE[MAN_SQUARES][men]):
        start = starts[tempo_of(by_rank[rank])]
        order.placings[start + order.placing_numbers[first + rank]] = by_rank[rank]


cdef inline Squares _next_set(Squares squares) noexcept:
    """The next larger number with as many bits."""
    cdef Squares carried = squares + only(lowest(squares))
    return carried | (squares ^ carried) >> 2 >> lowest(squares)
