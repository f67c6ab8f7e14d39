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
    far_row,
    forward_left,
    forward_right,
    lowest,
    only,
    reverse64,
    turned,
)


cdef enum:
    # A jumping piece keeps to one of four lattices of 8 squares. No filling of a lattice gives
    # over 25 jumps (the tests try them all), and 12 pieces have at most 48 steps.
    MAX_MOVES = 4 * 25 + 48


cdef struct Board:
    Squares own
    Squares foe
    Squares kings


# Origin and destination are bit indexes. A king's round trip is listed once for each direction.
cdef struct Move:
    Squares captured
    uint8_t origin
    uint8_t destination


cdef inline Board turn_round(Board board) noexcept nogil:
    """The same pieces with the other side to move."""
    cdef uint64_t both = reverse64(board.own | <uint64_t>board.foe << 32)
    return Board(<Squares>both, <Squares>(both >> 32), turned(board.kings))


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


cdef inline Move* _add_steps(Move* end, Squares left, Squares right, int stride) noexcept nogil:
    # One loop for both directions: each loop's exit is a mispredicted branch.
    cdef uint64_t origins = left | <uint64_t>right << 32
    cdef int index
    while origins:
        index = lowest(origins)
        origins &= origins - 1
        end.captured = 0
        end.origin = index & 31
        end.destination = (index & 31) + stride + (index >> 5) - (index >> 2 & 1)
        end += 1
    return end


cdef inline int generate_steps(Board board, Move* moves) noexcept nogil:
    """Write every step, whether or not a jump is on offer, and return how many."""
    cdef Squares empty = empty_squares(board), kings = board.own & board.kings
    cdef Move* end = _add_steps(
        moves, board.own & back_right(empty), board.own & back_left(empty), 4
    )
    if kings:
        end = _add_steps(end, kings & forward_right(empty), kings & forward_left(empty), -4)
    return <int>(end - moves)


cdef inline Squares _landings(Squares piece, Squares prey, Squares empty, bint king) noexcept nogil:
    cdef Squares found = (
        forward_left(forward_left(piece) & prey) | forward_right(forward_right(piece) & prey)
    )
    if king:
        found |= back_left(back_left(piece) & prey) | back_right(back_right(piece) & prey)
    return found & empty


cdef inline Move* _add_jumps(
    Move* end, Move so_far, Squares landings, Squares prey, Squares empty, bint king
) noexcept nogil:
    # A man on the far row has no hop forward, which is why crowning ends a move.
    cdef int start = so_far.destination
    cdef Squares onward
    cdef Move move = so_far
    while landings:
        move.destination = lowest(landings)
        landings &= landings - 1
        move.captured = so_far.captured | only((start + move.destination >> 1) + (~start >> 2 & 1))
        onward = _landings(only(move.destination), prey & ~move.captured, empty, king)
        if onward:
            end = _add_jumps(end, move, onward, prey, empty, king)
        else:
            end[0] = move
            end += 1
    return end


cdef inline int generate_jumps(Board board, Squares pieces, Move* moves) noexcept nogil:
    """Write every whole jump of `pieces`, which come from `jumpers`, and return how many."""
    cdef Move* end = moves
    cdef Squares piece, empty
    cdef int origin
    cdef bint king
    while pieces:
        origin = lowest(pieces)
        pieces &= pieces - 1
        piece = only(origin)
        king = board.kings & piece != 0
        empty = empty_squares(board) | piece
        end = _add_jumps(
            end,
            Move(0, origin, origin),
            _landings(piece, board.foe, empty, king),
            board.foe,
            empty,
            king,
        )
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
