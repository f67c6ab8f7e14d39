"""Blocks to pages of patches, and back. core/table_patches.pxd has the probe's half."""

from libc.math cimport log2
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

from kingfisher.core._tables cimport TableSet, read_patches
from kingfisher.core.bits cimport far_row, lowest
from kingfisher.core.table_armies cimport LAST_ROW_OF_MEN, PAGE_SIDE, PATCH_SIDE, PATCHES_ACROSS
from kingfisher.core.table_pages cimport BlockEntry, Table
from kingfisher.core.table_patches cimport (
    CHECKED_BYTES,
    CHECKSUM_BYTES,
    CONTEXTS,
    LONG_CODE,
    NARROW,
    ODDS_BITS,
    RESULTS,
    ROW_HISTORIES,
    Columns,
    History,
    Odds,
    Patch,
    PatchRow,
    RowMasks,
    context_of,
    decode_patch,
    masks_for,
    new_history,
    next_patch,
    page_checksum,
    remember,
    survey_columns,
)
from kingfisher.endgames.results_builder._matrices cimport Results


cdef enum:
    CERTAIN = 1 << ODDS_BITS
    # No position takes two bytes.
    LONGEST_PATCH = 2 * PATCH_SIDE * PATCH_SIDE
    LONGEST_PAGE = LONGEST_PATCH * PATCHES_ACROSS * PATCHES_ACROSS
    # One patch in this many is counted to fit the odds. It is prime, so as to keep to no pattern.
    SAMPLING = 61


cdef struct Plain:
    PatchRow rows[PATCH_SIDE]
    RowMasks masks[PATCH_SIDE]


cdef int _gather(
    Results block, const Columns* columns, size_t first_row, size_t word, Plain* plain
) noexcept nogil:
    """Returns the one result of the patch's quiet positions, or RESULTS if they differ."""
    cdef uint64_t wins = 0, draws = 0, losses = 0, won, safe, quiet
    cdef size_t index
    cdef int row
    if first_row >= block.rows.rows:
        return 0
    for row in range(PATCH_SIDE):
        index = (first_row + row) * block.columns.words + word
        plain.masks[row] = masks_for(columns, block.rows.armies[first_row + row])
        won, safe, quiet = block.won.words[index], block.safe.words[index], plain.masks[row].quiet
        plain.rows[row] = PatchRow(won, safe)
        wins |= quiet & won
        draws |= quiet & safe & ~won
        losses |= quiet & ~safe
    if (wins != 0) + (draws != 0) + (losses != 0) > 1:
        return RESULTS
    return 2 if wins else 1 if draws else 0


cdef class Tally:
    """How often each result follows each context, in a sample of a block."""

    cdef uint64_t counts[CONTEXTS][RESULTS]

    def __cinit__(self, Results block not None):
        cdef size_t word, band, bands = block.rows.rows // PATCH_SIDE
        cdef Columns columns
        cdef Plain plain
        with nogil:
            for word in range(block.columns.words):
                band = word * 7 % SAMPLING
                if band < bands:
                    survey_columns(&columns, block.rows.order, block.columns.roster, word * 64)
                while band < bands:
                    if _gather(block, &columns, band * PATCH_SIDE, word, &plain) == RESULTS:
                        self.add(&plain)
                    band += SAMPLING

    cdef void add(self, const Plain* plain) noexcept nogil:
        cdef uint16_t column_histories[PATCH_SIDE]
        cdef History history = new_history(column_histories)
        cdef uint64_t left
        cdef int row, column, result
        for row in range(PATCH_SIDE):
            left = plain.masks[row].quiet
            while left:
                column = lowest(left)
                left &= left - 1
                result = (plain.rows[row].won >> column & 1) + (plain.rows[row].safe >> column & 1)
                self.counts[context_of(&history, column, plain.masks[row])][result] += 1
                remember(&history, column, result)

    def fitted_model(self):
        """Where the sample is thin, it expects the result above, or the one before."""
        cdef Odds model[CONTEXTS]
        cdef uint64_t weights[RESULTS]
        cdef uint64_t total
        cdef int context, result, above, before
        for context in range(CONTEXTS):
            above = context // (RESULTS * 2 * ROW_HISTORIES) & 3
            before = context % ROW_HISTORIES & 3
            for result in range(RESULTS):
                weights[result] = 8 * self.counts[context][result] + 1
                weights[result] += 6 * (result == above) + 6 * (result == before)
            total = weights[0] + weights[1] + weights[2]
            model[context].loss = 1 + (CERTAIN - RESULTS) * weights[0] // total
            model[context].no_win = 2 + (CERTAIN - RESULTS) * (weights[0] + weights[1]) // total
        return (<char*>model)[:sizeof(model)]

    def bytes_with(self, bytes model not None):
        """About how much the whole block would take."""
        cdef const Odds* odds = <const Odds*><const char*>model
        cdef double bits = 0
        cdef int context, result
        cdef int[RESULTS + 1] edges
        for context in range(CONTEXTS):
            edges = [0, odds[context].loss, odds[context].no_win, CERTAIN]
            for result in range(RESULTS):
                if self.counts[context][result]:
                    bits += self.counts[context][result] * (
                        ODDS_BITS - log2(edges[result + 1] - edges[result])
                    )
        return bits * SAMPLING / 8


