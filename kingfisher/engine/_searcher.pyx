"""Owns the search's memory, and carries positions in and results out."""

from cpython.exc cimport PyErr_Occurred
from libc.stdint cimport INT64_MAX
from libc.stdlib cimport free
from libc.string cimport memcpy

from kingfisher._search cimport deepen
from kingfisher.core._tables cimport Reader
from kingfisher.core.hashing cimport Entry, key_of, table_bytes
from kingfisher.core.memory cimport start_of, zeroed_pages
from kingfisher.core.moves cimport MAX_MOVES, Board, Move
from kingfisher.core.network cimport Sums, Weights, clear_sums, fastest_code, learned_evaluation
from kingfisher.core.state cimport (
    MAX_DEPTH,
    QUIET_LIMIT,
    Limits,
    RootMove,
    Search,
    add_root_move,
    begin_memory,
    enter,
    evaluate,
    root_of,
    set_root,
)
from kingfisher.core.system cimport allocate, flag_is_raised, raise_flag

DEEPEST = MAX_DEPTH
WEIGHT_BYTES = sizeof(Weights)
# The network's code paths that this processor can run, slowest first.
CODES = ("plain", "AVX2", "AVX-512")[: fastest_code() + 1]


cdef void* _allocate(size_t size, void** block) except NULL:
    cdef void* start = allocate(size, block)
    if start == NULL:
        raise MemoryError
    return start


cdef int _raise_pending_signal() except -1:
    return -1 if PyErr_Occurred() else 0


cdef class StopToken:
    """Ends one request early. Make a new one for each."""

    def stop(self):
        """Ask the search to return its best so far. Any thread may call this, at any time."""
        raise_flag(&self.flag)

    @property
    def stopped(self):
        return flag_is_raised(&self.flag)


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


cdef class Searcher:
    """One search at a time: `set_limits`, `set_position`, `add_move` for each, then `deepen`."""

    def __cinit__(self, Network network, bint selective, int hash_bits):
        if not 1 <= hash_bits <= 26:
            raise ValueError("hash_bits runs from 1 to 26")
        self.search = <Search*>_allocate(sizeof(Search), &self.block)
        self.table_memory = zeroed_pages(table_bytes(hash_bits), huge=True)
        self.search.table.entries = <Entry*>start_of(self.table_memory)
        self.search.table.pair_bits = hash_bits
        self.search.selective = selective
        self.network = network
        if network is not None:
            self.search.weights, self.search.code = network.weights, network.code
            clear_sums(network.weights, &self.search.sums[0])
            clear_sums(network.weights, &self.search.sums[1])

    def __dealloc__(self):
        free(self.block)

    def set_limits(
        self, nodes, seconds, usual_seconds, bint cpu_time, StopToken stop, bint watch_signals
    ):
        self.stop = stop
        self.search.limits = Limits(
            min(nodes or INT64_MAX, INT64_MAX),
            seconds or 0,
            usual_seconds or 0,
            cpu_time,
            NULL,
            watch_signals,
        )
        if stop is not None:
            self.search.limits.stop_flag = &stop.flag

    def set_tables(self, Reader reader):
        self.reader = reader
        self.search.tables = NULL
        if reader is not None:
            self.search.tables = &reader.tables

    def set_position(
        self, Board board, bint white_to_move, bint captures_optional, past, bint forget
    ):
        """`past` has an item for each quiet ply, latest first: its board if seen twice, or None."""
        if len(past) >= QUIET_LIMIT:
            raise ValueError("the game is already drawn")
        self.forget = forget or captures_optional != self.search.captures_optional
        self.search.captures_optional = captures_optional
        set_root(self.search, board, white_to_move, len(past))
        for back, earlier in enumerate(past, 1):
            if earlier is not None:
                root_of(self.search)[-<int>back].key = key_of(earlier)

    def add_move(self, Move move, int bias, bint repeats):
        if self.search.root_total == MAX_MOVES:
            raise ValueError("too many moves")
        cdef RootMove* added = add_root_move(self.search, move, bias, repeats)
        # Its score at depth 0.
        added.score = -evaluate(self.search, enter(root_of(self.search), move))

    def deepen(self, int last, bint every_move):
        """Search on, as far as depth `last`. False means that a further call would do nothing."""
        cdef bint more
        self.search.every_move = every_move
        with nogil:
            if self.search.nodes == 0:
                begin_memory(self.search, self.forget)
            more = deepen(self.search, min(last, MAX_DEPTH))
        _raise_pending_signal()
        return more and last < MAX_DEPTH

    @property
    def depth(self):
        return self.search.depth

    @property
    def nodes(self):
        return self.search.nodes

    def ranked(self, int place):
        """The score and the line of the root move in that place, 0 being the best."""
        if not 0 <= place < self.search.root_total:
            raise IndexError(place)
        cdef RootMove* choice = &self.search.root_moves[place]
        return choice.score, [
            choice.move, *[choice.line.moves[ply] for ply in range(1, choice.line.length)]
        ]
