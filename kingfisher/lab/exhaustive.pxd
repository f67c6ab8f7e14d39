# A search for forced wins that prunes nothing, and shares only the rules with the engine.
# Jumps are compulsory. The draw rules are left out, since a shortest win repeats nothing.

from libc.stdint cimport int8_t

from kingfisher.core.hashing cimport key_of
from kingfisher.core.moves cimport (
    MAX_MOVES,
    Board,
    Move,
    can_step,
    generate,
    jumpers,
    play,
    same_board,
)

cdef enum:
    MEMORY_BITS = 19
    NEVER = 127


# The whole board is kept, so that no two positions can be mistaken for each other.
cdef struct Known:
    Board board
    int8_t wins_within
    int8_t not_within


cdef inline bint wins(Known* memory, Board board, int plies) noexcept nogil:
    cdef Move[MAX_MOVES] moves
    cdef Known* slot = memory + (key_of(board) >> (64 - MEMORY_BITS))
    cdef Known known = Known(board, NEVER, 0)
    cdef Board after
    cdef int index, forcing, total = generate(board, False, moves)
    if plies < 3:
        for index in range(total):
            if loses(memory, play(board, moves[index]), 0):
                return True
        return False
    if same_board(slot.board, board):
        known = slot[0]
    if not known.not_within < plies < known.wins_within:
        return plies >= known.wins_within
    for forcing in range(1, -1, -1):
        for index in range(total):
            after = play(board, moves[index])
            if (jumpers(after) != 0) == forcing and loses(memory, after, plies - 1):
                slot[0] = Known(board, plies, known.not_within)
                return True
    slot[0] = Known(board, known.wins_within, plies)
    return False


cdef inline bint loses(Known* memory, Board board, int plies) noexcept nogil:
    """Is the side to move left without a move in at most `plies`, whatever it tries?"""
    cdef Move[MAX_MOVES] moves
    cdef int index
    if plies < 2:
        return not jumpers(board) and not can_step(board)
    for index in range(generate(board, False, moves)):
        if not wins(memory, play(board, moves[index]), plies - 1):
            return False
    return True
