# The transposition table: pairs of entries, one kept for its depth and one for being recent.
#
# Threads use it without locks. A slot holds an entry and that entry xor its key, so a slot that
# two threads wrote at once matches no key, and counts as empty.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from kingfisher.core.moves cimport Board
from kingfisher.core.scores cimport Depth, Score
from kingfisher.core.system cimport read_word, write_word

ctypedef uint64_t Key

cdef enum:
    AT_LEAST = 1
    AT_MOST = 2
    EXACT = 3
    NO_MOVE = 255
    LAST_AGE = 0xFFFF
    # The table is a whole number of blocks, each of 2 ** BLOCK_BITS pairs.
    BLOCK_BITS = 12


# One word. A bound of 0 means that there is no entry.
cdef struct Entry:
    int16_t score
    uint16_t age
    uint8_t bound
    uint8_t depth
    # An index into the generator's list.
    uint16_t move


cdef struct Slot:
    uint64_t check
    uint64_t entry


cdef struct HashTable:
    Slot* slots
    uint64_t blocks
    # Each search has an age. Entries from before `oldest` count as empty, so that forgetting
    # leaves the entries untouched.
    int age
    int oldest


cdef inline Key key_of(Board board) noexcept nogil:
    cdef Key key = (board.own | <Key>board.foe << 32) * 0x9E3779B97F4A7C15ULL
    return ((key ^ key >> 32) + board.kings * 0xD6E8FEB86659FD93ULL) * 0xBF58476D1CE4E5B9ULL


cdef inline size_t block_bytes() noexcept nogil:
    return 2 * sizeof(Slot) << BLOCK_BITS


cdef inline void begin_age(HashTable* table, bint forget) noexcept nogil:
    if table.age == LAST_AGE:
        memset(table.slots, 0, table.blocks * block_bytes())
        table.age = 0
    table.age += 1
    if forget or table.age == 1:
        table.oldest = table.age


cdef inline Slot* pair_for(const HashTable* table, Key key) noexcept nogil:
    return table.slots + 2 * ((key >> 24) * table.blocks >> (40 - BLOCK_BITS))


cdef inline Entry _unpacked(uint64_t word) noexcept nogil:
    cdef Entry entry
    memcpy(&entry, &word, sizeof(Entry))
    return entry


cdef inline Entry look_up(const HashTable* table, Key key) noexcept nogil:
    cdef const Slot* slot = pair_for(table, key)
    slot += read_word(&slot.check) ^ read_word(&slot.entry) != key
    cdef uint64_t word = read_word(&slot.entry)
    if read_word(&slot.check) ^ word == key and _unpacked(word).age >= table.oldest:
        return _unpacked(word)
    return _unpacked(0)


cdef inline void store(
    HashTable* table, Key key, Depth depth, int bound, Score score, int move
) noexcept nogil:
    cdef Slot* slot = pair_for(table, key)
    cdef uint64_t word = read_word(&slot.entry)
    cdef Entry entry = _unpacked(word)
    cdef bint another = read_word(&slot.check) ^ word != key
    slot += another & (entry.depth > depth) & (entry.age == table.age)
    entry = Entry(score, table.age, bound, depth, move)
    memcpy(&word, &entry, sizeof(Entry))
    write_word(&slot.entry, word)
    write_word(&slot.check, word ^ key)
