# See sweeps.h.

from libc.stdint cimport uint16_t, uint64_t


cdef extern from "kingfisher/endgames/results_builder/sweeps.h" nogil:
    enum:
        LINE "KF_LINE"
        BAND "KF_BAND"

    ctypedef struct PageView "kf_page":
        uint64_t* words
        size_t stride
        int rows

    ctypedef struct SweptSide "kf_swept_side":
        uint64_t* at_first
        uint64_t* quiet
        uint64_t* good
        uint64_t* goals
        uint64_t* changed
        uint64_t* due
        const uint16_t* steps
        int step_count
        size_t rows

    int turn_page "kf_turn_page"(const PageView* source, const PageView* to, uint64_t flip) noexcept
    bint sweep "kf_sweep"(const SweptSide* side, const SweptSide* other) noexcept
