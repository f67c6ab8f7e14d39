# Where the search saves its effort.

from kingfisher.core.hashing cimport Key
from kingfisher.core.scores cimport Depth, Score, magnitude

# Margins are in hundredths of a man.
cdef enum:
    THREAT_MARGIN = 50
    HOPELESS_DEPTH = 3
    AHEAD_MARGIN = 10
    AHEAD_MARGIN_PER_PLY = 15
    AHEAD_MARGIN_UNDER_THREAT = 100
    BEHIND_MARGIN = 60
    BEHIND_MARGIN_PER_PLY = 40
    TRIAL_DEPTH = 4
    TRIAL_MARGIN = 16
    TRIAL_MARGIN_PER_16_PLIES = 16
    TRIAL_ENTRY_SIXTEENTHS = 8
    TRIAL_DEPTH_SIXTEENTHS = 8
    UNKNOWN_NODE_DEPTH = 4
    ASPIRATION_MARGIN = 8

# Reductions are in 64ths of a ply.
cdef enum:
    REDUCTION = 24
    REDUCTION_PER_PLACE = 12
    REDUCTION_PER_PLY = 4
    RELIEF_FOR_MERIT = 32
    RELIEF_ON_MAIN_LINE = 48


# What is known of a position before its moves are tried.
cdef struct Node:
    Key key
    Depth depth
    Score alpha
    Score beta
    # The evaluation, or NO_SCORE where it would decide nothing.
    Score standing
    int favourite
    # The other side has a jump, so the evaluation is less to be believed.
    bint threatened


cdef inline bint is_hopeless(const Node* node) noexcept nogil:
    """Is the evaluation further outside the window than the last few plies could make up?"""
    if node.depth > HOPELESS_DEPTH:
        return False
    cdef Score ahead = AHEAD_MARGIN + AHEAD_MARGIN_PER_PLY * node.depth
    return (
        node.standing - ahead - AHEAD_MARGIN_UNDER_THREAT * node.threatened >= node.beta
        or node.standing + BEHIND_MARGIN + BEHIND_MARGIN_PER_PLY * node.depth <= node.alpha
    )


cdef inline Score trial_margin(const Node* node) noexcept nogil:
    """By how much a shallow trial must beat beta to stand for the full search."""
    return TRIAL_MARGIN + TRIAL_MARGIN_PER_16_PLIES * node.depth // 16 + magnitude(node.beta) // 8


cdef inline bint deserves_trial(const Node* node) noexcept nogil:
    return (
        node.depth >= TRIAL_DEPTH
        and node.standing >= node.beta + trial_margin(node) * TRIAL_ENTRY_SIXTEENTHS // 16
    )


cdef inline Depth trial_depth(const Node* node) noexcept nogil:
    return (node.depth - 1) * TRIAL_DEPTH_SIXTEENTHS // 16


cdef inline Depth late_move_reduction(const Node* node, int place, int merit) noexcept nogil:
    """How much less deeply to look at a late step, until it shows some promise."""
    cdef int reduction = (
        REDUCTION
        + REDUCTION_PER_PLACE * min(place, 6)
        + REDUCTION_PER_PLY * min(node.depth, 16)
        - RELIEF_FOR_MERIT * merit // 8192
        - RELIEF_ON_MAIN_LINE * (node.beta - node.alpha > 1)
    )
    return max(0, min(node.depth - 1, reduction // 64))
