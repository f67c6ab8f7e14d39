"""Which games reach which positions: written from plain PDN at speed, and found again.

A posting holds its whole board, so no two positions can be taken for each other. A Board is seen
by the side to move, so the same position with colours reversed differs only in `white`.
"""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, strlen, strncmp

from kingfisher.core.bits cimport Squares, count, only
from kingfisher.core.moves cimport (
    MAX_MOVES,
    Board,
    Move,
    generate,
    jumpers,
    play,
    same_board,
)


cdef enum:
    BUCKET_BITS = 8
    BUCKET_COUNT = 256
    NO_MOVE = 255
    LONGEST_PATH = 16
    DEEPEST_VARIATION = 50
    LONGEST_OPENING = 24  # plies

BUCKETS = BUCKET_COUNT


cdef struct Posting:
    Board board
    uint16_t game  # within its batch
    uint8_t move  # its place among the jumps and then the steps, or NO_MOVE
    uint8_t flags  # twice the result, plus 1 if White is to move


cdef struct Path:
    int length
    int[LONGEST_PATH] squares


cdef inline int _bucket(Board board) noexcept:
    cdef uint64_t mixed = (board.own | <uint64_t>board.foe << 32) * 0x9E3779B97F4A7C15ULL
    return ((mixed ^ mixed >> 32 ^ board.kings) * 0x9E3779B97F4A7C15ULL) >> (64 - BUCKET_BITS)


cdef inline bint _is_digit(char letter) noexcept:
    return c"0" <= letter <= c"9"


cdef const char* _after_result(const char* at) noexcept:
    cdef const char* result
    for result in [b"1/2-1/2", b"1-0", b"0-1", b"2-0", b"0-2", b"1-1"]:
        if strncmp(at, result, strlen(result)) == 0 and not _is_digit(at[strlen(result)]):
            return at + strlen(result)
    return NULL


cdef const char* _after_number(const char* at) noexcept:
    """Past `12.` or `12...` and the space after it, or else where it was."""
    cdef const char* end = at
    while _is_digit(end[0]):
        end += 1
    if end[0] != c"." or end - at > 3 or _is_digit(end[1]) and _after_path(end + 1, NULL) == NULL:
        return at
    while end[0] == c".":
        end += 1
    while end[0] in b" \n":
        end += 1
    return end


cdef const char* _after_path(const char* at, Path* path) noexcept:
    cdef Path found
    cdef int square
    found.length = 0
    while True:
        if not _is_digit(at[0]):
            return NULL
        square = at[0] - c"0"
        at += 1
        if _is_digit(at[0]):
            square = 10 * square + at[0] - c"0"
            at += 1
        if _is_digit(at[0]) or not 1 <= square <= 32 or found.length == LONGEST_PATH:
            return NULL
        found.squares[found.length] = square
        found.length += 1
        if at[0] not in b"-x":
            break
        at += 1
    if path:
        path[0] = found
    return at if found.length > 1 else NULL


