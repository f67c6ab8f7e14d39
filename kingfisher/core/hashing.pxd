# The transposition table: pairs of entries, one kept for its depth and one for being recent.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from kingfisher.core.moves cimport Board
from kingfisher.core.scores cimport Depth, Score

ctypedef uint64_t Key

cdef enum:
    AT_LEAST = 1
    AT_MOST = 2
    EXACT = 3
    NO_MOVE = 255
    LAST_AGE = 0xFFFF
    MARK_BITS = 20


cdef struct Entry:
    Key key
    int16_t score
    uint16_t age
    uint8_t bound
    uint8_t depth
    # An index into the generator's list.
    uint8_t move


cdef struct HashTable:
    Entry* entries
    int pair_bits
    # Each search has an age. Entries from before `oldest` count as empty, so that forgetting
    # leaves the entries untouched.
    int age
    int oldest
    # A bit is set for each key stored. These fit the processor's cache, as the entries do not,
    # so most positions that are missing cost no wait for memory.
    uint64_t[1 << (MARK_BITS - 6)] marks


cdef inline Key key_of(Board board) noexcept nogil:
    cdef Key key = (board.own | <Key>board.foe << 32) * 0x9E3779B97F4A7C15ULL
    return ((key ^ key >> 32) + board.kings * 0xD6E8FEB86659FD93ULL) * 0xBF58476D1CE4E5B9ULL


cdef inline size_t table_bytes(int pair_bits) noexcept nogil:
    return 2 * sizeof(Entry) << pair_bits


cdef inline void begin_age(HashTable* table, bint forget) noexcept nogil:
    if table.age == LAST_AGE:
        memset(table.entries, 0, table_bytes(table.pair_bits))
        table.age = 0
    table.age += 1
    if forget or table.age == 1:
        table.oldest = table.age
        memset(table.marks, 0, sizeof(table.marks))


cdef inline uint64_t* marks_for(HashTable* table, Key key) noexcept nogil:
    return &table.marks[key >> (64 - (MARK_BITS - 6))]


cdef inline uint64_t _mark(Key key) noexcept nogil:
    return <uint64_t>1 << (key >> (64 - MARK_BITS) & 63)


cdef inline Entry* pair_for(const HashTable* table, Key key) noexcept nogil:
    return table.entries + 2 * (key >> (64 - table.pair_bits))


cdef inline Entry* look_up(HashTable* table, Key key) noexcept nogil:
    if not marks_for(table, key)[0] & _mark(key):
        return NULL
    cdef Entry* entry = pair_for(table, key)
    entry += entry.key != key
    if entry.key == key and entry.age >= table.oldest:
        return entry
    return NULL


cdef inline void store(
    HashTable* table, Key key, Depth depth, int bound, Score score, int move
) noexcept nogil:
    cdef Entry* entry = pair_for(table, key)
    entry += (entry.key != key) & (entry.depth > depth) & (entry.age == table.age)
    entry[0] = Entry(key, score, table.age, bound, depth, move)
    marks_for(table, key)[0] |= _mark(key)
