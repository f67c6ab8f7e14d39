# What the threads of one search have in common. Each one's own is in state.pxd.

from libc.stdint cimport int16_t, int64_t, uint16_t, uint64_t

from kingfisher.core.hashing cimport HashTable, Key
from kingfisher.core.network cimport Code, Weights
from kingfisher.core.scores cimport NO_SCORE, Depth, Score
from kingfisher.core.system cimport read_word, write_word

cdef enum:
    NOTE_BITS = 16
    # In place of a score: some thread is searching the move now.
    BUSY = 32001
    # Nearer the leaves, sharing out the moves costs more than it saves.
    LEAST_DEPTH_TO_SHARE = 4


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
    # This many root moves are ranked by exact scores. With 0, only the best move is wanted.
    int lines
    int helpers
    Limits limits

    # Any thread may write to the rest, through the atomic operations of system.h.
    HashTable table
    # The leader needs no more help.
    int dismissed
    int64_t helper_nodes
    uint64_t leader_nodes
    # What the threads tell each other of late moves, or NULL with no helpers. Each is a key from
    # `note_key`, with a score in place of its last 16 bits.
    Key* notes


cdef inline Key note_key(const Shared* shared, Key child, Depth depth) noexcept nogil:
    return child + (<Key>(shared.table.age << 8 | depth) << 16)


cdef inline Score read_note(const Shared* shared, Key key) noexcept nogil:
    """BUSY, or the most that the move is worth, or NO_SCORE."""
    cdef Key note = read_word(&shared.notes[key >> (64 - NOTE_BITS)])
    return <int16_t>note if (note ^ key) >> 16 == 0 else NO_SCORE


cdef inline void write_note(Shared* shared, Key key, Score score) noexcept nogil:
    write_word(&shared.notes[key >> (64 - NOTE_BITS)], key >> 16 << 16 | <uint16_t>score)
