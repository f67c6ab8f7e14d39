"""The search: a principal variation search of everything below the root, all without the GIL.

Once `worker.aborted` is set, every score on the way back up is meaningless and is dropped.
"""

from kingfisher.core.bits cimport Squares, prefetch
from kingfisher.core.hashing cimport NO_MOVE
from kingfisher.core.leaf_table cimport leaf_for
from kingfisher.core.limits cimport check_limits, report_nodes
from kingfisher.core.moves cimport (
    MAX_MOVES,
    Move,
    can_step,
    foe_jumpers,
    generate,
    generate_jumps,
    generate_steps,
    jumpers,
)
from kingfisher.core.ordering cimport MoveList, index_at, merit_of, pick, rank_moves, reward
from kingfisher.core.recall cimport prepare_to_recall, recall, remember
from kingfisher.core.scores cimport (
    DECIDED,
    DRAW,
    NO_SCORE,
    UNBOUNDED,
    WIN,
    Depth,
    Score,
    magnitude,
)
from kingfisher.core.selectivity cimport (
    FULL_WIDTH_DEPTH,
    SINGULAR_MARGIN,
    THREAT_MARGIN,
    UNKNOWN_NODE_DEPTH,
    Node,
    deserves_probcut,
    is_hopeless,
    late_move_reduction,
    may_be_singular,
    probcut_depth,
    probcut_margin,
    rival_depth,
)
from kingfisher.core.splits cimport (
    LEAST_DEPTH_TO_SPLIT,
    Task,
    find_task,
    finish_task,
    go_to,
    is_in_vain,
    next_task,
    try_to_close,
    work_under,
)
from kingfisher.core.state cimport (
    MAX_PLY,
    SHORTEST_CYCLE,
    Frame,
    Split,
    Worker,
    cache_slot,
    enter,
    evaluate,
    extend_line,
    is_drawn,
    root_of,
    standing,
    table_key,
)
from kingfisher.core.system cimport give_way
from kingfisher.core.table_scores cimport is_worth_probing, table_score


cdef Score _score_at_sight(
    Worker* worker, Frame* frame, Squares jumping, Depth depth
) noexcept nogil:
    if worker.nodes >= worker.next_check:
        check_limits(worker)
    if not jumping and not can_step(frame.board):
        return frame.ply - WIN
    if is_drawn(frame):
        return DRAW
    if frame.ply >= MAX_PLY - 1 or worker.aborted:
        return evaluate(worker, frame)
    return NO_SCORE if jumping else table_score(worker, frame, depth)


cdef inline Score _arrive(
    Worker* worker, Frame* frame, Squares jumping, Depth depth
) noexcept nogil:
    """Count the node. Return its score if that needs no search, or else NO_SCORE."""
    worker.nodes += 1
    frame.line.length = 0
    # This test must rule out every case of the call, and is small enough to be inlined.
    if (
        worker.nodes < worker.next_check
        and frame.quiet < SHORTEST_CYCLE
        and frame.ply < MAX_PLY - 1
        and not worker.aborted
        and (jumping or (can_step(frame.board) and not is_worth_probing(worker, frame, depth)))
    ):
        return NO_SCORE
    return _score_at_sight(worker, frame, jumping, depth)


cdef Score _quiesce(
    Worker* worker, Frame* frame, Score alpha, Score beta, bint wary
) noexcept nogil:
    """Follow jumps to their end, and if `wary`, answer one threat to jump on the way."""
    cdef Move[MAX_MOVES] moves
    cdef Squares jumping = jumpers(frame.board)
    cdef Score score, best = _arrive(worker, frame, jumping, 0)
    cdef int index, total
    if best != NO_SCORE:
        return best
    best = -UNBOUNDED
    if jumping:
        if worker.shared.captures_optional and can_step(frame.board):
            best = standing(worker, frame)
        total = generate_jumps(frame.board, jumping, moves)
    elif wary and foe_jumpers(frame.board):
        score = standing(worker, frame)
        if score - THREAT_MARGIN >= beta or score + THREAT_MARGIN <= alpha:
            return score
        total = generate_steps(frame.board, moves)
        wary = False
    else:
        return standing(worker, frame)
    for index in range(total):
        if best >= beta:
            break
        alpha = max(alpha, best)
        score = -_quiesce(worker, enter(frame, moves[index]), -beta, -alpha, wary)
        best = max(best, score)
        if alpha < score < beta:
            extend_line(frame.line, moves[index], frame[1].line)
    return best


