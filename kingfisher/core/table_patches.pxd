# A patch: the results of 64 armies to move against 64 others, and how they are decoded.
# The encoder is endgames/results_builder/_page_coding.pyx. docs/endgames.md has the file format.
#
# Only quiet positions are stored: the possible ones in which the mover has no jump. Each is range
# coded, with odds that depend on the results before it in its row and its column.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from kingfisher.core.bits cimport Squares, lowest
from kingfisher.core.table_armies cimport (
    DIRECTIONS,
    OFF_BOARD,
    PATCH_SIDE,
    Army,
    ArmyOrder,
    Roster,
    army_at,
)


cdef enum:
    # A result is 0 for a loss, 1 for a draw and 2 for a win.
    RESULTS = 3
    # A history has two bits for each result: a column's has its last three, a row's its last two.
    COLUMN_HISTORIES = 0b101010 + 1
    ROW_HISTORIES = 0b1010 + 1
    CONTEXTS = COLUMN_HISTORIES * RESULTS * 2 * ROW_HISTORIES
    ODDS_BITS = 12
    # The coder moves on a byte whenever its range is less than this.
    NARROW = 1 << 24
    # A patch begins with a code: the result of all its positions, or RESULTS + its length.
    LONG_CODE = 255
    # A page begins with its checksum, and the rest is padded to a multiple of CHECKED_BYTES.
    CHECKSUM_BYTES = 8
    CHECKED_BYTES = 32


# The chances of a loss, and of a loss or a draw, out of 2 ** ODDS_BITS.
cdef struct Odds:
    uint16_t loss
    uint16_t no_win


cdef struct History:
    # An array of its own, so that the rest can stay in registers.
    uint16_t* columns
    size_t row
    # What stood above the last position, to show whether this row is following the one before.
    size_t above_last


cdef struct Patch:
    const uint8_t* start
    const uint8_t* end
    # The result of all its positions, or RESULTS if they must be decoded.
    int uniform


# A bit for each column. A position that is not lost is `safe`.
cdef struct PatchRow:
    uint64_t won
    uint64_t safe


# What 64 armies of the other side do to a piece on each of the mover's squares.
cdef struct Columns:
    uint64_t present
    uint64_t occupied[OFF_BOARD + 1]
    # Unless its own side is on the landing square, the piece can jump that way, or be jumped.
    uint64_t jumps[OFF_BOARD][DIRECTIONS]
    uint64_t threats[OFF_BOARD][DIRECTIONS]
    Squares jump_landings[OFF_BOARD][DIRECTIONS]
    Squares threat_landings[OFF_BOARD][DIRECTIONS]


cdef struct RowMasks:
    uint64_t quiet
    uint64_t threatened


cdef inline void survey_columns(
    Columns* columns, const ArmyOrder* order, const Roster* roster, uint32_t first
) noexcept nogil:
    cdef uint64_t kings[OFF_BOARD + 1]
    cdef uint64_t* occupied = columns.occupied
    cdef int column, square, way, near, far, behind
    cdef Squares pieces
    cdef Army army
    memset(kings, 0, sizeof(kings))
    memset(occupied, 0, sizeof(kings))
    columns.present = 0
    for column in range(PATCH_SIDE):
        army = army_at(roster, first + column)
        pieces = army.men | army.kings
        columns.present |= <uint64_t>(pieces != 0) << column
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            occupied[31 - square] |= <uint64_t>1 << column
            kings[31 - square] |= <uint64_t>(army.kings >> square & 1) << column
    for square in range(OFF_BOARD):
        for way in range(DIRECTIONS):
            near, behind = order.neighbours[square][way], order.neighbours[square][3 - way]
            far = order.neighbours[near][way]
            columns.jumps[square][way] = occupied[near] & ~occupied[far] if far < OFF_BOARD else 0
            columns.threats[square][way] = (
                (occupied[near] if way < 2 else kings[near]) & ~occupied[behind]
                if behind < OFF_BOARD else 0
            )
            columns.jump_landings[square][way] = <Squares>(<uint64_t>1 << far)
            columns.threat_landings[square][way] = <Squares>(<uint64_t>1 << behind)


cdef inline uint64_t _all_if(bint condition) noexcept nogil:
    return 0 - <uint64_t>condition


