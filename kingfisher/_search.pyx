"""The search: iterative deepening over a principal variation search, all without the GIL.

Once `search.aborted` is set, every score on the way back up is meaningless and is dropped.
"""

from kingfisher.core.bits cimport Squares, prefetch
from kingfisher.core.hashing cimport (
    AT_LEAST,
    AT_MOST,
    EXACT,
    NO_MOVE,
    Entry,
    Key,
    look_up,
    marks_for,
    pair_for,
    store,
)
from kingfisher.core.limits cimport check_limits, should_deepen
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
from kingfisher.core.ordering cimport MoveList, merit_of, pick, rank_moves, reward
from kingfisher.core.scores cimport (
    DECIDED,
    DRAW,
    NO_SCORE,
    PROVED,
    UNBOUNDED,
    WIN,
    Depth,
    Score,
    magnitude,
    nearer,
)
from kingfisher.core.selectivity cimport (
    ASPIRATION_MARGIN,
    THREAT_MARGIN,
    UNKNOWN_NODE_DEPTH,
    Node,
    deserves_probcut,
    is_hopeless,
    late_move_reduction,
    probcut_depth,
    probcut_margin,
)
from kingfisher.core.state cimport (
    MAX_PLY,
    QUIET_LIMIT,
    SHORTEST_CYCLE,
    Frame,
    RootMove,
    Search,
    enter,
    evaluate,
    extend_line,
    faded,
    is_repetition,
    cache_slot,
    root_of,
)
from kingfisher.core.table_scores cimport table_score

cdef enum:
    # From this many quiet plies on, the hash table keeps each count apart.
    QUIET_MATTERS = 48
    REPEAT_PENALTY = 12
    # A new best move earns this much more time, in hundredths.
    UNREST = 60


cdef Score _score_at_sight(
    Search* search, Frame* frame, Squares jumping, Depth depth
) noexcept nogil:
    if search.nodes >= search.next_check:
        check_limits(search)
    if not jumping and not can_step(frame.board):
        return frame.ply - WIN
    if frame.quiet >= SHORTEST_CYCLE and (frame.quiet >= QUIET_LIMIT or is_repetition(frame)):
        return DRAW
    if frame.ply >= MAX_PLY - 1 or search.aborted:
        return evaluate(search, frame)
    if search.tables != NULL and not jumping:
        return table_score(search, frame, depth)
    return NO_SCORE


cdef inline Score _arrive(
    Search* search, Frame* frame, Squares jumping, Depth depth
) noexcept nogil:
    """Count the node. Return its score if that needs no search, or else NO_SCORE."""
    search.nodes += 1
    frame.line.length = 0
    # This test must rule out every case of the call, and is small enough to be inlined.
    if (
        search.nodes < search.next_check
        and frame.quiet < SHORTEST_CYCLE
        and frame.ply < MAX_PLY - 1
        and not search.aborted
        and (jumping or (search.tables == NULL and can_step(frame.board)))
    ):
        return NO_SCORE
    return _score_at_sight(search, frame, jumping, depth)


cdef Score _quiesce(
    Search* search, Frame* frame, Score alpha, Score beta, bint wary
) noexcept nogil:
    """Follow jumps to their end, and if `wary`, answer one threat to jump on the way."""
    cdef Move[MAX_MOVES] moves
    cdef Squares jumping = jumpers(frame.board)
    cdef Score score, best = _arrive(search, frame, jumping, 0)
    cdef int index, total
    if best != NO_SCORE:
        return best
    best = -UNBOUNDED
    if jumping:
        if search.captures_optional and can_step(frame.board):
            best = faded(evaluate(search, frame), frame)
        total = generate_jumps(frame.board, jumping, moves)
    elif wary and foe_jumpers(frame.board):
        score = faded(evaluate(search, frame), frame)
        if score - THREAT_MARGIN >= beta or score + THREAT_MARGIN <= alpha:
            return score
        total = generate_steps(frame.board, moves)
        wary = False
    else:
        return faded(evaluate(search, frame), frame)
    for index in range(total):
        if best >= beta:
            break
        alpha = max(alpha, best)
        score = -_quiesce(search, enter(frame, moves[index]), -beta, -alpha, wary)
        best = max(best, score)
        if alpha < score < beta:
            extend_line(frame.line, moves[index], frame[1].line)
    return best


