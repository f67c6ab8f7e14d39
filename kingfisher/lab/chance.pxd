# Random numbers that are the same on every machine.

from libc.stdint cimport uint64_t


cdef inline int below(uint64_t* seed, int limit) noexcept nogil:
    seed[0] = seed[0] * 6364136223846793005ULL + 1442695040888963407ULL
    return (seed[0] >> 32) * limit >> 32
