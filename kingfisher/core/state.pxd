# Everything that one search reads and writes. There is no other state.

from libc.stdint cimport int16_t, int64_t, uint16_t
from libc.string cimport memcpy, memset

from kingfisher.core.bits cimport count
from kingfisher.core.hashing cimport HashTable, Key, begin_age, key_of
from kingfisher.core.moves cimport MAX_MOVES, Board, Move, is_reversible, play
from kingfisher.core.network cimport Code, Sums, Weights, learned_evaluation
from kingfisher.core.ordering cimport History
from kingfisher.core.scores cimport Depth, Score
from kingfisher.core.simple_evaluation cimport simple_evaluation
from kingfisher.core.system cimport seconds_now
from kingfisher.core.tables cimport Tables

cdef enum:
    MAX_PLY = 128
    MAX_DEPTH = 100
    QUIET_LIMIT = 80
    # In plies: no position can come again sooner.
    SHORTEST_CYCLE = 4
    # A larger cache hits more often, but loses more by crowding the processor's own.
    EVALUATION_CACHE_BITS = 12


cdef struct Line:
    int length
    Move[MAX_PLY] moves


# One position on the path from the root. Its parent is the frame before it.
cdef struct Frame:
    Board board
    int ply
    Key key
    # Plies since a capture or a man's move.
    int quiet
    # 0 for Black and 1 for White.
    int side
    Line* line


cdef struct RootMove:
    Move move
    Score score
    # Added to the score when moves are compared, to vary the play.
    Score bias
    # Does it lead to a position that the game has seen before?
    bint repeats
    Line line


cdef struct Limits:
    int64_t nodes
    double seconds
    # No new depth is begun after this long, or rather longer while the best move keeps changing.
    double usual_seconds
    bint cpu_time
    const int* stop_flag
    # Should Ctrl+C end the search? Only Python's main thread can tell.
    bint watch_signals


cdef struct Search:
    # First, to start on a cache line. One for each side, since each sees the board its own way.
    Sums[2] sums
    # NULL for the simple evaluation.
    const Weights* weights
    Code code
    # NULL for none.
    const Tables* tables
    bint captures_optional
    # False looks at every line to the same depth: no pruning, reductions or extensions.
    bint selective
    # True gives every root move an exact score, and not just the best.
    bint every_move
    Limits limits
    HashTable table

    int64_t nodes
    int64_t next_check
    double started
    bint aborted
    Depth depth
    # How often the best move has changed of late, in hundredths.
    int unrest
    int root_pieces
    int root_total
    RootMove[MAX_MOVES] root_moves

    # The root is frames[QUIET_LIMIT]. Those before it hold only a key, and only for a position
    # that the game has seen twice, since it takes a third time to draw.
    Frame[QUIET_LIMIT + MAX_PLY + 1] frames
    Line[MAX_PLY + 1] lines
    History[2] history
    # Recent evaluations: each is a key, with the score in place of its last 16 bits.
    Key[1 << EVALUATION_CACHE_BITS] evaluation_cache


cdef inline Frame* root_of(Search* search) noexcept nogil:
    return &search.frames[QUIET_LIMIT]


cdef inline void set_root(Search* search, Board board, int side, int quiet) noexcept nogil:
    """Make ready to search a new position, which has no root moves and no past as yet."""
    cdef Frame* root = root_of(search)
    cdef int ply
    for ply in range(MAX_PLY + 1):
        root[ply].ply = ply
        root[ply].side = (side + ply) & 1
        root[ply].line = &search.lines[ply]
    for ply in range(1, quiet + 1):
        root[-ply].key = 0
    root.board, root.key, root.quiet = board, key_of(board), quiet
    search.root_pieces = count(board.own | board.foe)
    search.root_total = search.depth = search.unrest = search.nodes = search.next_check = 0
    search.aborted = False
    search.started = seconds_now(search.limits.cpu_time)


cdef inline RootMove* add_root_move(
    Search* search, Move move, Score bias, bint repeats
) noexcept nogil:
    cdef RootMove* added = &search.root_moves[search.root_total]
    search.root_total += 1
    added.move, added.bias, added.repeats = move, bias, repeats
    added.score = added.line.length = 0
    return added


cdef inline void begin_memory(Search* search, bint forget) noexcept nogil:
    """Call before each search. After forgetting, the result owes nothing to earlier ones."""
    begin_age(&search.table, forget)
    if forget:
        memset(search.history, 0, sizeof(search.history))


cdef inline Frame* enter(Frame* frame, Move move) noexcept nogil:
    """Play the move into the next frame."""
    cdef Frame* child = frame + 1
    child.board = play(frame.board, move)
    child.key = key_of(child.board)
    child.quiet = (frame.quiet + 1) * is_reversible(frame.board, move)
    return child


cdef inline bint is_repetition(const Frame* frame) noexcept nogil:
    cdef int back
    for back in range(SHORTEST_CYCLE, frame.quiet + 1, 2):
        if frame[-back].key == frame.key:
            return True
    return False


cdef inline void extend_line(Line* line, Move move, const Line* rest) noexcept nogil:
    line.moves[0] = move
    memcpy(&line.moves[1], rest.moves, rest.length * sizeof(Move))
    line.length = rest.length + 1


cdef inline Key* cache_slot(Search* search, const Frame* frame) noexcept nogil:
    return &search.evaluation_cache[frame.key >> (64 - EVALUATION_CACHE_BITS)]


cdef inline Score evaluate(Search* search, const Frame* frame) noexcept nogil:
    if search.weights == NULL:
        return simple_evaluation(frame.board)
    cdef Key* slot = cache_slot(search, frame)
    if (slot[0] ^ frame.key) >> 16 == 0:
        return <int16_t>slot[0]
    cdef Score score = learned_evaluation(
        search.weights, &search.sums[frame.side], frame.board, search.code
    )
    slot[0] = frame.key >> 16 << 16 | <uint16_t>score
    return score


cdef inline Score faded(Score evaluation, const Frame* frame) noexcept nogil:
    """A lead is worth less as the 40 moves run out, which makes its owner get on with it."""
    return evaluation * (256 - 2 * max(0, frame.quiet - 8)) // 256
