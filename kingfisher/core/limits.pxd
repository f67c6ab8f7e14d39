# When a search must end.

from libc.stdint cimport int64_t

from kingfisher.core.scores cimport PROVED, WIN, Score, magnitude
from kingfisher.core.shared cimport Limits
from kingfisher.core.state cimport Worker
from kingfisher.core.system cimport add_to_count, flag_is_raised, raise_flag, seconds_now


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


cdef inline int64_t report_nodes(Worker* worker) noexcept nogil:
    """Bring the shared count up to date, and return it."""
    cdef int64_t fresh = worker.nodes - worker.reported
    worker.reported = worker.nodes
    return add_to_count(&worker.shared.nodes, fresh)


cdef inline bint _is_told_to_stop(const Worker* leader) noexcept nogil:
    cdef const Limits* limits = &leader.shared.limits
    return (
        (limits.stop_flag != NULL and flag_is_raised(limits.stop_flag))
        or (limits.seconds > 0 and _elapsed(leader) >= limits.seconds)
        or (
            limits.watch_signals
            and leader.nodes % NODES_BETWEEN_SIGNALS >= NODES_BETWEEN_SIGNALS - NODES_BETWEEN_CHECKS
            and _interrupted()
        )
    )


cdef inline void check_limits(Worker* worker) noexcept nogil:
    """Set `aborted` if it is time. The first depth gets a moment's grace, to find some move."""
    cdef int64_t left = worker.shared.limits.nodes - report_nodes(worker)
    worker.next_check = worker.nodes + NODES_BETWEEN_CHECKS
    if worker.aborted or (worker.depth == 0 and worker.nodes < NODES_BETWEEN_CHECKS):
        return
    worker.next_check = worker.nodes + min(left, <int64_t>NODES_BETWEEN_CHECKS)
    if left <= 0 or (worker.leads and _is_told_to_stop(worker)):
        raise_flag(&worker.shared.dismissed)
    worker.aborted = flag_is_raised(&worker.shared.dismissed)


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
    if usual > 0 and _elapsed(worker) >= usual * _difficulty(worker):
        return False
    for index in range(max(worker.shared.lines, 1)):
        if not _is_settled(worker, worker.root_moves[index].score):
            return True
    return False
