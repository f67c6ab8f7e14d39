"""The compiled rules, laid open so that they can be counted and checked."""

from libc.stdint cimport uint64_t

from kingfisher.core.moves cimport MAX_MOVES, Board, Move, generate, play

MOVE_BUFFER = MAX_MOVES


cdef uint64_t _leaves(Board board, bint captures_optional, int depth) noexcept nogil:
    cdef Move[MAX_MOVES] moves
    cdef Move[MAX_MOVES] replies
    cdef int index, total = generate(board, captures_optional, moves)
    cdef uint64_t leaves = 0
    if depth == 1:
        return total
    for index in range(total):
        if depth == 2:
            leaves += generate(play(board, moves[index]), captures_optional, replies)
        else:
            leaves += _leaves(play(board, moves[index]), captures_optional, depth - 1)
    return leaves


def count_leaves(Board board, bint captures_optional, int depth):
    """The number of move sequences of that length. The last ply is generated, but not played."""
    cdef uint64_t leaves = 1
    if depth > 0:
        with nogil:
            leaves = _leaves(board, captures_optional, depth)
    return leaves


def successors(Board board, bint captures_optional):
    """The board after each legal move."""
    cdef Move[MAX_MOVES] moves
    cdef int total = generate(board, captures_optional, moves)
    return [play(board, moves[index]) for index in range(total)]
