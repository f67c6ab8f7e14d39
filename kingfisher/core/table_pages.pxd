# A table's pages, and the cache through which they are read. docs/endgames.md has the file format.
#
# Pages are read rather than mapped: memory stays bounded, each page is checked as it comes in, and
# a file cut short under us is a failed read, not a crash.

from libc.stdint cimport uint8_t, uint16_t, uint32_t
from libc.string cimport memcpy

from kingfisher.core.table_armies cimport Army
from kingfisher.core.table_values cimport UNKNOWN


cdef enum:
    PAGE_BYTES = 1024
    LINES = 16
    LINE_TOKENS = 60
    TOKENS = 256


# A token stands for a run of equal values. A line's first run begins at index `starts[line]`.
cdef struct Page:
    uint32_t starts[LINES]
    uint8_t tokens[LINES][LINE_TOKENS]


cdef struct CacheSlot:
    uint32_t page_number
    # 0 if the page is damaged. For a patch, how many of its rows have been decoded.
    int sound


# A decoded patch (table_patches.pxd) is as large as a Page, and takes the place of one.
cdef struct PageCache:
    CacheSlot* slots
    Page* pages
    uint32_t mask


cdef struct BlockEntry:
    uint32_t first_page
    uint32_t model


# A table is stored either as runs or as patches. What is slow anyway is left to _tables.pyx, and
# reached through the two functions here.
cdef struct Table:
    void* file
    uint32_t page_count
    # Pages, or patches, are numbered from 1 across all tables, for the cache.
    uint32_t first_page_number
    # For runs, each page's first index. For patches, where each begins in the file.
    const uint32_t* page_starts

    bint (*read_runs)(const Table* table, uint32_t number, Page* page) noexcept nogil
    uint32_t pages_offset
    const uint32_t* checksums
    const uint16_t* run_lengths
    const uint8_t* run_values

    int (*patch_value)(const Table*, const PageCache*, Army own, Army foe) noexcept nogil
    const BlockEntry* blocks
    const void* models


cdef inline uint32_t checksum(const uint8_t* page) noexcept nogil:
    """Each step is one-to-one, so a change to any one word always shows."""
    cdef uint32_t total = 1, word = 0
    cdef int offset
    for offset in range(0, PAGE_BYTES, 4):
        memcpy(&word, page + offset, 4)
        total = (total ^ word) * 0x9E3779B1U
        total = total << 13 | total >> 19
    return total


cdef inline uint32_t _last_at_most(
    const uint32_t* starts, uint32_t total, uint32_t index
) noexcept nogil:
    cdef uint32_t found = 0, half
    while total > 1:
        half = total >> 1
        found += half if starts[found + half] <= index else 0
        total -= half
    return found


cdef inline int stored_value(const Table* table, PageCache cache, uint32_t index) noexcept nogil:
    """The value at `index`, or UNKNOWN if its page is damaged or cannot be read."""
    cdef uint32_t number = _last_at_most(table.page_starts, table.page_count, index)
    cdef uint32_t page_number = table.first_page_number + number
    cdef CacheSlot* slot = cache.slots + (page_number & cache.mask)
    cdef Page* page = cache.pages + (page_number & cache.mask)
    if slot.page_number != page_number:
        slot.page_number = page_number
        slot.sound = table.read_runs(table, number, page)
    if not slot.sound:
        return UNKNOWN
    cdef uint32_t line = _last_at_most(page.starts, LINES, index)
    cdef uint32_t end = page.starts[line]
    cdef int place
    for place in range(LINE_TOKENS):
        end += table.run_lengths[page.tokens[line][place]]
        if end > index:
            return table.run_values[page.tokens[line][place]]
    return UNKNOWN
