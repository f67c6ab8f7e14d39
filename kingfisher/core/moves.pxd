# The compiled rules. kingfisher.rules is their oracle.
#
# A Board has no colours: it is always seen by the side to move, whose men go forward, toward bit
# 31. Black sees the squares as they are numbered; White sees them `turned`. `play` turns the
# board round for the next player.

from libc.stdint cimport uint8_t, uint64_t

from kingfisher.core.bits cimport (
    Squares,
    ahead,
    back_left,
    back_right,
    behind,
    count64,
    far_row,
    forward_left,
    forward_right,
    lowest,
    only,
    reverse64,
    turned,
)


cdef enum:
    STEPS_AT_ONCE = 8
    # A jumping piece keeps to one of four lattices of 8 squares. No filling of a lattice gives
    # over 25 jumps (the tests try them all), and 12 pieces have at most 48 steps.
    MAX_MOVES = 4 * 25 + 48 + STEPS_AT_ONCE


cdef struct Board:
    Squares own
    Squares foe
    Squares kings


cdef extern from "kingfisher/core/steps.h" nogil:
    # Origin and destination are bit indexes. A king's round trip is listed once each way round.
    ctypedef struct Move "kf_move":
        Squares captured
        uint8_t origin
        uint8_t destination

    const Move STEPS "kf_steps"[2][64]
    const Move HOPS "kf_hops"[2][64]


cdef inline Board turn_round(Board board) noexcept nogil:
    """The same pieces with the other side to move."""
    cdef uint64_t both = reverse64(board.own | <uint64_t>board.foe << 32)
    return Board(<Squares>both, <Squares>(both >> 32), turned(board.kings) if board.kings else 0)


cdef inline Board board_of(
    Squares black, Squares white, Squares kings, bint white_to_move
) noexcept nogil:
    cdef Board board = Board(black, white, kings)
    return turn_round(board) if white_to_move else board


cdef inline bint same_board(Board one, Board other) noexcept nogil:
    return not (one.own ^ other.own) | (one.foe ^ other.foe) | (one.kings ^ other.kings)


cdef inline Squares empty_squares(Board board) noexcept nogil:
    return ~(board.own | board.foe)


cdef inline Board moved(Board board, Move move) noexcept nogil:
    """The pieces after the move, still seen by the side that made it."""
    cdef Squares origin = only(move.origin), destination = only(move.destination)
    cdef Squares king = (board.kings >> move.origin & 1) << move.destination
    return Board(
        board.own ^ origin ^ destination,
        board.foe ^ move.captured,
        board.kings & ~(origin | move.captured) | king | far_row(destination),
    )


cdef inline Board play(Board board, Move move) noexcept nogil:
    return turn_round(moved(board, move))


cdef inline bint is_reversible(Board board, Move move) noexcept nogil:
    """Is it a king's step, the only move that leaves the 40-move count running?"""
    return (board.kings >> move.origin & 1) & (move.captured == 0)


cdef inline Squares forward_jumpers(Squares prey, Squares empty) noexcept nogil:
    """The squares from which a piece could jump forward."""
    return back_right(prey) & (empty & 0x77777777U) >> 7 | (
        back_left(prey) & (empty & 0xEEEEEEEEU) >> 9
    )


cdef inline Squares backward_jumpers(Squares prey, Squares empty) noexcept nogil:
    return forward_left(prey) & (empty & 0xEEEEEEEEU) << 7 | (
        forward_right(prey) & (empty & 0x77777777U) << 9
    )


cdef inline Squares jumpers(Board board) noexcept nogil:
    """The mover's pieces that can jump."""
    cdef Squares empty = empty_squares(board)
    return board.own & (
        forward_jumpers(board.foe, empty) | board.kings & backward_jumpers(board.foe, empty)
    )


cdef inline Squares foe_jumpers(Board board) noexcept nogil:
    """The other side's pieces that could jump, were it their turn."""
    cdef Squares empty = empty_squares(board)
    return board.foe & (
        backward_jumpers(board.own, empty) | board.kings & forward_jumpers(board.own, empty)
    )


cdef inline bint can_step(Board board) noexcept nogil:
    return (ahead(board.own) | behind(board.own & board.kings)) & empty_squares(board) != 0


