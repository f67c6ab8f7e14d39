# Sets of squares. Square n is bit n - 1, as in kingfisher.rules, and "forward" is toward 32.

from libc.stdint cimport uint32_t, uint64_t

ctypedef uint32_t Squares


cdef extern from "kingfisher/core/bits.h" nogil:
    int count "kf_count"(Squares squares) noexcept
    int count64 "kf_count64"(uint64_t bits) noexcept
    # The index of the lowest bit. The set must not be empty.
    int lowest "kf_lowest"(uint64_t squares) noexcept
    # The same squares, seen from the other side of the board.
    Squares turned "kf_reverse32"(Squares squares) noexcept
    uint64_t reverse64 "kf_reverse64"(uint64_t bits) noexcept
    void prefetch "kf_prefetch"(const void* address) noexcept


cdef inline Squares only(int index) noexcept nogil:
    return (<Squares>1) << index


cdef inline Squares far_row(Squares squares) noexcept nogil:
    return squares & 0xF0000000U


cdef inline Squares forward_left(Squares squares) noexcept nogil:
    return (squares & 0x0F0F0F0FU) << 4 | (squares & 0xE0E0E0E0U) << 3


cdef inline Squares forward_right(Squares squares) noexcept nogil:
    return (squares & 0x07070707U) << 5 | (squares & 0xF0F0F0F0U) << 4


cdef inline Squares back_left(Squares squares) noexcept nogil:
    return (squares & 0xE0E0E0E0U) >> 5 | (squares & 0x0F0F0F0FU) >> 4


cdef inline Squares back_right(Squares squares) noexcept nogil:
    return (squares & 0xF0F0F0F0U) >> 4 | (squares & 0x07070707U) >> 3


cdef inline Squares ahead(Squares squares) noexcept nogil:
    return forward_left(squares) | forward_right(squares)


cdef inline Squares behind(Squares squares) noexcept nogil:
    return back_left(squares) | back_right(squares)
