# Which move to try next: the hash table's, then jumps by size, then steps by their record.

from libc.stdint cimport int16_t, uint16_t, uint64_t

from kingfisher.core.bits cimport count
from kingfisher.core.moves cimport MAX_MOVES, Board, Move
from kingfisher.core.scores cimport Depth, magnitude

cdef enum:
    MOST_MERIT = 8192
    PATTERN_BITS = 14


# How well each of one side's steps has done: anywhere, and among the same neighbours.
cdef struct History:
    int16_t[1024] by_squares
    int16_t[1 << PATTERN_BITS] by_pattern


cdef struct MoveList:
    int total
    Move[MAX_MOVES] moves
    # Once ranked: each move's merit above its index, those already picked coming first.
    int[MAX_MOVES] ranks
    uint16_t[MAX_MOVES] patterns


cdef inline int squares_code(Move move) noexcept nogil:
    return move.origin << 5 | move.destination


cdef inline int _pattern_code(Board board, Move move) noexcept nogil:
    # The squares within two steps of the destination.
    cdef uint64_t near = <uint64_t>0x77BEF << move.destination >> 9 & 0xFFFFFFFFU
    cdef uint64_t seen = (board.own & near) | (board.foe & near) << 32
    return (
        (seen * 0x9E3779B97F4A7C15ULL + squares_code(move) * 0xD6E8FEB86659FD93ULL)
        >> (64 - PATTERN_BITS)
    )


cdef inline void rank_moves(
    MoveList* choices, const History* history, Board board, int favourite
) noexcept nogil:
    """Rank the moves. The one at index `favourite`, if there is one, counts as picked already."""
    cdef int index, merit
    cdef Move move
    for index in range(choices.total):
        move = choices.moves[index]
        choices.patterns[index] = _pattern_code(board, move)
        merit = (
            history.by_squares[squares_code(move)]
            + 2 * history.by_pattern[choices.patterns[index]]
        )
        if move.captured:
            merit += 4 * MOST_MERIT * (count(move.captured) + 1)
        choices.ranks[index] = merit * 256 + index
    if favourite < choices.total:
        choices.ranks[0], choices.ranks[favourite] = choices.ranks[favourite], choices.ranks[0]


cdef inline int pick(MoveList* choices, int picked) noexcept nogil:
    """The index of the best move after the `picked` that have been tried."""
    cdef int place, rank, best = choices.ranks[picked]
    # Carrying the best along with min and max leaves no branch to mispredict.
    for place in range(picked + 1, choices.total):
        rank = choices.ranks[place]
        choices.ranks[place] = min(rank, best)
        best = max(rank, best)
    choices.ranks[picked] = best
    return best & 255


cdef inline int index_at(const MoveList* choices, int place) noexcept nogil:
    return choices.ranks[place] & 255


cdef inline int merit_of(const MoveList* choices, int place) noexcept nogil:
    return choices.ranks[place] >> 8


cdef inline void _nudge(int16_t* merit, int change) noexcept nogil:
    merit[0] += change - merit[0] * magnitude(change) // MOST_MERIT


cdef inline void reward(
    const MoveList* choices, History* history, int winner, Depth depth
) noexcept nogil:
    """The move picked in place `winner` refuted the line, and those before it did not."""
    cdef int place, index, change, size = min(128 * depth, 1536)
    for place in range(winner + 1):
        index = index_at(choices, place)
        change = size if place == winner else -size
        _nudge(&history.by_squares[squares_code(choices.moves[index])], change)
        _nudge(&history.by_pattern[choices.patterns[index]], change)
