# When a search must end.

from libc.stdint cimport int64_t

from kingfisher.core.scores cimport PROVED, WIN, Score, magnitude
from kingfisher.core.state cimport Limits, Search
from kingfisher.core.system cimport flag_is_raised, seconds_now


cdef extern from "Python.h":
    # Leaves the exception set, for whoever started the search to raise.
    int PyErr_CheckSignals() noexcept


cdef enum:
    # A tenth of a millisecond or so.
    NODES_BETWEEN_CHECKS = 1024
    NODES_BETWEEN_SIGNALS = 1024 * 1024


cdef inline double _elapsed(const Search* search) noexcept nogil:
    return seconds_now(search.limits.cpu_time) - search.started


cdef inline bint _interrupted() noexcept nogil:
    with gil:
        return PyErr_CheckSignals() != 0


cdef inline void check_limits(Search* search) noexcept nogil:
    """Set `aborted` if it is time. The first depth gets a moment's grace, to find some move."""
    cdef const Limits* limits = &search.limits
    cdef int64_t nodes = search.nodes
    search.next_check = nodes + NODES_BETWEEN_CHECKS
    if search.aborted or (search.depth == 0 and nodes < NODES_BETWEEN_CHECKS):
        return
    search.next_check = min(search.next_check, limits.nodes)
    search.aborted = (
        nodes >= limits.nodes
        or (limits.stop_flag != NULL and flag_is_raised(limits.stop_flag))
        or (limits.seconds > 0 and _elapsed(search) >= limits.seconds)
        or (
            limits.watch_signals
            and nodes % NODES_BETWEEN_SIGNALS >= NODES_BETWEEN_SIGNALS - NODES_BETWEEN_CHECKS
            and _interrupted()
        )
    )


cdef inline bint _is_settled(const Search* search, Score score) noexcept nogil:
    # Twice the depth, since reductions could be hiding a shorter win.
    return magnitude(score) >= PROVED and search.depth >= 2 * (WIN - magnitude(score))


cdef inline bint should_deepen(Search* search) noexcept nogil:
    cdef int index
    cdef double usual = search.limits.usual_seconds
    check_limits(search)
    if search.aborted or search.depth == 0:
        return not search.aborted
    if usual > 0 and _elapsed(search) >= usual * (100 + search.unrest) / 100:
        return False
    for index in range(search.root_total if search.every_move else 1):
        if not _is_settled(search, search.root_moves[index].score):
            return True
    return False
