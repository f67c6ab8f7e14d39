# The learned evaluation: material, corrected by the network in network.h.

from libc.stdint cimport uint64_t

from kingfisher.core.moves cimport Board
from kingfisher.core.scores cimport MAN, MOST_EVALUATION, Score, clamp


cdef extern from "kingfisher/core/network.h" nogil:
    # Both must start on a cache line.
    ctypedef struct Weights "kf_weights":
        pass
    ctypedef struct Sums "kf_sums":
        pass

    const char* VECTOR_NAME "KF_VECTOR_NAME"
    int fastest_code "kf_fastest_code"() noexcept
    void clear_sums "kf_clear_sums"(const Weights* weights, Sums* sums) noexcept
    int kf_network_plain(const Weights*, Sums*, uint64_t men, uint64_t kings, int man) noexcept
    int kf_network_vector(const Weights*, Sums*, uint64_t men, uint64_t kings, int man) noexcept
    int kf_network_wide(const Weights*, Sums*, uint64_t men, uint64_t kings, int man) noexcept


# Slowest first. A processor that runs one runs those before it.
cdef enum Code:
    PLAIN
    VECTOR  # AVX2 or NEON
    WIDE  # AVX-512


cdef inline Score learned_evaluation(
    const Weights* weights, Sums* sums, Board board, Code code
) noexcept nogil:
    """Any `sums` give the same score, but those left by a similar board give it sooner."""
    cdef uint64_t pieces = board.own | <uint64_t>board.foe << 32
    cdef uint64_t kings = pieces & (board.kings | <uint64_t>board.kings << 32)
    cdef Score score
    if code == WIDE:
        score = kf_network_wide(weights, sums, pieces ^ kings, kings, MAN)
    elif code == VECTOR:
        score = kf_network_vector(weights, sums, pieces ^ kings, kings, MAN)
    else:
        score = kf_network_plain(weights, sums, pieces ^ kings, kings, MAN)
    return clamp(score, MOST_EVALUATION)
