"""Owns the search's memory, and carries positions in and results out."""

import threading

from cpython.exc cimport PyErr_Occurred
from libc.stdint cimport INT64_MAX
from libc.stdlib cimport free
from libc.string cimport memcpy

from kingfisher._search cimport assist
from kingfisher.core._stop_token cimport StopToken
from kingfisher.core.hashing cimport Slot, block_bytes, key_of
from kingfisher.core.memory cimport start_of, zeroed_pages
from kingfisher.core.moves cimport MAX_MOVES, Board, Move
from kingfisher.core.network cimport (
    VECTOR_NAME,
    Sums,
    Weights,
    clear_sums,
    fastest_code,
    learned_evaluation,
)
from kingfisher.core.shared cimport Limits, Shared
from kingfisher.core.state cimport (
    MAX_DEPTH,
    QUIET_LIMIT,
    Prover,
    RootMove,
    Worker,
    add_root_move,
    begin_memory,
    enter,
    evaluate,
    follow,
    root_of,
    set_root,
)
from kingfisher.core.system cimport allocate, installed_memory, raise_flag
from kingfisher.core.table_scores cimport bare_result
from kingfisher.engine._deepening cimport deepen

DEEPEST = MAX_DEPTH
INSTALLED_BYTES = installed_memory()
WEIGHT_BYTES = sizeof(Weights)
# The network's code paths that this processor can run, slowest first.
CODES = ("plain", VECTOR_NAME.decode(), "AVX-512")[: fastest_code() + 1]


cdef void* _allocate(size_t size, void** block) except NULL:
    cdef void* start = allocate(size, block)
    if start == NULL:
        raise MemoryError
    return start


cdef int _raise_pending_signal() except -1:
    return -1 if PyErr_Occurred() else 0


cdef class Network:
    """Weights laid out as in core/network.h. They never change, so searches can share them."""

    def __cinit__(self, bytes weights not None, str code=CODES[len(CODES) - 1]):
        if len(weights) != sizeof(Weights):
            raise ValueError(f"the weights take {len(weights)} bytes, not {sizeof(Weights)}")
        self.weights = <Weights*>_allocate(sizeof(Weights), &self.block)
        memcpy(self.weights, <const char*>weights, sizeof(Weights))
        self.code = CODES.index(code)

    def __dealloc__(self):
        free(self.block)

    def evaluate(self, boards):
        """The static score of each board."""
        cdef void* block
        cdef Sums* sums = <Sums*>_allocate(sizeof(Sums), &block)
        clear_sums(self.weights, sums)
        try:
            return [learned_evaluation(self.weights, sums, board, self.code) for board in boards]
        finally:
            free(block)


cdef class SharedState:
    def __cinit__(self, Network network, bint selective, size_t hash_kb, int helpers):
        cdef size_t size = hash_kb << 10
        if not size or size % block_bytes():
            raise ValueError(f"the hash table comes in blocks of {block_bytes() >> 10} KB")
        self.table_memory = zeroed_pages(size, huge=True)
        self.shared.table.slots = <Slot*>start_of(self.table_memory)
        self.shared.table.blocks = size // block_bytes()
        self.shared.selective, self.shared.helpers = selective, helpers
        self.network = network
        if network is not None:
            self.shared.weights, self.shared.code = network.weights, network.code


cdef class ThreadState:
    def __cinit__(self, SharedState common not None, ThreadState leader):
        """With no `leader`, this is the leader."""
        cdef Shared* shared = &common.shared
        cdef bint leads = leader is None
        self.common = common
        self.worker = <Worker*>_allocate(sizeof(Worker), &self.block)
        self.worker.shared, self.worker.leads = shared, leads
        self.worker.neighbour = self.worker
        if not leads:
            self.worker.neighbour, leader.worker.neighbour = leader.worker.neighbour, self.worker
        if leads and shared.selective:
            self.prover_memory = zeroed_pages(sizeof(Prover), huge=False)
            self.worker.prover = <Prover*>start_of(self.prover_memory)
        if shared.weights != NULL:
            clear_sums(shared.weights, &self.worker.sums[0])
            clear_sums(shared.weights, &self.worker.sums[1])

    def __dealloc__(self):
        free(self.block)

    def deepen(self, int last):
        cdef bint more
        with nogil:
            more = deepen(self.worker, min(last, MAX_DEPTH))
        _raise_pending_signal()
        return more and last < MAX_DEPTH

    def assist(self):
        with nogil:
            assist(self.worker)