cdef inline int count_steps(Board board) noexcept nogil:
    cdef Squares empty = empty_squares(board), kings = board.own & board.kings
    return count64(
        (board.own & back_right(empty)) | <uint64_t>(board.own & back_left(empty)) << 32
    ) + count64((kings & forward_right(empty)) | <uint64_t>(kings & forward_left(empty)) << 32)


cdef inline Move* _add_steps(Move* end, Squares left, Squares right, bint backward) noexcept nogil:
    # Indexes into STEPS, which has 28 steps to each side and then its blanks.
    cdef uint64_t origins = left >> 4 * backward | <uint64_t>(right >> 4 * backward) << 28
    cdef Move* last = end + count64(origins)
    cdef int place
    # Writing a fixed number, with blanks past the end, is faster than a mispredicted loop exit.
    origins |= <uint64_t>0xFF << 56
    while True:
        for place in range(STEPS_AT_ONCE):
            end[place] = STEPS[backward][lowest(origins)]
            origins &= origins - 1
        end += STEPS_AT_ONCE
        if end >= last:
            return last


cdef inline int generate_steps(Board board, Move* moves) noexcept nogil:
    """Write every step, jump on offer or not, into room for MAX_MOVES, and return how many."""
    cdef Squares empty = empty_squares(board), kings = board.own & board.kings
    cdef Move* end = _add_steps(
        moves, board.own & back_right(empty), board.own & back_left(empty), False
    )
    if kings:
        end = _add_steps(end, kings & forward_right(empty), kings & forward_left(empty), True)
    return <int>(end - moves)


cdef inline uint64_t _forward_hops(Squares pieces, Squares prey, Squares empty) noexcept nogil:
    """Indexes into HOPS[0]."""
    cdef Squares left = pieces & back_right(prey) & (empty & 0x77777777U) >> 7
    cdef Squares right = pieces & back_left(prey) & (empty & 0xEEEEEEEEU) >> 9
    return left | <uint64_t>right << 32


cdef inline uint64_t _backward_hops(Squares pieces, Squares prey, Squares empty) noexcept nogil:
    cdef Squares left = pieces & forward_right(prey) & (empty & 0x77777777U) << 9
    cdef Squares right = pieces & forward_left(prey) & (empty & 0xEEEEEEEEU) << 7
    return left | <uint64_t>right << 32


cdef inline Move* _finish_jump(
    Move* end, Move so_far, Squares prey, Squares empty, bint king
) noexcept nogil:
    """Write every way to finish. A man on the far row has no hop forward, so crowning ends it."""
    cdef Move* start = end
    cdef Move move
    cdef Squares piece = only(so_far.destination)
    cdef uint64_t hops
    cdef int backward
    prey &= ~so_far.captured
    for backward in range(1 + king):
        hops = _backward_hops(piece, prey, empty) if backward else _forward_hops(piece, prey, empty)
        while hops:
            move = HOPS[backward][lowest(hops)]
            hops &= hops - 1
            move.origin = so_far.origin
            move.captured |= so_far.captured
            end = _finish_jump(end, move, prey, empty, king)
    if end == start:
        end[0] = so_far
        end += 1
    return end


cdef inline int generate_jumps(Board board, Squares pieces, Move* moves) noexcept nogil:
    """Write every whole jump of `pieces`, which come from `jumpers`, and return how many."""
    cdef Move* end = moves
    cdef Squares empty = empty_squares(board), kings = pieces & board.kings
    cdef Squares onward = forward_jumpers(board.foe, empty)
    cdef uint64_t hops = _forward_hops(pieces ^ kings, board.foe, empty)
    cdef int origin
    # Most jumps are one hop by a man, and need no more than this loop.
    while hops:
        end[0] = HOPS[0][lowest(hops)]
        hops &= hops - 1
        if onward & only(end.destination):
            end = _finish_jump(end, end[0], board.foe, empty, False)
        else:
            end += 1
    while kings:
        origin = lowest(kings)
        kings &= kings - 1
        end = _finish_jump(end, Move(0, origin, origin), board.foe, empty | only(origin), True)
    return <int>(end - moves)


cdef inline int generate(Board board, bint captures_optional, Move* moves) noexcept nogil:
    """Write the legal moves, jumps first, into room for MAX_MOVES, and return how many."""
    cdef Squares pieces = jumpers(board)
    cdef int total = 0
    if pieces:
        total = generate_jumps(board, pieces, moves)
        if not captures_optional:
            return total
    return total + generate_steps(board, moves + total)
