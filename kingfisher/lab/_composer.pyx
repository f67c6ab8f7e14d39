"""Composes wins as people do: backward from the finish, proving each step."""

from libc.stdint cimport uint64_t

from kingfisher.core.bits cimport (
    Squares,
    back_left,
    back_right,
    count,
    far_row,
    forward_left,
    forward_right,
    only,
    turned,
)
from kingfisher.core.memory cimport start_of, zeroed_pages
from kingfisher.core.moves cimport (
    MAX_MOVES,
    Board,
    Move,
    empty_squares,
    generate,
    moved,
    same_board,
    turn_round,
)
from kingfisher.lab.chance cimport below
from kingfisher.lab.exhaustive cimport MEMORY_BITS, NEVER, Known, loses, wins

cdef enum:
    MOST_A_SIDE = 12
    TRIES = 20
    PATIENCE = 20
    # In hundredths.
    KINGS = 20
    BLOCKS = 30
    FREE_MOVES = 25


cdef Squares _beside(Squares square, int way) noexcept:
    if way < 2:
        return back_left(square) if way else back_right(square)
    return forward_left(square) if way == 2 else forward_right(square)


cdef bint _leads_to(Board earlier, Board later) noexcept:
    cdef Move[MAX_MOVES] moves
    cdef int index
    for index in range(generate(earlier, False, moves)):
        if same_board(moved(earlier, moves[index]), later):
            return True
    return False


cdef class Composer:
    cdef object pages
    cdef Known* memory
    cdef uint64_t seed

    def __cinit__(self, uint64_t seed):
        self.seed = seed
        self.pages = zeroed_pages(sizeof(Known) << MEMORY_BITS, huge=True)
        self.memory = <Known*>start_of(self.pages)

    def loses_within(self, Board board, int plies):
        if plies >= NEVER:
            raise ValueError("too many plies")
        return plies >= 0 and loses(self.memory, board, plies)

    def draft(self, int plies):
        """The own, foe's and crowned squares of a win in that odd number of plies, at most.

        The winner starts with a step, and never has more pieces than the loser at his turn.
        """
        cdef Board[NEVER] line
        cdef int ply
        if not 0 < plies < NEVER:
            raise ValueError(f"cannot compose a win in {plies} plies")
        while True:
            line[0], ply = self._finish(), 1
            for _ in range(PATIENCE * plies):
                line[ply] = line[ply - 1]
                if not self._go_back(&line[ply], ply, ply == plies):
                    ply = max(1, ply - below(&self.seed, 3))
                elif ply < plies:
                    ply += 1
                else:
                    return line[ply].own, line[ply].foe, line[ply].kings

    cdef bint _happens(self, int hundredths) noexcept:
        return below(&self.seed, 100) < hundredths

    cdef Board _with_foe(self, Board board, Squares square) noexcept:
        board.foe |= square
        if far_row(turned(square)) or self._happens(KINGS):
            board.kings |= square
        return board

    cdef Board _finish(self) noexcept:
        """The loser is to move, and has no pieces, or only some that are shut in."""
        cdef Board crowded, board = Board(0, 0, 0)
        for _ in range(1 + below(&self.seed, 3)):
            board = self._with_foe(board, only(below(&self.seed, 32)))
        for _ in range(60 * self._happens(BLOCKS)):
            crowded = turn_round(
                self._with_foe(turn_round(board), only(below(&self.seed, 32)) & turned(~board.foe))
            )
            if loses(self.memory, crowded, 0):
                board = crowded
        return board

    cdef bint _go_back(self, Board* board, int ply, bint is_key) noexcept:
        """Take back some move, to a position that is `ply` plies from the finish."""
        cdef Board earlier, later = turn_round(board[0])
        cdef bint winner = ply % 2
        cdef int hops = 0
        if winner and not is_key and (count(later.own) > count(later.foe) or self._happens(5)):
            hops = 1 + below(&self.seed, 5)
        elif not winner and not self._happens(FREE_MOVES):
            hops = 1 + self._happens(20)
        for _ in range(TRIES):
            earlier = self._take_back(later, hops)
            if count(earlier.foe) > MOST_A_SIDE or not _leads_to(earlier, later):
                continue
            if winner and count(earlier.own) > count(earlier.foe):
                continue
            if winner or loses(self.memory, earlier, ply):
                board[0] = earlier
                # A line with a short cut in it is not worth going on with.
                return not winner or ply == 1 or not wins(self.memory, earlier, ply - 2)
        return False

    cdef Board _take_back(self, Board board, int hops) noexcept:
        """A step, or a jump of up to that many hops. The result may not be legal."""
        cdef Squares near, far, square = 0
        cdef int way, turn, first
        while board.own and not square:
            square = only(below(&self.seed, 32)) & board.own
        cdef bint king = board.kings & square and not (far_row(square) and self._happens(60))
        board.own &= ~square
        board.kings &= ~square
        for _ in range(max(hops, 1)):
            first = below(&self.seed, 4)
            for turn in range(4):
                way = (first + turn) % (4 if king else 2)
                near = _beside(square, way) & empty_squares(board)
                far = _beside(near, way) & empty_squares(board) if hops else near
                if far:
                    board, square = self._with_foe(board, near) if hops else board, far
                    break
        board.own |= square
        board.kings |= square * king | far_row(square)
        return board
