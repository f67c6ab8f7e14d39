# What the endgame tables say about a position, in one byte, for the side to move.
#
# An exact value is 1 + the plies until the loser has no move, so losses are odd and wins even.

cdef enum:
    DRAW = 0
    LOST = 1
    # A result without its distance.
    SOME_LOSS = 253
    SOME_WIN = 254
    UNKNOWN = 255


cdef inline bint is_win(int value) noexcept nogil:
    return value != DRAW and not value & 1


cdef inline bint is_loss(int value) noexcept nogil:
    return value != UNKNOWN and value & 1


cdef inline bint has_distance(int value) noexcept nogil:
    return DRAW < value < SOME_LOSS


cdef inline int plies_of(int value) noexcept nogil:
    return value - 1


cdef inline int one_ply_earlier(int value) noexcept nogil:
    """The value of a move that leaves the other side with `value`."""
    if value < SOME_LOSS:
        return value + (value != DRAW)
    return UNKNOWN if value == UNKNOWN else SOME_LOSS + SOME_WIN - value


cdef inline int merit(int value) noexcept nogil:
    """Orders values from the quickest loss to the quickest win. UNKNOWN outranks them all."""
    cdef int signed_value = (value - 256) * ((value & 1) * 2 - 1) * (value != DRAW)
    return 256 if value == UNKNOWN else signed_value


cdef inline int better(int one, int other) noexcept nogil:
    return one if merit(one) >= merit(other) else other