cdef inline Score _visit(
    Worker* worker, Frame* frame, Depth depth, Score alpha, Score beta
) noexcept nogil:
    prefetch(cache_slot(worker, frame))
    if depth <= 0:
        return _quiesce(worker, frame, alpha, beta, worker.shared.selective)
    prefetch(leaf_for(&worker.leaves, frame.key))
    return _search(worker, frame, depth, alpha, beta)


cdef inline Score _probcut(Worker* worker, Frame* frame, const Node* node) noexcept nogil:
    """Cut off a position well above the window, once a shallower search has agreed.

    Passing, the usual test, would be unsound: zugzwang is everywhere in checkers.
    """
    cdef Score margin = probcut_margin(node), bound = node.beta + margin
    # Cutting that search short in its turn would leave a large lead unquestioned at any depth.
    frame.in_probcut = True
    cdef Score score = _visit(worker, frame, probcut_depth(node), bound - 1, bound)
    frame.in_probcut = False
    if score < bound:
        return NO_SCORE
    return score if score >= DECIDED else score - margin


cdef Score _try_rivals(
    Worker* worker, Frame* frame, Node* node, const MoveList* choices
) noexcept nogil:
    """Does the favourite stand alone? If two moves reach beta, return a score to cut off with."""
    cdef Score bar = node.promise - SINGULAR_MARGIN
    cdef Frame* child
    cdef int index
    for index in range(choices.total):
        if index == node.favourite:
            continue
        child = enter(frame, choices.moves[index])
        if -_visit(worker, child, rival_depth(node), -bar, 1 - bar) >= bar:
            return bar if bar >= node.beta and node.beta - node.alpha == 1 else NO_SCORE
    # A line of singular moves must end somewhere.
    node.singular = frame.ply < 2 * worker.depth
    return NO_SCORE


cdef inline Score _try_late_move(
    Worker* worker, Frame* child, Depth depth, Depth reduction, Score alpha, Score beta
) noexcept nogil:
    """Expect the move to fail, and look harder only if it does not."""
    cdef Score score = -_visit(worker, child, depth - reduction, -alpha - 1, -alpha)
    if score > alpha and reduction:
        score = -_visit(worker, child, depth, -alpha - 1, -alpha)
    if alpha < score < beta:
        score = -_visit(worker, child, depth, -beta, -alpha)
    return score


cdef inline Score _try_move(
    Worker* worker, Frame* child, const Node* node, const MoveList* choices, int place, Score alpha
) noexcept nogil:
    cdef Depth reduction = 0
    if place == 0:
        return -_visit(worker, child, node.depth - 1 + node.singular, -node.beta, -alpha)
    if worker.shared.selective and node.depth > 1:
        if not choices.moves[index_at(choices, place)].captured:
            reduction = late_move_reduction(node, child.board, place, merit_of(choices, place))
    return _try_late_move(worker, child, node.depth - 1, reduction, alpha, node.beta)


cdef inline Score _try_moves(
    Worker* worker, Frame* frame, Node* node, MoveList* choices
) noexcept nogil:
    """The best score among the moves. The move that earned it becomes the node's favourite."""
    cdef Score score, best = -UNBOUNDED, alpha = node.alpha
    cdef int place, index, hashed = node.favourite < choices.total
    cdef Frame* child
    for place in range(choices.total):
        # The hash table's move is usually enough, so ranking waits until it has failed.
        if place == hashed:
            rank_moves(choices, &worker.history[frame.side], frame.board, node.favourite)
        if place == 1 and worker.shared.helpers and node.depth >= LEAST_DEPTH_TO_SPLIT:
            return _share_late_moves(worker, frame, node, choices, best)
        index = node.favourite if place < hashed else pick(choices, place)
        child = enter(frame, choices.moves[index])
        score = _try_move(worker, child, node, choices, place, alpha)
        if worker.aborted:
            break
        best = max(best, score)
        if score > alpha:
            alpha, node.favourite = score, index
            if score >= node.beta:
                if place >= hashed:
                    reward(choices, &worker.history[frame.side], place, node.depth)
                break
            extend_line(frame.line, choices.moves[index], child.line)
    return best


cdef Score _try_task(Worker* worker, Task task, Frame* frame) noexcept nogil:
    cdef MoveList* choices = task.split.choices
    cdef Frame* child = enter(frame, choices.moves[index_at(choices, task.place)])
    return _try_move(worker, child, task.split.node, choices, task.place, task.alpha)


