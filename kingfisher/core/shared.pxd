# What the threads of one search have in common. Each one's own is in state.pxd.

from libc.stdint cimport int64_t

from kingfisher.core.hashing cimport HashTable, Key
from kingfisher.core.network cimport Code, Weights
from kingfisher.core.system cimport read_word, write_word

cdef enum:
    BUSY_BITS = 12
    # Nearer the leaves, sharing out the moves costs more than it saves.
    LEAST_DEPTH_TO_SHARE = 5


cdef struct Limits:
    int64_t nodes
    double seconds
    # No new depth is begun after this long, or rather longer while the best move keeps changing.
    double usual_seconds
    bint cpu_time
    const int* stop_flag
    # Should Ctrl+C end the search? Only Python's main thread can tell.
    bint watch_signals


cdef struct Shared:
    # These stay as they are while a search runs. NULL weights mean the simple evaluation.
    const Weights* weights
    Code code
    bint captures_optional
    # False looks at every line to the same depth: no pruning, reductions or extensions.
    bint selective
    # True gives every root move an exact score, and not just the best.
    bint every_move
    int helpers
    Limits limits

    # Any thread may write to the rest, through the atomic operations of system.h.
    HashTable table
    # The leader needs no more help.
    int dismissed
    int64_t helper_nodes
    # Positions that some thread is searching now. The others look elsewhere first.
    Key[1 << BUSY_BITS] busy


cdef inline bint is_busy(const Shared* shared, Key key) noexcept nogil:
    return read_word(&shared.busy[key >> (64 - BUSY_BITS)]) == key


cdef inline void set_busy(Shared* shared, Key key, bint busy) noexcept nogil:
    write_word(&shared.busy[key >> (64 - BUSY_BITS)], key if busy else 0)
