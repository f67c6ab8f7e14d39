# The hand-set evaluation. Gentle and Steady are calibrated on it, so it stays as it is.

from kingfisher.core.bits cimport Squares, count, lowest, turned
from kingfisher.core.moves cimport Board
from kingfisher.core.scores cimport MAN, Score, magnitude

cdef enum:
    KING = 130


cdef inline Score worth(Squares pieces, Squares kings) noexcept nogil:
    return MAN * count(pieces) + (KING - MAN) * count(pieces & kings)


cdef inline Score _placement(Squares men, Squares kings, bint foe_has_men) noexcept nogil:
    cdef int rows_advanced = (
        count(men & 0xF0F0F0F0U) + 2 * count(men & 0xFF00FF00U) + 4 * count(men & 0xFFFF0000U)
    )
    cdef int guards = count(men & 0x0000000FU) + count(men & 0x00000005U) if foe_has_men else 0
    return (
        2 * rows_advanced
        + 5 * guards
        + 3 * count(men & 0x00666600U)
        - 6 * count(kings & 0xF818181FU)
    )


cdef inline int _column(int index) noexcept nogil:
    return 2 * (index & 3) + 1 - (index >> 2 & 1)


cdef inline int _steps_to_nearest(int index, Squares targets) noexcept nogil:
    cdef int target, rows, nearest = 7
    while targets:
        target = lowest(targets)
        targets &= targets - 1
        rows = magnitude((index >> 2) - (target >> 2))
        nearest = min(nearest, max(rows, magnitude(_column(index) - _column(target))))
    return nearest


cdef inline Score _closing_in(Squares hunters, Squares prey, Squares kings) noexcept nogil:
    """What the stronger side gains by bringing up its kings and emptying the double corners."""
    cdef Score score = -12 * count(prey & kings & 0x88000011U)
    hunters &= kings
    while hunters:
        score += 12 - 3 * max(2, _steps_to_nearest(lowest(hunters), prey))
        hunters &= hunters - 1
    return score


cdef inline Score simple_evaluation(Board board) noexcept nogil:
    cdef Squares own_men = board.own & ~board.kings, foe_men = board.foe & ~board.kings
    cdef Score own = worth(board.own, board.kings), foe = worth(board.foe, board.kings)
    # The ratio makes the side that is ahead want to trade.
    cdef Score score = own - foe + 250 * (own - foe) // (own + foe)
    score += _placement(own_men, board.own & board.kings, foe_men != 0)
    score -= _placement(turned(foe_men), turned(board.foe & board.kings), own_men != 0)
    if own - foe >= MAN // 2:
        score += _closing_in(board.own, board.foe, board.kings)
    elif foe - own >= MAN // 2:
        score -= _closing_in(board.foe, board.own, board.kings)
    return score
