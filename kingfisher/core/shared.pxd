# What the threads of one search have in common. Each one's own is in state.pxd.

from libc.stdint cimport int64_t

from kingfisher.core.hashing cimport HashTable
from kingfisher.core.network cimport Code, Weights


cdef struct Limits:
    int64_t nodes
    double seconds
    # No new depth is begun after this long, or longer if the choice is hard, and sooner if easy.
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
    # The side that wants to keep pieces on the board: 1 for Black, -1 for White, or 0.
    int pressing
    # 1 or -1 if the tables say that the root is won or lost, but not how soon. Otherwise 0.
    int bare_result
    # This many root moves are ranked by exact scores. With 0, only the best move is wanted.
    int lines
    int helpers
    Limits limits

    # Any thread may write to the rest, through the atomic operations of system.h.
    HashTable table
    # Every thread is to stop.
    int dismissed
    # The count is written often, so it gets a cache line to itself.
    char[64] apart
    # Of all the threads, as each last reported.
    int64_t nodes
