# How threads share out a search. The moves after a position's first are on offer to any thread
# with nothing to do, which takes one from as near the root as it can.

from kingfisher.core.ordering cimport index_at, pick
from kingfisher.core.scores cimport Score
from kingfisher.core.state cimport Frame, Split, Worker, extend_line, root_of
from kingfisher.core.system cimport flag_is_raised, lock, raise_flag, unlock

# Nearer the leaves, handing a move over costs more than searching it.
cdef enum:
    LEAST_DEPTH_TO_SPLIT = 7


# One move of a split, for one thread to search. A NULL split means that there was none to take.
cdef struct Task:
    Split* split
    int place
    Score alpha


cdef inline void work_under(Worker* worker, Split* split) noexcept nogil:
    lock(&worker.latch)
    worker.split = split
    unlock(&worker.latch)


cdef inline bint is_in_vain(const Worker* worker) noexcept nogil:
    """Has the search been stopped, or has another thread cut off a position on this one's path?"""
    cdef const Split* split = worker.split
    while split != NULL and not flag_is_raised(&split.settled):
        split = split.outer
    return split != NULL or flag_is_raised(&worker.shared.dismissed)


cdef inline bint _has_moves_left(const Split* split) noexcept nogil:
    return split.taken < split.choices.total


cdef inline Task _take(Split* split) noexcept nogil:
    pick(split.choices, split.taken)
    split.taken += 1
    split.unfinished += 1
    return Task(split, split.taken - 1, split.alpha)


cdef inline Task next_task(Split* split) noexcept nogil:
    """For the split's owner."""
    cdef Task task = Task(NULL, 0, 0)
    lock(&split.owner.latch)
    if _has_moves_left(split):
        task = _take(split)
    unlock(&split.owner.latch)
    return task


cdef inline Task _task_from(Worker* owner, const Split* within) noexcept nogil:
    cdef Task task = Task(NULL, 0, 0)
    cdef Split* outermost = NULL
    lock(&owner.latch)
    cdef Split* split = owner.split
    while split != NULL and split != within:
        if flag_is_raised(&split.settled):
            outermost = NULL
        elif split.owner == owner and _has_moves_left(split):
            outermost = split
        split = split.outer
    if outermost != NULL and split == within:
        task = _take(outermost)
    unlock(&owner.latch)
    return task


cdef inline Task find_task(Worker* worker) noexcept nogil:
    """One of another thread's. A thread that is waiting at a split helps only to finish that."""
    cdef Task task = Task(NULL, 0, 0)
    cdef Worker* other = worker.neighbour
    while other != worker and task.split == NULL:
        task = _task_from(other, worker.split)
        other = other.neighbour
    return task


cdef inline void go_to(Worker* worker, const Split* split) noexcept nogil:
    """Copy the owner's path, from where this thread's own ends."""
    cdef const Frame* theirs = split.frame - split.frame.ply
    cdef Frame* own = root_of(worker)
    cdef int ply, reached = 0 if worker.split == NULL else worker.split.frame.ply
    for ply in range(reached + 1, split.frame.ply + 1):
        own[ply].board, own[ply].key = theirs[ply].board, theirs[ply].key
        own[ply].quiet = theirs[ply].quiet
    if worker.split == NULL:
        worker.depth = split.owner.depth


cdef inline void finish_task(
    const Worker* worker, Task task, const Frame* child, Score score
) noexcept nogil:
    """Hand in the move's score. After this the split may be gone, unless it is the thread's own."""
    cdef Split* split = task.split
    cdef int* latch = &split.owner.latch
    lock(latch)
    if not worker.aborted and split.best < min(score, split.node.beta):
        split.best = score
        if score > split.alpha:
            split.alpha, split.best_place = score, task.place
            split.node.favourite = index_at(split.choices, task.place)
            if score >= split.node.beta:
                raise_flag(&split.settled)
            else:
                extend_line(split.frame.line, split.choices.moves[split.node.favourite], child.line)
    split.unfinished -= 1
    unlock(latch)


cdef inline bint try_to_close(Split* split) noexcept nogil:
    """Withdraw the split from offer, unless a thread is still searching one of its moves."""
    lock(&split.owner.latch)
    cdef bint finished = split.unfinished == 0
    if finished:
        split.owner.split = split.outer
    unlock(&split.owner.latch)
    return finished
