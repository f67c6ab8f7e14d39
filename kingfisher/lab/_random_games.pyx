"""Random games, quickly enough to make a library of them for a benchmark."""

from kingfisher.core.moves cimport MAX_MOVES, Board, Move, generate, play


def random_line(int plies, int shared_plies, chance):
    """Each move's text, by its ends, with another move that could have been played there.

    The first `shared_plies` favour a few moves. It stops short where two jumps have the same ends.
    """
    cdef Board board = Board(0xFFFU, 0xFFF00000U, 0)
    cdef Move[MAX_MOVES] moves
    cdef Move move
    cdef int ply, total, other, rivals
    cdef double draw
    line = []
    for ply in range(plies):
        total, draw = generate(board, False, moves), chance()
        if not total:
            break
        move = moves[<int>(total * (draw * draw * draw if ply < shared_plies else draw))]
        rivals = 0
        for other in range(total):
            rivals += (
                moves[other].origin == move.origin and moves[other].destination == move.destination
            )
        if rivals > 1:
            break
        line.append((_text(move, ply & 1), _text(moves[total - 1], ply & 1)))
        board = play(board, move)
    return line


cdef str _text(Move move, bint white):
    cdef int origin = 32 - move.origin if white else move.origin + 1
    cdef int destination = 32 - move.destination if white else move.destination + 1
    return f"{origin}{'x' if move.captured else '-'}{destination}"
