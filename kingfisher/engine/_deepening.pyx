"""The root of the search: one depth after another, to find the best move or to rank several."""

from libc.stdint cimport int64_t

from kingfisher._search cimport score_move, score_rival
from kingfisher.core.limits cimport should_deepen
from kingfisher.core.root_proofs cimport consult_prover
from kingfisher.core.scores cimport DECIDED, PROVED, UNBOUNDED, WIN, Depth, Score, magnitude
from kingfisher.core.selectivity cimport ASPIRATION_MARGIN, FULL_WIDTH_DEPTH
from kingfisher.core.state cimport Frame, RootMove, Worker, enter, extend_line, move_to, root_of

cdef enum:
    REPEAT_PENALTY = 12
    LEAST_DEPTH_TO_REDUCE = 5
    # A new best move earns this much more time, in hundredths.
    UNREST = 85


cdef Score _score_exactly(Worker* worker, RootMove* choice, Depth depth) noexcept nogil:
    """Search one root move in a window round its last score, widening until the score fits."""
    cdef Frame* child = enter(root_of(worker), choice.move)
    cdef Score width = ASPIRATION_MARGIN + magnitude(choice.score) // 8 if depth > 3 else 2 * WIN
    cdef Score score, alpha = choice.score - width, beta = choice.score + width
    # The prover's word stands. Only a shorter end can replace it.
    cdef Score floor = choice.proved if choice.proved > 0 else -UNBOUNDED
    cdef Score ceiling = choice.proved if choice.proved < 0 else UNBOUNDED
    while True:
        alpha, beta = max(alpha, floor), min(beta, ceiling)
        score = score_move(worker, child, depth - 1, alpha, beta)
        if worker.aborted:
            return score
        if not floor < score < ceiling:
            return choice.proved
        if alpha < score < beta:
            choice.score = score
            if magnitude(score) >= PROVED:
                choice.proved = score
            extend_line(&choice.line, choice.move, child.line)
            return score
        width *= 2
        if score <= alpha:
            alpha = score - width
        else:
            beta = score + width


cdef inline Score _handicap(const RootMove* choice, Score best) noexcept nogil:
    """What is added to a move's score when it is compared with the best so far."""
    if magnitude(best) >= DECIDED:
        return 0
    return choice.bias - REPEAT_PENALTY * (choice.repeats and best > 2 * REPEAT_PENALTY)


cdef inline Depth _reduction(const Worker* worker, Depth depth) noexcept nogil:
    return worker.shared.selective and LEAST_DEPTH_TO_REDUCE <= depth < FULL_WIDTH_DEPTH


cdef void _find_best(Worker* worker, Depth depth) noexcept nogil:
    cdef RootMove* best = worker.root_moves
    cdef RootMove* rival
    cdef Frame* child
    cdef Score score, bar, last_score = best.score
    cdef int index
    cdef int64_t before = worker.nodes
    cdef Depth reduction
    worker.unrest //= 2
    _score_exactly(worker, best, depth)
    best.nodes += worker.nodes - before
    worker.fall = worker.fall // 2 + last_score - best.score
    for index in range(1, worker.root_total):
        rival = &worker.root_moves[index]
        bar = best.score + _handicap(best, best.score) - _handicap(rival, best.score)
        if rival.proved < 0 and rival.proved <= bar:
            continue
        child = enter(root_of(worker), rival.move)
        reduction = _reduction(worker, depth) if index > 1 else 0
        before = worker.nodes
        score = score_rival(worker, child, depth - 1, reduction, bar)
        rival.nodes += worker.nodes - before
        if score > bar and not worker.aborted:
            rival.score = rival.proved or score
            score = _score_exactly(worker, rival, depth)
            if worker.aborted:
                # It has shown that it is better, though not by how much.
                score, rival.line.length = rival.score, 0
            if score > bar:
                move_to(worker, index, 0)
                worker.unrest += UNREST
        if worker.aborted:
            return


cdef bint _earns_a_line(Worker* worker, RootMove* rival, Depth depth) noexcept nogil:
    """Does it beat the last of the moves that are ranked?"""
    cdef Score bar = worker.root_moves[worker.shared.lines - 1].score
    cdef Frame* child = enter(root_of(worker), rival.move)
    if rival.proved:
        return rival.proved > 0 or rival.proved > bar
    if score_rival(worker, child, depth - 1, _reduction(worker, depth), bar) > bar:
        return True
    rival.score = min(rival.score, bar)
    return False


cdef void _rank_lines(Worker* worker, Depth depth) noexcept nogil:
    cdef int index, place
    cdef Score score
    for index in range(worker.root_total):
        if index < worker.shared.lines or _earns_a_line(worker, &worker.root_moves[index], depth):
            score = _score_exactly(worker, &worker.root_moves[index], depth)
        else:
            score = worker.root_moves[index].score
        if worker.aborted:
            return
        place = index
        while place and worker.root_moves[place - 1].score < score:
            place -= 1
        move_to(worker, index, place)


cdef bint deepen(Worker* worker, Depth last) noexcept nogil:
    while should_deepen(worker):
        if worker.depth >= last:
            return True
        if worker.prover != NULL and worker.depth and not worker.shared.captures_optional:
            consult_prover(worker)
        if worker.shared.lines:
            _rank_lines(worker, worker.depth + 1)
        else:
            _find_best(worker, worker.depth + 1)
        worker.depth += not worker.aborted
    return False
