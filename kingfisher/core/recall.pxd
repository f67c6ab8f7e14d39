# What a search remembers of a position, and in which of the two hash tables.

from kingfisher.core.bits cimport prefetch
from kingfisher.core.hashing cimport AT_LEAST, AT_MOST, EXACT, Entry, look_up, pair_for, store
from kingfisher.core.leaf_table cimport look_up_leaf, store_leaf
from kingfisher.core.scores cimport NO_SCORE, PROVED, WIN, Score, magnitude, nearer
from kingfisher.core.selectivity cimport PROMISE_PLIES, Node
from kingfisher.core.state cimport QUIET_LIMIT, Frame, Worker

# Shallower results go only to the thread's leaf table.
cdef enum:
    LEAST_DEPTH_TO_HASH = 3


cdef inline void prepare_to_recall(Worker* worker, const Node* node) noexcept nogil:
    if node.depth >= LEAST_DEPTH_TO_HASH:
        prefetch(pair_for(&worker.shared.table, node.key))


cdef inline Entry _entry_for(Worker* worker, const Node* node) noexcept nogil:
    cdef Entry entry
    if node.depth >= LEAST_DEPTH_TO_HASH:
        entry = look_up(&worker.shared.table, node.key)
        if entry.bound:
            return entry
    return look_up_leaf(&worker.leaves, node.key)


cdef inline Score recall(Worker* worker, const Frame* frame, Node* node) noexcept nogil:
    """Tell the node what is known. Return a score if that settles it, or else NO_SCORE."""
    cdef Entry entry = _entry_for(worker, node)
    cdef Score score
    if not entry.bound:
        return NO_SCORE
    node.favourite = entry.move
    if entry.bound & AT_LEAST and entry.depth + PROMISE_PLIES >= node.depth:
        node.promise = entry.score
    if entry.depth < node.depth or node.beta - node.alpha > 1:
        return NO_SCORE
    # A win found with more of the 40 moves in hand may not be one here.
    if frame.quiet and PROVED <= magnitude(entry.score) < WIN - (QUIET_LIMIT - frame.quiet):
        return NO_SCORE
    score = nearer(entry.score, -frame.ply)
    if entry.bound & (AT_LEAST if score >= node.beta else AT_MOST):
        return score
    return NO_SCORE


cdef inline void remember(
    Worker* worker, const Frame* frame, const Node* node, Score score
) noexcept nogil:
    cdef int bound = AT_LEAST if score >= node.beta else AT_MOST if score <= node.alpha else EXACT
    score = nearer(score, frame.ply)
    store_leaf(&worker.leaves, node.key, node.depth, bound, score, node.favourite)
    if node.depth >= LEAST_DEPTH_TO_HASH:
        store(&worker.shared.table, node.key, node.depth, bound, score, node.favourite)
