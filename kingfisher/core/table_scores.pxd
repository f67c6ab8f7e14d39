# What the endgame tables' word is worth inside a search.

from kingfisher.core cimport table_values
from kingfisher.core.bits cimport count
from kingfisher.core.scores cimport DRAW, NO_SCORE, TABLE_WIN, WIN, Depth, Score
from kingfisher.core.state cimport QUIET_LIMIT, Frame, Worker, evaluate, faded
from kingfisher.core.table_index cimport MOST_PIECES, RUN_PIECES
from kingfisher.core.tables cimport probe

cdef enum:
    # Of two bare wins, the one with fewer pieces is nearer to the tables that have distances.
    PIECE_GONE = 200
    # Decoding a patch costs dozens of nodes, which a shallower search than this does not repay.
    PATCH_DEPTH = 5


cdef inline Score table_score(Worker* worker, const Frame* frame, Depth depth) noexcept nogil:
    """The position's score, or NO_SCORE if it must still be searched."""
    cdef int value, sign, plies, pieces = count(frame.board.own | frame.board.foe)
    if pieces > worker.tables.pieces:
        return NO_SCORE
    if pieces > RUN_PIECES and depth < PATCH_DEPTH and worker.root_pieces > worker.tables.pieces:
        return NO_SCORE
    value = probe(worker.tables, frame.board)
    if value == table_values.UNKNOWN:
        return NO_SCORE
    if value == table_values.DRAW:
        return DRAW
    sign = 1 if table_values.is_win(value) else -1
    if table_values.has_distance(value):
        plies = table_values.plies_of(value)
        if frame.quiet + plies <= QUIET_LIMIT:
            return sign * (WIN - frame.ply - plies)
        return sign * (2 * TABLE_WIN - frame.ply - plies)
    # A bare result shows no way forward. With the root in the same table, the search must find one.
    if depth > 0 and pieces == worker.root_pieces:
        return NO_SCORE
    value = TABLE_WIN + PIECE_GONE * (MOST_PIECES - pieces)
    return sign * value + faded(evaluate(worker, frame), frame)
