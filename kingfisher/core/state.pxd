# What each thread of a search keeps to itself. What they share is in shared.pxd.

from libc.stdint cimport int16_t, int64_t, uint16_t
from libc.string cimport memcpy, memset

from kingfisher.core.attempts cimport Attempts, forget_attempts
from kingfisher.core.bits cimport count
from kingfisher.core.hashing cimport Key, begin_age, key_of
from kingfisher.core.leaf_table cimport LeafTable
from kingfisher.core.moves cimport MAX_MOVES, Board, Move, is_reversible, play
from kingfisher.core.network cimport Sums, learned_evaluation
from kingfisher.core.ordering cimport History, MoveList
from kingfisher.core.scores cimport Depth, Score
from kingfisher.core.selectivity cimport Node
from kingfisher.core.shared cimport Shared
from kingfisher.core.simple_evaluation cimport simple_evaluation
from kingfisher.core.system cimport seconds_now
from kingfisher.core.tables cimport Tables

cdef enum:
    MAX_PLY = 128
    MAX_DEPTH = 100
    QUIET_LIMIT = 80
    # In plies: no position can come again sooner.
    SHORTEST_CYCLE = 4
    # From this many quiet plies on, the hash table keeps each count apart.
    QUIET_MATTERS = 48
    # A larger cache hits more often, but loses more by crowding the processor's own.
    EVALUATION_CACHE_BITS = 16
    # What each piece beyond these is worth to a side that presses, in eighths of a point of score.
    FEW_PIECES = 8
    EIGHTHS_PER_PIECE = 12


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
    # Is a shallow search standing in for the full one here?
    bint in_probcut


# What the prover may try to show of a root move.
cdef enum:
    WINS = 0
    LOSES = 1


cdef struct RootMove:
    Move move
    Score score
    # Added to the score when moves are compared, to vary the play.
    Score bias
    # Does it lead to a position that the game has seen before?
    bint repeats
    # The score of the shortest end known to be forced, or 0. No later search takes it back.
    Score proved
    # How often the prover has tried in vain to show that it WINS, and that it LOSES.
    int[2] rounds
    # How many the main search has spent on it.
    int64_t nodes
    Line line


cdef struct Prover:
    # Its part of the worker's nodes, and the count at which it must give way.
    int64_t nodes
    int64_t pause_at
    # Goes up whenever a line is left for want of effort.
    unsigned lines_left
    # Has it tried every short line?
    bint sure
    Attempts attempts


# A position whose first move has been searched, and whose others any thread may take.
cdef struct Split:
    # The one nearer the root that this is part of, or NULL.
    Split* outer
    Worker* owner
    Frame* frame
    Node* node
    MoveList* choices
    # A move has reached beta, so all work under this is in vain.
    int settled
    # The rest, and what changes in the frame, the node and the choices, need the owner's latch.
    int taken
    int unfinished
    Score alpha
    Score best
    int best_place


cdef struct Worker:
    # First, to start on a cache line. One for each side, since each sees the board its own way.
    Sums[2] sums
    Shared* shared
    # The leader keeps the time and gives the result. Helpers only take moves from splits.
    bint leads
    # The threads form a ring.
    Worker* neighbour
    # Either may be NULL.
    const Tables* tables
    Prover* prover

    int64_t nodes
    int64_t next_check
    # How many of its nodes are in the shared count.
    int64_t reported
    double started
    bint aborted
    Depth depth
    # How often the best move has changed of late, in hundredths.
    int unrest
    # How far its score has fallen of late.
    Score fall
    int root_pieces
    int root_total
    RootMove[MAX_MOVES] root_moves

    # The root is frames[QUIET_LIMIT]. Those before it hold only a key, and only for a position
    # that the game has seen twice, since it takes a third time to draw.
    Frame[QUIET_LIMIT + MAX_PLY + 1] frames
    Line[MAX_PLY + 1] lines
    # The latest split on its path, or NULL. Other threads look here for work.
    Split* split
    int latch
    History[2] history
    LeafTable leaves
    # Recent evaluations: each is a key, with the score in place of its last 16 bits.
    Key[1 << EVALUATION_CACHE_BITS] evaluation_cache


cdef inline Frame* root_of(Worker* worker) noexcept nogil:
    return &worker.frames[QUIET_LIMIT]


cdef inline void set_root(Worker* worker, Board board, int side, int quiet) noexcept nogil:
    """Make ready to search a new position, which has no root moves and no past as yet."""
    cdef Frame* root = root_of(worker)
    cdef int ply
    for ply in range(MAX_PLY + 1):
        root[ply].ply = ply
        root[ply].side = (side + ply) & 1
        root[ply].line = &worker.lines[ply]
    for ply in range(1, quiet + 1):
        root[-ply].key = 0
    root.board, root.key, root.quiet = board, key_of(board), quiet
    worker.root_pieces = count(board.own | board.foe)
    worker.root_total = worker.depth = worker.unrest = worker.fall = 0
    worker.nodes = worker.next_check = worker.reported = 0
    if worker.prover != NULL:
        worker.prover.nodes, worker.prover.sure = 0, False
        forget_attempts(&worker.prover.attempts)
    worker.aborted = False
    worker.started = seconds_now(worker.shared.limits.cpu_time)