cdef void _lend_a_hand(Worker* worker) noexcept nogil:
    """Search one move for another thread, if any has one to spare."""
    cdef Split* waiting_at = worker.split
    cdef Task task = find_task(worker)
    if task.split == NULL:
        give_way()
        if worker.leads:
            check_limits(worker)
        return
    go_to(worker, task.split)
    work_under(worker, task.split)
    cdef Frame* frame = root_of(worker) + task.split.frame.ply
    cdef Score score = _try_task(worker, task, frame)
    work_under(worker, waiting_at)
    finish_task(worker, task, frame + 1, score)
    worker.aborted = is_in_vain(worker)


cdef Score _share_late_moves(
    Worker* worker, Frame* frame, Node* node, MoveList* choices, Score best
) noexcept nogil:
    """The rest of `_try_moves` when there are several threads. `best` is the first move's score."""
    cdef Split split = Split(
        worker.split, worker, frame, node, choices, False, 1, 0, max(node.alpha, best), best, 0
    )
    cdef Task task
    work_under(worker, &split)
    while not is_in_vain(worker):
        task = next_task(&split)
        if task.split == NULL:
            break
        finish_task(worker, task, frame + 1, _try_task(worker, task, frame))
    while not try_to_close(&split):
        _lend_a_hand(worker)
    worker.aborted = is_in_vain(worker)
    if split.best >= node.beta:
        reward(choices, &worker.history[frame.side], split.best_place, node.depth)
    return split.best


cdef inline Score _follow_forced(
    Worker* worker, Frame* frame, Move move, Depth depth, Score alpha, Score beta
) noexcept nogil:
    cdef Score score = -_visit(worker, enter(frame, move), depth, -beta, -alpha)
    if alpha < score < beta:
        extend_line(frame.line, move, frame[1].line)
    return score


cdef Score _search(
    Worker* worker, Frame* frame, Depth depth, Score alpha, Score beta
) noexcept nogil:
    cdef MoveList choices
    cdef Squares jumping = jumpers(frame.board)
    cdef Score score = _arrive(worker, frame, jumping, depth)
    if score != NO_SCORE:
        return score
    # Nothing here can beat a win that is already nearer the root.
    if alpha >= WIN - frame.ply - 1:
        return alpha
    if beta <= frame.ply + 2 - WIN:
        return beta
    if jumping:
        choices.total = generate(frame.board, worker.shared.captures_optional, choices.moves)
        if choices.total == 1:
            # A selective search takes a forced jump for free.
            depth -= not worker.shared.selective
            return _follow_forced(worker, frame, choices.moves[0], depth, alpha, beta)

    cdef Node node = Node(
        table_key(frame), depth, alpha, beta, NO_SCORE, NO_MOVE, NO_SCORE, False, False
    )
    prepare_to_recall(worker, &node)
    cdef bint prunable = (
        worker.shared.selective and not jumping and beta - alpha == 1 and magnitude(beta) < DECIDED
    )
    # This comes first because it gives the hash table's entry time to arrive from memory.
    if prunable:
        node.threatened = foe_jumpers(frame.board) != 0
        node.standing = standing(worker, frame)
        if is_hopeless(&node):
            return node.standing
    if not jumping:
        choices.total = generate_steps(frame.board, choices.moves)
    score = recall(worker, frame, &node)
    if score == NO_SCORE and prunable and not frame.in_probcut and deserves_probcut(&node):
        score = _probcut(worker, frame, &node)
        if node.favourite == NO_MOVE:
            recall(worker, frame, &node)
    if score == NO_SCORE and worker.shared.selective and may_be_singular(&node):
        score = _try_rivals(worker, frame, &node, &choices)
    if score != NO_SCORE:
        return score
    if worker.shared.selective and node.favourite == NO_MOVE:
        node.depth -= UNKNOWN_NODE_DEPTH <= depth < FULL_WIDTH_DEPTH

    score = _try_moves(worker, frame, &node, &choices)
    if not worker.aborted:
        remember(worker, frame, &node, score)
    return score


cdef Score score_move(
    Worker* worker, Frame* child, Depth depth, Score alpha, Score beta
) noexcept nogil:
    return -_visit(worker, child, depth, -beta, -alpha)


cdef Score score_rival(
    Worker* worker, Frame* child, Depth depth, Depth reduction, Score bar
) noexcept nogil:
    return _try_late_move(worker, child, depth, reduction, bar, bar + 1)


cdef void assist(Worker* helper) noexcept nogil:
    while not is_in_vain(helper):
        _lend_a_hand(helper)
    report_nodes(helper)
