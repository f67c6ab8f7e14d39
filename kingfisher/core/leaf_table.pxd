# Each thread's own small hash table, for the last plies of its search.
#
# Most positions are there, and are cheaper to search again than to fetch from main memory or from
# another core. This table fits the processor's cache.

from libc.stdint cimport int16_t, uint8_t, uint32_t

from kingfisher.core.hashing cimport EXACT, Entry, Key
from kingfisher.core.scores cimport Depth, Score

cdef enum:
    LEAF_BITS = 15
    BOUND_BITS = 2
    DEEPEST_LEAF = 255 >> BOUND_BITS


cdef struct Leaf:
    uint32_t check
    int16_t score
    uint8_t depth_and_bound
    uint8_t move


cdef struct LeafTable:
    Leaf[1 << LEAF_BITS] leaves


cdef inline Leaf* leaf_for(LeafTable* table, Key key) noexcept nogil:
    return &table.leaves[key >> (64 - LEAF_BITS)]


cdef inline uint32_t _check_of(Key key) noexcept nogil:
    # The key's lowest bits are its weakest, but they hold the count of quiet plies.
    return <uint32_t>(key ^ key >> 17)


cdef inline Entry look_up_leaf(LeafTable* table, Key key) noexcept nogil:
    cdef const Leaf* leaf = leaf_for(table, key)
    cdef int packed = leaf.depth_and_bound if leaf.check == _check_of(key) else 0
    return Entry(leaf.score, 0, packed & EXACT, packed >> BOUND_BITS, leaf.move)


cdef inline void store_leaf(
    LeafTable* table, Key key, Depth depth, int bound, Score score, int move
) noexcept nogil:
    cdef int packed = min(depth, <Depth>DEEPEST_LEAF) << BOUND_BITS | bound
    leaf_for(table, key)[0] = Leaf(_check_of(key), score, packed, move)