cdef inline Key _table_key(const Frame* frame) noexcept nogil:
    return frame.key + (frame.quiet if frame.quiet >= QUIET_MATTERS else 0)


cdef inline Score _visit(
    Search* search, Frame* frame, Depth depth, Score alpha, Score beta
) noexcept nogil:
    prefetch(cache_slot(search, frame))
    if depth <= 0:
        return _quiesce(search, frame, alpha, beta, search.selective)
    prefetch(marks_for(&search.table, frame.key))
    return _search(search, frame, depth, alpha, beta)


cdef inline Score _recall(Search* search, const Frame* frame, Node* node) noexcept nogil:
    """Take what the hash table knows. Return a score if it settles the node, or else NO_SCORE."""
    cdef const Entry* entry = look_up(&search.table, node.key)
    cdef Score score
    if entry == NULL:
        return NO_SCORE
    node.favourite = entry.move
    if entry.depth < node.depth or node.beta - node.alpha > 1:
        return NO_SCORE
    # A win found with more of the 40 moves in hand may not be one here.
    if frame.quiet and PROVED <= magnitude(entry.score) < WIN - (QUIET_LIMIT - frame.quiet):
        return NO_SCORE
    score = nearer(entry.score, -frame.ply)
    if entry.bound & (AT_LEAST if score >= node.beta else AT_MOST):
        return score
    return NO_SCORE


cdef inline Score _probcut(Search* search, Frame* frame, const Node* node) noexcept nogil:
    """Cut off a position well above the window, once a shallower search has agreed.

    Passing, the usual test, would be unsound: zugzwang is everywhere in checkers.
    """
    cdef Score margin = probcut_margin(node), bound = node.beta + margin
    cdef Score score = _visit(search, frame, probcut_depth(node), bound - 1, bound)
    if score < bound:
        return NO_SCORE
    return score if score >= DECIDED else score - margin


cdef inline Score _try_late_move(
    Search* search, Frame* child, Depth depth, Depth reduction, Score alpha, Score beta
) noexcept nogil:
    """Expect the move to fail, and look harder only if it does not."""
    cdef Score score = -_visit(search, child, depth - reduction, -alpha - 1, -alpha)
    if score > alpha and reduction:
        score = -_visit(search, child, depth, -alpha - 1, -alpha)
    if alpha < score < beta:
        score = -_visit(search, child, depth, -beta, -alpha)
    return score


cdef inline Score _try_moves(
    Search* search, Frame* frame, Node* node, MoveList* choices
) noexcept nogil:
    """The best score among the moves. The move that earned it becomes the node's favourite."""
    cdef Score score, best = -UNBOUNDED, alpha = node.alpha
    cdef int place, index, hashed = node.favourite < choices.total
    cdef Depth reduction
    cdef Frame* child
    for place in range(choices.total):
        # The hash table's move is usually enough, so ranking waits until it has failed.
        if place == hashed:
            rank_moves(choices, &search.history[frame.side], frame.board, node.favourite)
        index = node.favourite if place < hashed else pick(choices, place)
        child = enter(frame, choices.moves[index])
        if place == 0:
            score = -_visit(search, child, node.depth - 1, -node.beta, -alpha)
        else:
            reduction = 0
            if search.selective and node.depth > 1 and not choices.moves[index].captured:
                reduction = late_move_reduction(node, child.board, place, merit_of(choices, place))
            score = _try_late_move(search, child, node.depth - 1, reduction, alpha, node.beta)
        if search.aborted:
            break
        best = max(best, score)
        if score > alpha:
            alpha, node.favourite = score, index
            if score >= node.beta:
                if place >= hashed:
                    reward(choices, &search.history[frame.side], place, node.depth)
                break
            extend_line(frame.line, choices.moves[index], child.line)
    return best


cdef inline Score _follow_forced(
    Search* search, Frame* frame, Move move, Depth depth, Score alpha, Score beta
) noexcept nogil:
    cdef Score score = -_visit(search, enter(frame, move), depth, -beta, -alpha)
    if alpha < score < beta:
        extend_line(frame.line, move, frame[1].line)
    return score


