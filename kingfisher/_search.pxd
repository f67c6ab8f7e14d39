from kingfisher.core.scores cimport Depth, Score
from kingfisher.core.state cimport Frame, Worker


# What the move that leads to `child` is worth to its player, searched `depth` plies further.
cdef Score score_move(
    Worker* worker, Frame* child, Depth depth, Score alpha, Score beta
) noexcept nogil

# The same, but only as to whether it is above `bar`, which it is not expected to be.
cdef Score score_rival(
    Worker* worker, Frame* child, Depth depth, Depth reduction, Score bar
) noexcept nogil

# Search moves for the other threads, until dismissed.
cdef void assist(Worker* helper) noexcept nogil
