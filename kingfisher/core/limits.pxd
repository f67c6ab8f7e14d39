# When a search must end.

from libc.stdint cimport int64_t

from kingfisher.core.scores cimport PROVED, WIN, Score, magnitude
from kingfisher.core.shared cimport Limits, Shared
from kingfisher.core.state cimport Worker
from kingfisher.core.system cimport add_to_count, flag_is_raised, read_word, seconds_now, write_word


cdef extern from "Python.h":
    # Leaves the exception set, for whoever started the search to raise.
    int PyErr_CheckSignals() noexcept


cdef enum:
    # A tenth of a millisecond or so.
    NODES_BETWEEN_CHECKS = 1024
    NODES_BETWEEN_SIGNALS = 1024 * 1024


cdef inline double _elapsed(const Worker* worker) noexcept nogil:
    return seconds_now(worker.shared.limits.cpu_time) - worker.started


cdef inline bint _interrupted() noexcept nogil:
    with gil:
        return PyErr_CheckSignals() != 0


cdef inline bint _has_helped_enough(Worker* helper) noexcept nogil:
    """The leader's share of the nodes is kept for it, however slowly it runs."""
    cdef Shared* shared = helper.shared
    cdef int64_t nodes = add_to_count(&shared.helper_nodes, helper.nodes - helper.reported)
    helper.reported = helper.nodes
    return (
        flag_is_raised(&shared.dismissed)
        or nodes >= shared.limits.nodes - shared.limits.nodes // (shared.helpers + 1)
        or nodes >= shared.limits.nodes - <int64_t>read_word(&shared.leader_nodes)
    )


cdef inline void check_limits(Worker* worker) noexcept nogil:
    """Set `aborted` if it is time. The first depth gets a moment's grace, to find some move."""
    cdef const Limits* limits = &worker.shared.limits
    cdef int64_t nodes = worker.nodes
    worker.next_check = nodes + NODES_BETWEEN_CHECKS
    if not worker.leads:
        worker.aborted |= _has_helped_enough(worker)
        return
    write_word(&worker.shared.leader_nodes, nodes)
    if worker.aborted or (worker.depth == 0 and nodes < NODES_BETWEEN_CHECKS):
        return
    cdef int64_t most = limits.nodes - add_to_count(&worker.shared.helper_nodes, 0)
    worker.next_check = min(worker.next_check, most)
    worker.aborted = (
        nodes >= most
        or (limits.stop_flag != NULL and flag_is_raised(limits.stop_flag))
        or (limits.seconds > 0 and _elapsed(worker) >= limits.seconds)
        or (
            limits.watch_signals
            and nodes % NODES_BETWEEN_SIGNALS >= NODES_BETWEEN_SIGNALS - NODES_BETWEEN_CHECKS
            and _interrupted()
        )
    )


cdef inline bint _is_settled(const Worker* worker, Score score) noexcept nogil:
    # Twice the depth, since reductions could be hiding a shorter win.
    return magnitude(score) >= PROVED and worker.depth >= 2 * (WIN - magnitude(score))


cdef inline double _difficulty(const Worker* worker) noexcept nogil:
    """How many times the usual time this position deserves."""
    cdef double difficulty = 1 + worker.unrest / 100.0
    difficulty *= 1 + 0.055 * max(0, min(worker.fall, 20))
    if worker.depth > 5 and not worker.shared.lines:
        # A move is obvious if its rivals take few nodes to refute.
        difficulty *= 1.6 - <double>worker.root_moves[0].nodes / worker.nodes
    return difficulty


cdef inline bint should_deepen(Worker* worker) noexcept nogil:
    cdef int index
    cdef double usual = worker.shared.limits.usual_seconds
    check_limits(worker)
    if worker.aborted or worker.depth == 0:
        return not worker.aborted
    if worker.leads and usual > 0 and _elapsed(worker) >= usual * _difficulty(worker):
        return False
    for index in range(max(worker.shared.lines, 1)):
        if not _is_settled(worker, worker.root_moves[index].score):
            return True
    return False