cdef Score _search(
    Search* search, Frame* frame, Depth depth, Score alpha, Score beta
) noexcept nogil:
    cdef MoveList choices
    cdef Squares jumping = jumpers(frame.board)
    cdef Score score = _arrive(search, frame, jumping, depth)
    if score != NO_SCORE:
        return score
    # Nothing here can beat a win that is already nearer the root.
    if alpha >= WIN - frame.ply - 1:
        return alpha
    if beta <= frame.ply + 2 - WIN:
        return beta
    if jumping:
        choices.total = generate(frame.board, search.captures_optional, choices.moves)
        if choices.total == 1:
            # A selective search takes a forced jump for free.
            depth -= not search.selective
            return _follow_forced(search, frame, choices.moves[0], depth, alpha, beta)

    prefetch(pair_for(&search.table, frame.key))
    cdef Node node = Node(_table_key(frame), depth, alpha, beta, NO_SCORE, NO_MOVE, False)
    cdef bint prunable = (
        search.selective and not jumping and beta - alpha == 1 and magnitude(beta) < DECIDED
    )
    # This comes first because it gives the hash table's entry time to arrive from memory.
    if prunable:
        node.threatened = foe_jumpers(frame.board) != 0
        node.standing = faded(evaluate(search, frame), frame)
        if is_hopeless(&node):
            return node.standing
    if not jumping:
        choices.total = generate_steps(frame.board, choices.moves)
    score = _recall(search, frame, &node)
    if score == NO_SCORE and prunable and deserves_probcut(&node):
        score = _probcut(search, frame, &node)
        if node.favourite == NO_MOVE:
            _recall(search, frame, &node)
    if score != NO_SCORE:
        return score
    if search.selective and node.favourite == NO_MOVE and depth >= UNKNOWN_NODE_DEPTH:
        node.depth -= 1

    score = _try_moves(search, frame, &node, &choices)
    if not search.aborted:
        store(
            &search.table,
            node.key,
            node.depth,
            AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACT,
            nearer(score, frame.ply),
            node.favourite,
        )
    return score


cdef Score _score_exactly(Search* search, RootMove* choice, Depth depth) noexcept nogil:
    """Search one root move in a window round its last score, widening until the score fits."""
    cdef Frame* child = enter(root_of(search), choice.move)
    cdef Score width = ASPIRATION_MARGIN + magnitude(choice.score) // 8 if depth > 3 else 2 * WIN
    cdef Score score, alpha = choice.score - width, beta = choice.score + width
    while True:
        alpha, beta = max(alpha, -UNBOUNDED), min(beta, UNBOUNDED)
        score = -_visit(search, child, depth - 1, -beta, -alpha)
        if search.aborted:
            return score
        if alpha < score < beta:
            choice.score = score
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


cdef void _promote(Search* search, int index, int place) noexcept nogil:
    cdef RootMove promoted = search.root_moves[index]
    while index > place:
        search.root_moves[index] = search.root_moves[index - 1]
        index -= 1
    search.root_moves[place] = promoted


cdef void _find_best(Search* search, Depth depth) noexcept nogil:
    cdef RootMove* best = search.root_moves
    cdef RootMove* rival
    cdef Frame* child
    cdef Score score, bar
    cdef int index
    cdef Depth reduction
    search.unrest //= 2
    _score_exactly(search, best, depth)
    for index in range(1, search.root_total):
        rival = &search.root_moves[index]
        bar = best.score + _handicap(best, best.score) - _handicap(rival, best.score)
        child = enter(root_of(search), rival.move)
        reduction = search.selective and depth > 4 and index > 1
        score = _try_late_move(search, child, depth - 1, reduction, bar, bar + 1)
        if score > bar and not search.aborted:
            rival.score = score
            score = _score_exactly(search, rival, depth)
            if search.aborted:
                # It has shown that it is better, though not by how much.
                score, rival.line.length = rival.score, 0
            if score > bar:
                _promote(search, index, 0)
                search.unrest += UNREST
        if search.aborted:
            return


cdef void _score_all(Search* search, Depth depth) noexcept nogil:
    cdef int index, place
    cdef Score score
    for index in range(search.root_total):
        score = _score_exactly(search, &search.root_moves[index], depth)
        if search.aborted:
            return
        place = index
        while place and search.root_moves[place - 1].score < score:
            place -= 1
        _promote(search, index, place)


cdef bint deepen(Search* search, Depth last) noexcept nogil:
    while should_deepen(search):
        if search.depth >= last:
            return True
        if search.every_move:
            _score_all(search, search.depth + 1)
        else:
            _find_best(search, search.depth + 1)
        search.depth += not search.aborted
    return False
