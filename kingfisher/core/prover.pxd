# A search for forced wins that never asks the evaluation, so that no sacrifice can put it off.
#
# It is held back by plies and by effort. A move takes the more effort, the more replies it leaves:
# a run of forced jumps is seen to its end long before a quiet line is.

from kingfisher.core.attempts cimport Attempt, last_attempt, slot_for
from kingfisher.core.bits cimport Squares, ahead, behind, count
from kingfisher.core.limits cimport check_limits
from kingfisher.core.moves cimport (
    MAX_MOVES,
    Board,
    Move,
    can_step,
    count_steps,
    empty_squares,
    generate,
    generate_jumps,
    generate_steps,
    jumpers,
    play,
)
from kingfisher.core.scores cimport DECIDED, NO_SCORE, PROVED, WIN, Score
from kingfisher.core.state cimport (
    Frame,
    Worker,
    enter,
    extend_line,
    is_drawn,
    table_key,
)
from kingfisher.core.table_scores cimport table_score

cdef enum:
    UNPROVED = 0
    # This much is never used up.
    ANY_EFFORT = 255


cdef inline bint must_pause(const Worker* worker) noexcept nogil:
    return worker.aborted or worker.nodes >= worker.prover.pause_at


cdef inline int _effort_against(int replies, bint jumping) noexcept nogil:
    return replies if jumping else 2 + min(replies, 8)


cdef inline bint _one_step_could_block(Board board) noexcept nogil:
    cdef Squares foe = board.foe
    return count((behind(foe) | ahead(foe & board.kings)) & empty_squares(board)) <= 1


cdef inline Score _tabled(Worker* worker, const Frame* frame, int sign) noexcept nogil:
    """The tables' score times `sign`. A win with no distance is left for the prover to finish."""
    cdef Score score = table_score(worker, frame, 0)
    return NO_SCORE if score == NO_SCORE or DECIDED <= sign * score < PROVED else sign * score


cdef inline Score _within(Score score, int last_ply) noexcept nogil:
    return score if score >= max(PROVED, WIN - last_ply) else UNPROVED


cdef inline Score prove_win(Worker* worker, Frame* frame, int last_ply, int effort) noexcept nogil:
    """The score of some win for the mover that ends by that ply from the root, or UNPROVED."""
    cdef Move[MAX_MOVES] moves
    cdef Squares jumping = jumpers(frame.board)
    cdef int place, index, total, plies = last_ply - frame.ply
    cdef Board after
    cdef Score score
    worker.nodes += 1
    frame.line.length = 0
    if plies < 1 or is_drawn(frame):
        return UNPROVED
    if plies < 3 and not jumping and not _one_step_could_block(frame.board):
        return UNPROVED
    if worker.nodes >= worker.next_check:
        check_limits(worker)
    score = NO_SCORE if jumping else _tabled(worker, frame, 1)
    if score != NO_SCORE:
        return _within(score, last_ply)
    cdef Attempt attempt = last_attempt(&worker.prover.attempts, table_key(frame))
    if attempt.plies >= plies and attempt.effort >= effort:
        worker.prover.lines_left += attempt.effort != ANY_EFFORT
        return UNPROVED

    cdef unsigned lines_left = worker.prover.lines_left
    total = generate(frame.board, False, moves)
    cdef int first = attempt.move if attempt.move < total else 0
    for place in range(total):
        index = first if place == 0 else place - (place <= first)
        after = play(frame.board, moves[index])
        if effort < _effort_against(1, False) and not jumpers(after) and can_step(after):
            worker.prover.lines_left += 1
            continue
        score = prove_loss(worker, enter(frame, moves[index]), last_ply, effort)
        if score != UNPROVED:
            extend_line(frame.line, moves[index], frame[1].line)
            attempt.move = index
            slot_for(&worker.prover.attempts, attempt.key)[0] = attempt
            return score
        if must_pause(worker):
            return UNPROVED
    attempt.plies = plies
    attempt.effort = ANY_EFFORT if worker.prover.lines_left == lines_left else effort
    slot_for(&worker.prover.attempts, attempt.key)[0] = attempt
    return UNPROVED


cdef inline Score prove_loss(Worker* worker, Frame* frame, int last_ply, int effort) noexcept nogil:
    """As `prove_win`, for the side that has just moved. The line is the longest defence."""
    cdef Move[MAX_MOVES] moves
    cdef Squares jumping = jumpers(frame.board)
    cdef int index, total
    cdef Score score, least = WIN
    frame.line.length = 0
    # Many positions end here for want of effort, so steps are only counted as yet.
    total = generate_jumps(frame.board, jumping, moves) if jumping else count_steps(frame.board)
    if total == 0:
        return _within(WIN - frame.ply, last_ply)
    if frame.ply + 2 > last_ply or is_drawn(frame):
        return UNPROVED
    score = NO_SCORE if jumping else _tabled(worker, frame, -1)
    if score != NO_SCORE:
        return _within(score, last_ply)
    if effort != ANY_EFFORT:
        effort -= _effort_against(total, jumping)
    if effort < 0:
        worker.prover.lines_left += 1
        return UNPROVED
    if not jumping:
        generate_steps(frame.board, moves)
    for index in range(total):
        score = prove_win(worker, enter(frame, moves[index]), last_ply, effort)
        if score == UNPROVED:
            return UNPROVED
        if score < least:
            least = score
            extend_line(frame.line, moves[index], frame[1].line)
    return least