cdef Squares _jumped(int origin, int landing) noexcept:
    """The square between two bit indexes that are one hop apart. Otherwise no square."""
    cdef int row = origin // 4, columns = landing % 4 - origin % 4
    if abs(landing // 4 - row) != 2 or abs(columns) != 1:
        return 0
    return only((origin + landing + 1 - row % 2) // 2)


cdef int _find(Move* moves, int total, Path* path, bint white) noexcept:
    """The place of the one move that a whole path, or a jump's two ends, can mean. Else -1."""
    cdef Squares captured = 0, hop
    cdef Move move
    cdef int place, found = -1, last = path.length - 1
    for place in range(path.length):
        path.squares[place] = 32 - path.squares[place] if white else path.squares[place] - 1
    for place in range(last):
        hop = _jumped(path.squares[place], path.squares[place + 1])
        if last > 1 and (not hop or hop & captured):
            return -1
        captured |= hop
    for place in range(total):
        move = moves[place]
        if move.origin == path.squares[0] and move.destination == path.squares[last]:
            if move.captured == captured:
                return place
            found = place if found == -1 and last == 1 else -2
    return max(found, -1)


cdef int _material(Board board, bint white) noexcept:
    """As in material.py."""
    cdef Squares first = board.foe if white else board.own
    cdef Squares second = board.own if white else board.foe
    cdef int code = count(first & ~board.kings)
    code = 13 * code + count(first & board.kings)
    code = 13 * code + count(second & ~board.kings)
    return 13 * code + count(second & board.kings) + 256


cdef class Batch:
    """The postings of up to 65,536 games. `openings` has names by (own, foe, White to move)."""

    cdef bytearray _room
    cdef Py_ssize_t _count
    cdef dict _openings

    def __init__(self, dict openings):
        self._room, self._count, self._openings = bytearray(), 0, openings

    def add(
        self, bytes text, Board board, bint white, bint captures_optional, int game, int result
    ):
        """Post a game's main line, and return (plies, opening, materials).

        Returns None, and posts nothing, wherever the full reader is needed to be sure.
        """
        cdef Py_ssize_t needed = (self._count + len(text) // 3 + 1) * sizeof(Posting)
        if len(self._room) < needed:
            self._room += bytes(needed)
        cdef Posting* line = <Posting*><char*>self._room + self._count
        line[0] = Posting(board, game, NO_MOVE, 2 * result + white)
        cdef int plies = _play(text, line, captures_optional)
        if plies < 0:
            return None
        summary = plies, self._opening(line, plies), _materials(line, plies)
        self._count += _without_repeats(line, plies + 1)
        return summary

    def buckets(self):
        """The bytes of each bucket's postings."""
        cdef Posting* postings = <Posting*><char*>self._room
        cdef Py_ssize_t[BUCKET_COUNT] sizes
        cdef char* ends[BUCKET_COUNT]
        cdef Py_ssize_t index
        cdef int bucket
        for bucket in range(BUCKET_COUNT):
            sizes[bucket] = 0
        for index in range(self._count):
            sizes[_bucket(postings[index].board)] += sizeof(Posting)
        filled = [bytearray(sizes[bucket]) for bucket in range(BUCKET_COUNT)]
        for bucket in range(BUCKET_COUNT):
            ends[bucket] = <bytearray>filled[bucket]
        for index in range(self._count):
            bucket = _bucket(postings[index].board)
            memcpy(ends[bucket], &postings[index], sizeof(Posting))
            ends[bucket] += sizeof(Posting)
        return filled

    cdef str _opening(self, Posting* line, int plies):
        cdef int ply
        for ply in range(min(plies, LONGEST_OPENING), -1, -1):
            key = line[ply].board.own, line[ply].board.foe, line[ply].flags & 1
            if not line[ply].board.kings and key in self._openings:
                return self._openings[key]
        return ""


cdef int _play(const char* at, Posting* line, bint captures_optional) noexcept:
    """Fill in the line from its first posting, and return its plies, or -1."""
    cdef Move[MAX_MOVES] moves
    cdef Path path
    cdef int place, depth = 0, plies = 0
    cdef bint ended = False
    cdef Posting* now
    while at[0]:
        if at[0] in b" \n\t,":
            at += 1
        elif at[0] == c"{":
            while at[0] != c"}":
                if not at[0]:
                    return -1
                at += 1
            at += 1
        elif ended:
            return -1
        elif at[0] in b"!?":
            at += 1
        elif at[0] == c"$" and _is_digit(at[1]):
            at += 2 + _is_digit(at[2])
            if _is_digit(at[0]):
                return -1
        elif at[0] in b"()":
            depth += 1 if at[0] == c"(" else -1
            at += 1
            if not 0 <= depth < DEEPEST_VARIATION:
                return -1
        elif at[0] == c"*":
            ended, at = True, at + 1
        elif at[0] in b"012" and _after_result(at):
            ended, at = True, _after_result(at)
        else:
            at = _after_path(_after_number(at), &path)
            if at == NULL:
                return -1
            if not depth:
                now = line + plies
                # Jumps come first under either rule, so a place means the same move under both.
                place = _find(
                    moves, generate(now.board, captures_optional, moves), &path, now.flags & 1
                )
                if place < 0:
                    return -1
                now.move = place
                now[1] = Posting(play(now.board, moves[place]), now.game, NO_MOVE, now.flags ^ 1)
                plies += 1
    return -1 if depth else plies


cdef str _materials(Posting* line, int plies):
    """One letter for each balance that the game rested on. The midst of an exchange is none."""
    cdef int ply, code, last = 0
    letters = []
    for ply in range(plies + 1):
        code = _material(line[ply].board, line[ply].flags & 1)
        if code != last and (ply in (0, plies) or not jumpers(line[ply].board)):
            letters.append(chr(code))
            last = code
    return "".join(letters)


cdef int _without_repeats(Posting* line, int total) noexcept:
    """Keep each position's first visit, so that a game counts once. Returns how many are left."""
    cdef int index, earlier, kept = 0, since = 0
    cdef Board board
    cdef Squares men, last_men = 0
    for index in range(total):
        board = line[index].board
        if not line[index].flags & 1:
            men = (board.own | board.foe) & ~board.kings
            if men != last_men:  # Nothing from before a man's move can come again.
                since, last_men = max(kept - 1, 0), men
        for earlier in range(since, kept):
            if line[earlier].flags == line[index].flags and same_board(line[earlier].board, board):
                break
        else:
            line[kept] = line[index]
            kept += 1
    return kept


cdef class Finder:
    """Gathers one position's postings from the buckets that it is fed."""

    cdef Board _board
    cdef bint _white, _either
    cdef int[256][4] _results
    cdef list _games
    cdef readonly int bucket

    def __init__(self, Board board, bint white, bint either_colour):
        self._board, self._white, self._either = board, white, either_colour
        self._games = [[] for _ in range(256)]
        self.bucket = _bucket(board)

    def feed(self, bytes data, long long first_game):
        cdef const char* start = data
        cdef Posting posting
        cdef Py_ssize_t index
        for index in range(len(data) // sizeof(Posting)):
            memcpy(&posting, start + index * sizeof(Posting), sizeof(Posting))
            if same_board(posting.board, self._board) and (
                self._either or posting.flags & 1 == self._white
            ):
                self._results[posting.move][posting.flags >> 1 & 3] += 1
                (<list>self._games[posting.move]).append(first_game + posting.game)

    def found(self):
        """(move, games, how many had each result). The move is None for games that end here."""
        cdef Move[MAX_MOVES] moves
        cdef int place, total = generate(self._board, True, moves)
        return [
            (moves[place] if place < total else None, self._games[place], self._results[place])
            for place in range(256)
            if self._games[place]
        ]
