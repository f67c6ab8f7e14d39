# What the prover remembers of the positions in which it has tried to win. It holds no proofs,
# only hints, so a mistaken entry can never make a false one.

from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from kingfisher.core.hashing cimport LAST_AGE, NO_MOVE, Key

cdef enum:
    ATTEMPT_BITS = 14


cdef struct Attempt:
    Key key
    uint16_t age
    # There is no win within both of these.
    uint8_t plies
    uint8_t effort
    # The move that last won here.
    uint8_t move


cdef struct Attempts:
    int age
    Attempt[1 << ATTEMPT_BITS] slots


cdef inline void forget_attempts(Attempts* attempts) noexcept nogil:
    if attempts.age == LAST_AGE:
        memset(attempts, 0, sizeof(Attempts))
    attempts.age += 1


cdef inline Attempt* slot_for(Attempts* attempts, Key key) noexcept nogil:
    return &attempts.slots[key >> (64 - ATTEMPT_BITS)]


cdef inline Attempt last_attempt(Attempts* attempts, Key key) noexcept nogil:
    cdef Attempt* slot = slot_for(attempts, key)
    if slot.key == key and slot.age == attempts.age:
        return slot[0]
    return Attempt(key, attempts.age, 0, 0, NO_MOVE)