cdef inline void follow(Worker* helper, Worker* leader) noexcept nogil:
    """Make a helper ready to go on from where the leader has got to."""
    cdef const Frame* root = root_of(leader)
    set_root(helper, root.board, root.side, root.quiet)
    memcpy(helper.frames, leader.frames, QUIET_LIMIT * sizeof(Frame))
    if leader.depth == 0:
        memcpy(helper.history, leader.history, sizeof(leader.history))
        memcpy(&helper.leaves, &leader.leaves, sizeof(LeafTable))


cdef inline RootMove* add_root_move(
    Worker* worker, Move move, Score bias, bint repeats
) noexcept nogil:
    cdef RootMove* added = &worker.root_moves[worker.root_total]
    worker.root_total += 1
    added.move, added.bias, added.repeats, added.nodes = move, bias, repeats, 0
    added.score = added.proved = added.line.length = added.rounds[WINS] = added.rounds[LOSES] = 0
    return added


cdef inline void move_to(Worker* worker, int index, int place) noexcept nogil:
    """Put a root move in that place, keeping the others in their order."""
    cdef RootMove moved = worker.root_moves[index]
    cdef int step = 1 if place > index else -1
    while index != place:
        worker.root_moves[index] = worker.root_moves[index + step]
        index += step
    worker.root_moves[place] = moved


cdef inline void begin_memory(Worker* worker, bint forget) noexcept nogil:
    """Call before each search. After forgetting, the result owes nothing to earlier ones."""
    begin_age(&worker.shared.table, forget)
    worker.shared.nodes = worker.shared.dismissed = 0
    if forget:
        memset(worker.history, 0, sizeof(worker.history))
        memset(&worker.leaves, 0, sizeof(LeafTable))


cdef inline Frame* enter(Frame* frame, Move move) noexcept nogil:
    """Play the move into the next frame."""
    cdef Frame* child = frame + 1
    child.board = play(frame.board, move)
    child.key = key_of(child.board)
    child.quiet = (frame.quiet + 1) * is_reversible(frame.board, move)
    return child


cdef inline Key table_key(const Frame* frame) noexcept nogil:
    return frame.key + (frame.quiet if frame.quiet >= QUIET_MATTERS else 0)


cdef inline bint is_drawn(const Frame* frame) noexcept nogil:
    """By the 40-move rule, or by repetition."""
    cdef int back
    if frame.quiet >= QUIET_LIMIT:
        return True
    for back in range(SHORTEST_CYCLE, frame.quiet + 1, 2):
        if frame[-back].key == frame.key:
            return True
    return False


cdef inline void extend_line(Line* line, Move move, const Line* rest) noexcept nogil:
    line.moves[0] = move
    memcpy(&line.moves[1], rest.moves, rest.length * sizeof(Move))
    line.length = rest.length + 1


cdef inline Key* cache_slot(Worker* worker, const Frame* frame) noexcept nogil:
    return &worker.evaluation_cache[frame.key >> (64 - EVALUATION_CACHE_BITS)]


cdef inline Score evaluate(Worker* worker, const Frame* frame) noexcept nogil:
    if worker.shared.weights == NULL:
        return simple_evaluation(frame.board)
    cdef Key* slot = cache_slot(worker, frame)
    if (slot[0] ^ frame.key) >> 16 == 0:
        return <int16_t>slot[0]
    cdef Score score = learned_evaluation(
        worker.shared.weights, &worker.sums[frame.side], frame.board, worker.shared.code
    )
    slot[0] = frame.key >> 16 << 16 | <uint16_t>score
    return score


cdef inline Score faded(Score evaluation, const Frame* frame) noexcept nogil:
    """A lead is worth less as the 40 moves run out, which makes its owner get on with it."""
    return evaluation * (256 - 2 * max(0, frame.quiet - 8)) // 256


cdef inline Score standing(Worker* worker, const Frame* frame) noexcept nogil:
    """The evaluation as the search uses it. A full board leaves an opponent more ways to err."""
    cdef Score score = evaluate(worker, frame), pressure
    if worker.shared.pressing:
        pressure = max(0, count(frame.board.own | frame.board.foe) - FEW_PIECES)
        pressure = pressure * EIGHTHS_PER_PIECE // 8
        score += pressure * worker.shared.pressing * (1 - 2 * frame.side)
    return faded(score, frame)