cdef class Searcher:
    """One search at a time: `set_limits`, `set_tables`, `set_position`, `add_move`s, `deepen`.

    If `deepen` raises, a helper may still be on its way out: do not use that Searcher again.
    """

    def __cinit__(self, Network network, bint selective, size_t hash_kb, int threads=1):
        self.common = SharedState(network, selective, hash_kb, threads - 1)
        self.leader = ThreadState(self.common, None)
        self.helpers = [ThreadState(self.common, self.leader) for _ in range(threads - 1)]

    def set_limits(
        self, nodes, seconds, usual_seconds, bint cpu_time, StopToken stop, bint watch_signals
    ):
        self.common.stop = stop
        self.common.shared.limits = Limits(
            min(nodes or INT64_MAX, INT64_MAX),
            seconds or 0,
            usual_seconds or 0,
            cpu_time,
            NULL,
            watch_signals,
        )
        if stop is not None:
            self.common.shared.limits.stop_flag = &stop.flag

    def set_tables(self, readers):
        """A reader for each thread, or none at all."""
        cdef ThreadState state
        for number, state in enumerate([self.leader, *self.helpers]):
            state.reader = readers[number] if readers else None
            state.worker.tables = NULL
            if state.reader is not None:
                state.worker.tables = &state.reader.tables

    def set_position(
        self,
        Board board,
        bint white_to_move,
        bint captures_optional,
        past,
        bint forget,
        bint press,
    ):
        """`past` has an item for each quiet ply, latest first: its board if seen twice, or None."""
        cdef Worker* worker = self.leader.worker
        if len(past) >= QUIET_LIMIT:
            raise ValueError("the game is already drawn")
        cdef int pressing = press * (-1 if white_to_move else 1)
        # Scores that were found on other terms would mislead.
        forget |= captures_optional != worker.shared.captures_optional
        forget |= pressing != worker.shared.pressing
        begin_memory(worker, forget)
        worker.shared.captures_optional, worker.shared.pressing = captures_optional, pressing
        worker.shared.bare_result = bare_result(worker.tables, board)
        set_root(worker, board, white_to_move, len(past))
        for back, earlier in enumerate(past, 1):
            if earlier is not None:
                root_of(worker)[-<int>back].key = key_of(earlier)

    def add_move(self, Move move, int bias, bint repeats):
        cdef Worker* worker = self.leader.worker
        if worker.root_total == MAX_MOVES:
            raise ValueError("too many moves")
        cdef RootMove* added = add_root_move(worker, move, bias, repeats)
        # Its score at depth 0.
        added.score = -evaluate(worker, enter(root_of(worker), move))

    def deepen(self, int last, int lines):
        """Search on, as far as depth `last`. False means that a further call would do nothing.

        The helpers' threads last only as long as this call, so a fork has none to lose.
        """
        cdef ThreadState helper
        self.common.shared.lines = min(lines, self.leader.worker.root_total)
        self.common.shared.dismissed = False
        running = []
        try:
            for helper in self.helpers:
                follow(helper.worker, self.leader.worker)
                thread = threading.Thread(target=helper.assist, name="search helper")
                thread.start()
                running.append(thread)
            return self.leader.deepen(last)
        finally:
            raise_flag(&self.common.shared.dismissed)
            for thread in running:
                thread.join()

    @property
    def depth(self):
        return self.leader.worker.depth

    @property
    def nodes(self):
        cdef const Worker* worker = self.leader.worker
        return worker.shared.nodes + worker.nodes - worker.reported

    def ranked(self, int place):
        """The score and the line of the root move in that place, 0 being the best."""
        if not 0 <= place < self.leader.worker.root_total:
            raise IndexError(place)
        cdef RootMove* choice = &self.leader.worker.root_moves[place]
        return choice.score, [
            choice.move, *[choice.line.moves[ply] for ply in range(1, choice.line.length)]
        ]