cdef inline void _carry(uint8_t* byte) noexcept nogil:
    while byte[0] == 0xFF:
        byte[0] = 0
        byte -= 1
    byte[0] += 1


cdef inline uint8_t* _emit(uint8_t* end, uint64_t low) noexcept nogil:
    if low >> 32:
        _carry(end - 1)
    end[0] = <uint8_t>(low >> 24)
    return end + 1


cdef size_t _encode_patch(const Plain* plain, const Odds* model, uint8_t* start) noexcept nogil:
    cdef uint8_t* end = start
    cdef uint64_t low = 0, left, won, safe, is_won, is_safe, edges
    cdef uint32_t span = 0xFFFFFFFFU, unit, floor
    cdef size_t column
    cdef int row
    cdef uint16_t column_histories[PATCH_SIDE]
    cdef History history = new_history(column_histories)
    cdef RowMasks masks
    cdef Odds odds
    for row in range(PATCH_SIDE):
        masks, won, safe = plain.masks[row], plain.rows[row].won, plain.rows[row].safe
        left = masks.quiet
        while left:
            column = lowest(left)
            left &= left - 1
            is_won, is_safe = won >> column & 1, safe >> column & 1
            odds = model[context_of(&history, column, masks)]
            remember(&history, column, is_won + is_safe)
            edges = <uint64_t>odds.loss << 16 | <uint64_t>odds.no_win << 32
            edges >>= 16 * (is_won + is_safe)
            unit = span >> ODDS_BITS
            floor = unit * <uint32_t>(edges & 0xFFFF)
            low += floor
            # A win takes all that is left of the range.
            span = (unit * <uint32_t>(edges >> 16 & 0xFFFF) | span & -is_won) - floor
            while span < NARROW:
                end = _emit(end, low)
                low, span = (low & NARROW - 1) << 8, span << 8
    # Any number in the range will do, and this one needs only one more byte.
    end = _emit(end, low + NARROW - 1)
    while end > start and not (end - 1)[0]:
        end -= 1
    return end - start


cdef uint8_t* _put_patch(uint8_t* end, const Plain* plain, const Odds* model) noexcept nogil:
    cdef uint8_t coded[LONGEST_PATCH]
    cdef size_t length = _encode_patch(plain, model, coded), code = RESULTS + length
    end[0] = min(code, <size_t>LONG_CODE)
    end += 1
    if code >= LONG_CODE:
        end[0], end[1] = code & 0xFF, code >> 8
        end += 2
    memcpy(end, coded, length)
    return end + length