cdef inline RowMasks masks_for(const Columns* columns, Army army) noexcept nogil:
    cdef Squares own = army.men | army.kings, pieces = own, blocked
    cdef uint64_t left_out = _all_if(not own), threatened = 0
    cdef int square, way
    while pieces:
        square = lowest(pieces)
        pieces &= pieces - 1
        left_out |= columns.occupied[square]
        for way in range(DIRECTIONS):
            blocked = own & columns.jump_landings[square][way]
            if way >= 2:
                blocked |= army.men >> square & 1
            left_out |= columns.jumps[square][way] & _all_if(not blocked)
            blocked = own & columns.threat_landings[square][way]
            threatened |= columns.threats[square][way] & _all_if(not blocked)
    return RowMasks(columns.present & ~left_out, threatened)


cdef inline History new_history(uint16_t* columns) noexcept nogil:
    """Begin as if after draws."""
    cdef int column
    for column in range(PATCH_SIDE):
        columns[column] = 0b010101
    return History(columns, 0b0101, 1)


cdef inline size_t context_of(const History* history, size_t column, RowMasks masks) noexcept nogil:
    cdef size_t context = history.columns[column] * RESULTS + history.above_last
    return (context * 2 + (masks.threatened >> column & 1)) * ROW_HISTORIES + history.row


cdef inline void remember(History* history, size_t column, size_t result) noexcept nogil:
    cdef size_t above = history.columns[column]
    history.above_last = above & 3
    history.columns[column] = (above & 15) * 4 + result
    history.row = (history.row & 3) * 4 + result


cdef inline uint64_t page_checksum(
    const uint8_t* body, size_t size, uint32_t number
) noexcept nogil:
    """Each step is one-to-one, so a change to any one word always shows."""
    cdef uint64_t lanes[4]
    cdef uint64_t word = 0
    cdef size_t group, lane
    for lane in range(4):
        lanes[lane] = number + lane + 1
    for group in range(size // CHECKED_BYTES):
        for lane in range(4):
            memcpy(&word, body + group * CHECKED_BYTES + lane * 8, 8)
            lanes[lane] = _stirred(lanes[lane] ^ word)
    return _stirred(_stirred(_stirred(lanes[0]) ^ lanes[1]) ^ lanes[2]) ^ lanes[3]


cdef inline uint64_t _stirred(uint64_t bits) noexcept nogil:
    bits *= 0x9E3779B97F4A7C15ULL
    return bits << 29 | bits >> 35


cdef inline Patch next_patch(const uint8_t* start, const uint8_t* page_end) noexcept nogil:
    """The patches of a page follow each other, down each column of them in turn."""
    cdef size_t code = start[0] if start < page_end else 0
    start += 1
    if code == LONG_CODE and start + 2 <= page_end:
        code = start[0] | start[1] << 8
        start += 2
    if code < RESULTS:
        return Patch(start, start, code)
    return Patch(start, min(start + code - RESULTS, page_end), RESULTS)


cdef inline uint32_t _next_byte(Patch* patch) noexcept nogil:
    """Zeros at the end are left off."""
    if patch.start >= patch.end:
        return 0
    cdef uint32_t byte = patch.start[0]
    patch.start += 1
    return byte


cdef inline void decode_patch(
    Patch patch,
    const Odds* model,
    const Columns* columns,
    const Roster* roster,
    uint32_t first_row,
    int row_count,
    PatchRow* rows,
) noexcept nogil:
    """Positions that are not quiet come out as lost."""
    cdef uint32_t code = 0, span = 0xFFFFFFFFU, unit, loss, no_win, floor
    cdef uint64_t left, won, safe, is_won, is_safe
    cdef size_t column
    cdef int row
    cdef uint16_t column_histories[PATCH_SIDE]
    cdef History history = new_history(column_histories)
    cdef RowMasks masks
    cdef Odds odds
    for _ in range(4):
        code = code << 8 | _next_byte(&patch)
    for row in range(row_count):
        masks = masks_for(columns, army_at(roster, first_row + row))
        won, safe = masks.quiet & _all_if(patch.uniform == 2), 0
        if patch.uniform != RESULTS:
            rows[row] = PatchRow(won, masks.quiet & _all_if(patch.uniform > 0))
            continue
        left = masks.quiet
        while left:
            column = lowest(left)
            left &= left - 1
            odds = model[context_of(&history, column, masks)]
            unit = span >> ODDS_BITS
            loss, no_win = unit * odds.loss, unit * odds.no_win
            is_safe, is_won = code >= loss, code >= no_win
            floor = loss & -is_safe ^ (loss ^ no_win) & -is_won
            span = (loss ^ (loss ^ no_win) & -is_safe ^ (no_win ^ span) & -is_won) - floor
            code -= floor
            won |= is_won << column
            safe |= is_safe << column
            remember(&history, column, is_safe + is_won)
            while span < NARROW:
                span, code = span << 8, code << 8 | _next_byte(&patch)
        rows[row] = PatchRow(won, safe)
