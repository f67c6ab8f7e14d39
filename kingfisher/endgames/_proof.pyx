"""Decides whether a win in the tables can be forced before the draw rules end the game.

A depth-first proof, guided and cut short by the tables' distances. `room` is the number of plies
left before the 40-move rule strikes. Only positions that have already occurred twice can draw by
repetition, because a line that wins at all also wins without going round in a circle.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from kingfisher.core._tables cimport Reader
from kingfisher.core.memory cimport start_of, zeroed_pages
from kingfisher.core.moves cimport (
    MAX_MOVES,
    Board,
    Move,
    generate,
    is_reversible,
    play,
    same_board,
)
from kingfisher.core.table_values cimport (
    DRAW,
    LOST,
    UNKNOWN,
    has_distance,
    is_loss,
    merit,
    plies_of,
)
from kingfisher.core.tables cimport probe


cdef enum:
    MEMO_BITS = 18
    MOST_SPENT = 128
    # Five pieces have at most 20 steps, and fewer jumps.
    MOST_REPLIES = 32
    DEEPEST = 400


cdef enum Answer:
    NO
    YES
    OPEN


# A position with the winner or the loser to move: its value says which. For each kind of proof,
# the least room known to be enough (0 if none is) and the most known to be too little.
cdef struct Memo:
    Board board
    uint8_t enough[2]
    uint8_t too_little[2]


cdef struct Reply:
    Board board
    uint8_t value
    bint quiet


@cython.final
cdef class Prover:
    """Takes the boards that have occurred twice, with the winner to move and with the loser."""

    cdef Reader reader
    cdef int full_room
    cdef Board spent[2][MOST_SPENT]
    cdef int spent_count[2]
    # No line of best play from a value below this can meet a spent position.
    cdef int lowest_spent
    cdef object memory
    cdef Memo* memos
    cdef Move moves[MAX_MOVES]
    cdef bint quickest
    cdef long effort

    def __cinit__(self, Reader reader not None, int full_room, winner_spent, loser_spent):
        cdef Board board
        cdef int value, parity
        self.reader, self.full_room, self.lowest_spent = reader, full_room, UNKNOWN
        for parity, boards in enumerate((winner_spent, loser_spent)):
            for board in boards[:MOST_SPENT]:
                value = probe(&reader.tables, board)
                if value != DRAW and value & 1 == parity:
                    self.spent[parity][self.spent_count[parity]] = board
                    self.spent_count[parity] += 1
                    self.lowest_spent = min(self.lowest_spent, value)
        self.memory = zeroed_pages(sizeof(Memo) << MEMO_BITS, huge=False)
        self.memos = <Memo*>start_of(self.memory)

    def wins(self, Board board, int room, bint quickest, long effort):
        """Can the winner finish; and if `quickest`, within the tables' distance?

        None if `effort` positions were too few to tell. The next call builds on this one.
        """
        cdef Answer answer
        self.quickest, self.effort = quickest, effort
        with nogil:
            answer = self.prove(board, probe(&self.reader.tables, board), room, 0)
        return None if answer == OPEN else answer == YES

    cdef Answer prove(self, Board board, int value, int room, int depth) noexcept nogil:
        if value == LOST:
            return YES
        if room <= 0:
            return NO
        # With full room a man has just moved, or a piece was taken: nothing earlier can recur.
        cdef bint may_repeat = value >= self.lowest_spent and room < self.full_room
        if may_repeat and self.is_spent(board, value & 1):
            return NO
        if not has_distance(value):
            return OPEN
        if plies_of(value) <= room and not may_repeat:
            return YES
        cdef Memo* memo = self.memo_for(board)
        if same_board(memo.board, board):
            if 0 < memo.enough[self.quickest] <= room:
                return YES
            if room <= memo.too_little[self.quickest]:
                return NO
        self.effort -= 1
        if self.effort < 0 or depth == DEEPEST:
            return OPEN
        cdef Answer answer = self.try_replies(board, value, room, depth)
        if not same_board(memo.board, board):
            memset(memo, 0, sizeof(Memo))
            memo.board = board
        if answer == YES:
            memo.enough[self.quickest] = room
        elif answer == NO:
            memo.too_little[self.quickest] = room
        return answer

    cdef Answer try_replies(self, Board board, int value, int room, int depth) noexcept nogil:
        cdef Reply replies[MOST_REPLIES]
        cdef Reply* reply
        cdef bint winning = not value & 1
        cdef Answer answer, otherwise = NO if winning else YES
        cdef int index
        for index in range(self.list_replies(board, replies)):
            reply = &replies[index]
            if reply.value == UNKNOWN:
                return OPEN
            if winning and (not is_loss(reply.value) or self.quickest and reply.value >= value):
                continue
            answer = self.prove(
                reply.board, reply.value, room - 1 if reply.quiet else self.full_room, depth + 1
            )
            if answer != otherwise:
                return answer
        return otherwise

    cdef int list_replies(self, Board board, Reply* replies) noexcept nogil:
        """The mover's best first."""
        cdef int index, place, total = min(generate(board, False, self.moves), <int>MOST_REPLIES)
        cdef Reply reply
        for index in range(total):
            reply.board = play(board, self.moves[index])
            reply.value = probe(&self.reader.tables, reply.board)
            reply.quiet = is_reversible(board, self.moves[index])
            place = index
            while place and merit(replies[place - 1].value) > merit(reply.value):
                replies[place] = replies[place - 1]
                place -= 1
            replies[place] = reply
        return total

    cdef bint is_spent(self, Board board, int parity) noexcept nogil:
        cdef int index
        for index in range(self.spent_count[parity]):
            if same_board(self.spent[parity][index], board):
                return True
        return False

    cdef Memo* memo_for(self, Board board) noexcept nogil:
        cdef uint64_t key = (board.own | <uint64_t>board.foe << 32) * 0x9E3779B97F4A7C15ULL
        key = (key ^ key >> 32 ^ board.kings) * 0xD6E8FEB86659FD93ULL
        return self.memos + (key >> 64 - MEMO_BITS)
