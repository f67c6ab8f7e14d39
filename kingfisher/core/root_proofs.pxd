# What the prover is asked between one depth and the next: does a root move win by force, or lose?

from libc.stdint cimport int64_t

from kingfisher.core.prover cimport ANY_EFFORT, UNPROVED, must_pause, prove_loss, prove_win
from kingfisher.core.scores cimport DECIDED, WIN, Score, magnitude
from kingfisher.core.state cimport (
    LOSES,
    MAX_PLY,
    WINS,
    Frame,
    RootMove,
    Worker,
    enter,
    extend_line,
    move_to,
    root_of,
)

cdef enum:
    EFFORT_PER_ROUND = 2
    # In place of a round, once no line is left untried.
    ANSWERED = 255
    # Every line of up to SURE_PLIES is tried, whatever the effort, once a search has had that many
    # nodes or has found a win. In a middlegame it takes about 5,000.
    SURE_PLIES = 11
    SURE_AFTER_NODES = 100_000

# For every 64 nodes of the main search the prover gets this many, and more as a lead grows.
cdef enum:
    LEAST_SHARE = 1
    LEAD_IN_THE_BALANCE = 160
    LEAD_PER_SHARE = 3


cdef inline int64_t _allowance(const Worker* worker) noexcept nogil:
    """The prover's nodes. It gets more where the game is no longer in the balance."""
    cdef Score lead = magnitude(worker.root_moves[0].score)
    cdef int share = min(LEAST_SHARE + max(0, lead - LEAD_IN_THE_BALANCE) // LEAD_PER_SHARE, 64)
    return (worker.nodes - worker.prover.nodes) * share // 64 - worker.prover.nodes


cdef inline int _last_ply(const Worker* worker, const RootMove* choice, int aim) noexcept nogil:
    """Only a shorter end than the one that is known is worth finding. 0 means that none is."""
    cdef Score known = choice.proved
    if aim == WINS and not worker.shared.lines and known >= 0:
        known = max(0, worker.root_moves[0].proved)
    if known == UNPROVED:
        return MAX_PLY - 2
    return WIN - magnitude(known) - 2 if (known > 0) == (aim == WINS) else 0


cdef inline void _accept(Worker* worker, int index, Score score) noexcept nogil:
    """Give a root move its proved score, and its new place."""
    cdef RootMove* moves = worker.root_moves
    cdef Score was = moves[index].score
    cdef int other, place = 0
    moves[index].score = moves[index].proved = score
    if worker.shared.lines:
        for other in range(worker.root_total):
            place += other != index and moves[other].score >= score
    elif score < 0 and was > -DECIDED:
        # The others' scores are stale. All that is known is that they were no better.
        for other in range(1, worker.root_total):
            moves[other].score = min(moves[other].score, was)
            place += not moves[other].proved
    move_to(worker, index, place)


cdef inline bint _ask(Worker* worker, int index, int aim, int plies, int effort) noexcept nogil:
    """True if there is no such end within those limits. False if one is found, or time is up."""
    cdef RootMove* choice = &worker.root_moves[index]
    cdef Frame* child = enter(root_of(worker), choice.move)
    cdef int last_ply = min(plies, _last_ply(worker, choice, aim))
    cdef Score score
    worker.nodes += 1
    if aim == WINS:
        score = prove_loss(worker, child, last_ply, effort)
    else:
        score = -prove_win(worker, child, last_ply, effort)
    if score == UNPROVED:
        return not must_pause(worker)
    extend_line(&choice.line, choice.move, child.line)
    _accept(worker, index, score)
    return False


cdef inline void _make_sure(Worker* worker) noexcept nogil:
    """Leave no win of up to SURE_PLIES unfound."""
    cdef int index = 0
    worker.prover.pause_at = worker.nodes + max(worker.nodes, SURE_AFTER_NODES)
    while index < worker.root_total and not must_pause(worker):
        # A win changes the order of the moves.
        index = index + 1 if _ask(worker, index, WINS, SURE_PLIES, ANY_EFFORT) else 0
    worker.prover.sure = index == worker.root_total


cdef inline bint _ask_the_next(Worker* worker) noexcept nogil:
    """Put the question that has had the least effort. False if none is open."""
    cdef int index, aim, least = ANSWERED, next_index = 0, next_aim = 0
    cdef unsigned lines_left = worker.prover.lines_left
    for index in range(worker.root_total):
        # That a move loses is of no interest unless it was going to be played.
        for aim in range(WINS, (LOSES if index == 0 or worker.shared.lines else WINS) + 1):
            if worker.root_moves[index].rounds[aim] < least:
                least, next_index, next_aim = worker.root_moves[index].rounds[aim], index, aim
    if least == ANSWERED:
        return False
    if _ask(worker, next_index, next_aim, MAX_PLY, min(least * EFFORT_PER_ROUND, ANY_EFFORT)):
        least = ANSWERED if worker.prover.lines_left == lines_left else least + 1
        worker.root_moves[next_index].rounds[next_aim] = least
    return True


cdef inline void consult_prover(Worker* worker) noexcept nogil:
    """Let it spend the nodes that it is owed."""
    cdef int64_t started = worker.nodes
    worker.prover.pause_at = started + _allowance(worker)
    while not must_pause(worker) and _ask_the_next(worker):
        pass
    if not worker.prover.sure and (started >= SURE_AFTER_NODES or worker.root_moves[0].proved > 0):
        _make_sure(worker)
    worker.prover.nodes += worker.nodes - started