cdef size_t _encode_page(
    Results block, size_t page, const Odds* model, uint8_t* start
) noexcept nogil:
    cdef size_t across = block.columns.size // PAGE_SIDE, word, padding
    cdef size_t first_word = page % across * PATCHES_ACROSS, top = page // across * PAGE_SIDE
    cdef uint8_t* end = start
    cdef Columns columns
    cdef Plain plain
    cdef int band, uniform
    for word in range(first_word, first_word + PATCHES_ACROSS):
        if block.columns.present[word]:
            survey_columns(&columns, block.rows.order, block.columns.roster, word * 64)
        for band in range(PATCHES_ACROSS):
            uniform = 0
            if block.columns.present[word]:
                uniform = _gather(block, &columns, top + band * PATCH_SIDE, word, &plain)
            if uniform == RESULTS:
                end = _put_patch(end, &plain, model)
            else:
                end[0] = uniform
                end += 1
    padding = -<size_t>(end - start) % CHECKED_BYTES
    memset(end, 0, padding)
    return end - start + padding


def encode_pages(Results block not None, bytes model not None, uint32_t number, int first, int end):
    """Some of a block's pages. Its first is page `number` of the file."""
    cdef const Odds* odds = <const Odds*><const char*>model
    buffer = bytearray(LONGEST_PAGE)
    cdef uint8_t* start = buffer
    cdef uint64_t checksum
    cdef size_t size
    cdef int page
    pages = []
    for page in range(first, end):
        with nogil:
            size = _encode_page(block, page, odds, start + CHECKSUM_BYTES)
            checksum = page_checksum(start + CHECKSUM_BYTES, size, number + page)
            memcpy(start, &checksum, CHECKSUM_BYTES)
        pages.append(start[:CHECKSUM_BYTES + size])
    return pages


def decode_pages(TableSet tables not None, Results block not None, bint just_crowned, first, end):
    """Add the stored results to a block that has its jumps. Raises LookupError if it cannot.

    With `just_crowned`, only the columns with a king on the far row are sure to be filled.
    """
    cdef int foe_men = block.columns.roster.men
    cdef const Table* table = tables.table_for(
        (block.rows.roster.men, block.rows.roster.kings, foe_men, block.columns.roster.kings)
    )
    cdef BlockEntry entry = table.blocks[
        block.rows.roster.tempo * (LAST_ROW_OF_MEN * foe_men + 1) + block.columns.roster.tempo
    ]
    cdef const Odds* model = <const Odds*>table.models + entry.model * CONTEXTS
    cdef size_t page, size = 0, first_page = first, end_page = end
    cdef uint8_t* patches
    with nogil:
        for page in range(first_page, end_page):
            patches = read_patches(table, entry.first_page + page, &size)
            if not patches:
                raise LookupError("a table cannot be read")
            _decode_page(block, page, model, patches, patches + size, just_crowned)
            free(patches)


cdef void _decode_page(
    Results block,
    size_t page,
    const Odds* model,
    const uint8_t* start,
    const uint8_t* end,
    bint just_crowned,
) noexcept nogil:
    cdef size_t across = block.columns.size // PAGE_SIDE, word, first_row, index
    cdef size_t first_word = page % across * PATCHES_ACROSS, top = page // across * PAGE_SIDE
    cdef Patch patch = Patch(NULL, start + CHECKSUM_BYTES, 0)
    cdef PatchRow rows[PATCH_SIDE]
    cdef uint64_t* won = block.won.words
    cdef uint64_t* safe = block.safe.words
    cdef Columns columns
    cdef int band, row
    cdef bint wanted
    for word in range(first_word, first_word + PATCHES_ACROSS):
        wanted = _has_new_king(block, word) if just_crowned else block.columns.present[word] != 0
        if wanted:
            survey_columns(&columns, block.rows.order, block.columns.roster, word * 64)
        for band in range(PATCHES_ACROSS):
            patch, first_row = next_patch(patch.end, end), top + band * PATCH_SIDE
            # A patch of losses adds no bit.
            if not wanted or not patch.uniform:
                continue
            decode_patch(patch, model, &columns, block.rows.roster, first_row, PATCH_SIDE, rows)
            for row in range(PATCH_SIDE):
                index = (first_row + row) * block.columns.words + word
                won[index] |= rows[row].won
                safe[index] |= rows[row].safe


cdef inline bint _has_new_king(Results block, size_t word) noexcept nogil:
    cdef size_t column
    for column in range(word * 64, word * 64 + 64):
        if far_row(block.columns.armies[column].kings):
            return True
    return False
