# Where the search saves its effort.

from kingfisher.core.bits cimport count
from kingfisher.core.hashing cimport Key
from kingfisher.core.moves cimport Board, foe_jumpers, jumpers
from kingfisher.core.scores cimport DECIDED, NO_SCORE, Depth, Score, magnitude

# With this many plies to go, nothing is pruned or reduced. The savings fade on the way there.
cdef enum:
    FULL_WIDTH_DEPTH = 64
    FADING_PLIES = 32

# Margins are in hundredths of a man.
cdef enum:
    THREAT_MARGIN = 24
    HOPELESS_DEPTH = 4
    AHEAD_MARGIN_PER_PLY = 18
    AHEAD_MARGIN_UNDER_THREAT = 107
    BEHIND_MARGIN = 36
    BEHIND_MARGIN_PER_PLY = 30
    FAR_AHEAD_DEPTH = 6
    FAR_AHEAD_MARGIN = 81
    FAR_AHEAD_MARGIN_PER_PLY = 10
    PROBCUT_DEPTH = 4
    PROBCUT_MARGIN = 26
    MOST_PROBCUT_SAVING = 11
    UNKNOWN_NODE_DEPTH = 5
    ASPIRATION_MARGIN = 14
    SINGULAR_DEPTH = 7
    SINGULAR_MARGIN = 15
    # A result from this many plies shallower still says what a move is worth.
    PROMISE_PLIES = 3

# Reductions are in 64ths of a ply.
cdef enum:
    REDUCTION = 4
    REDUCTION_PER_PIECE = 3
    REDUCTION_PER_PLACE = 14
    REDUCTION_PER_PLY = 4
    REDUCTION_A_MAN_BEHIND = 56
    RELIEF_FOR_MERIT = 48
    RELIEF_FOR_THREAT = 32
    RELIEF_ON_MAIN_LINE = 72


# What is known of a position before its moves are tried.
cdef struct Node:
    Key key
    Depth depth
    Score alpha
    Score beta
    # The evaluation, or NO_SCORE where it would decide nothing.
    Score standing
    int favourite
    # The least that a recent search found the favourite to be worth, or NO_SCORE.
    Score promise
    # No other move comes near it, so it is searched a ply deeper.
    bint singular
    # The other side has a jump, so the evaluation is less to be believed.
    bint threatened


cdef inline bint is_hopeless(const Node* node) noexcept nogil:
    """Is the evaluation further outside the window than the last few plies could make up?"""
    cdef Score lead = node.standing - node.beta
    if node.depth > HOPELESS_DEPTH:
        return (
            node.depth <= FAR_AHEAD_DEPTH
            and not node.threatened
            and lead >= FAR_AHEAD_MARGIN + FAR_AHEAD_MARGIN_PER_PLY * node.depth
        )
    return (
        lead >= AHEAD_MARGIN_PER_PLY * node.depth + AHEAD_MARGIN_UNDER_THREAT * node.threatened
        or node.standing + BEHIND_MARGIN + BEHIND_MARGIN_PER_PLY * node.depth <= node.alpha
    )


cdef inline Score probcut_margin(const Node* node) noexcept nogil:
    """By how much a shallow search must beat beta to stand for the full search."""
    return PROBCUT_MARGIN + node.depth + magnitude(node.beta) * 3 // 16


cdef inline bint deserves_probcut(const Node* node) noexcept nogil:
    return (
        PROBCUT_DEPTH <= node.depth < FULL_WIDTH_DEPTH
        and node.standing >= node.beta + probcut_margin(node)
    )


cdef inline bint may_be_singular(const Node* node) noexcept nogil:
    return SINGULAR_DEPTH <= node.depth < FULL_WIDTH_DEPTH and magnitude(node.promise) < DECIDED


cdef inline Depth rival_depth(const Node* node) noexcept nogil:
    return (node.depth - 1) // 2 - 2


cdef inline int _faded_with_depth(int saving, Depth depth) noexcept nogil:
    if depth <= FULL_WIDTH_DEPTH - FADING_PLIES:
        return saving
    return saving * max(0, FULL_WIDTH_DEPTH - depth) // FADING_PLIES


cdef inline Depth probcut_depth(const Node* node) noexcept nogil:
    cdef Depth saving = min(node.depth - (node.depth - 1) * 3 // 8, MOST_PROBCUT_SAVING)
    return node.depth - _faded_with_depth(saving, node.depth)


cdef inline Depth late_move_reduction(
    const Node* node, Board after, int place, int merit
) noexcept nogil:
    """How much less deeply to look at a late step, until it shows some promise."""
    cdef Score behind = 0
    if node.standing != NO_SCORE:
        behind = max(0, min(node.alpha - node.standing, 100))
    cdef int reduction = (
        REDUCTION
        + REDUCTION_PER_PIECE * count(after.own | after.foe)
        + REDUCTION_PER_PLACE * min(place, 6)
        + REDUCTION_PER_PLY * min(node.depth, 16)
        + REDUCTION_A_MAN_BEHIND * behind // 100
        - RELIEF_FOR_MERIT * merit // 8192
        - RELIEF_FOR_THREAT * (foe_jumpers(after) != 0 and jumpers(after) == 0)
        - RELIEF_ON_MAIN_LINE * (node.beta - node.alpha > 1)
    )
    return max(0, min(node.depth - 1, _faded_with_depth(reduction, node.depth) // 64))
