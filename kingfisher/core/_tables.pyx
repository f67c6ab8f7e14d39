"""The owners of the memory that the probe in tables.pxd points into."""

import os

from libc.stdint cimport uint8_t, uint16_t, uint32_t

from kingfisher.core.memory cimport start_of, zeroed_pages
from kingfisher.core.moves cimport Board
from kingfisher.core.table_index cimport MOST_PIECES, material_slot
from kingfisher.core.table_pages cimport PAGE_BYTES, TOKENS, CacheSlot, Page, checksum
from kingfisher.core.table_values cimport UNKNOWN, has_distance, is_loss, is_win, plies_of
from kingfisher.core.tables cimport probe

PAGE_SIZE = PAGE_BYTES
TOKEN_COUNT = TOKENS


cdef class TableSet:
    """Some table files, one for each material. It never changes, so threads may share it."""

    def __cinit__(self, files):
        cdef uint32_t page_number = 1
        cdef Table* table
        cdef bytes path, starts, checksums, lengths, values
        self.owners = []
        for file in files:
            men, kings, foe_men, foe_kings = file.material
            if min(file.material) < 0 or not (
                0 < men + kings < sum(file.material) <= MOST_PIECES
            ):
                raise ValueError(f"no table can hold {file.material}")
            path = os.fsencode(file.path)
            lengths, values, starts, checksums = file.directory
            self.owners += path, lengths, values, starts, checksums
            self.pieces = max(self.pieces, sum(file.material))
            table = &self.by_material[material_slot(men, kings, foe_men, foe_kings)]
            table.path = path
            table.pages_offset = file.pages_offset
            table.page_count = len(starts) // sizeof(uint32_t)
            table.first_page_number = page_number
            table.page_starts = <const uint32_t*><const char*>starts
            table.checksums = <const uint32_t*><const char*>checksums
            table.run_lengths = <const uint16_t*><const char*>lengths
            table.run_values = values
            page_number += table.page_count


cdef class Reader:
    """A TableSet with a cache of 2 ** cache_bits pages, for one thread at a time."""

    def __cinit__(self, TableSet table_set not None, int cache_bits):
        cdef size_t pages = 2 ** <object>cache_bits
        self.table_set = table_set
        self.tables.pieces = table_set.pieces
        self.tables.by_material = table_set.by_material
        self.tables.cache.mask = pages - 1
        self.cache_memory = zeroed_pages(pages * (sizeof(Page) + sizeof(CacheSlot)), huge=False)
        self.tables.cache.pages = <Page*>start_of(self.cache_memory)
        self.tables.cache.slots = <CacheSlot*>(self.tables.cache.pages + pages)

    def look_up(self, Board board):
        """None, or the mover's result as 1, 0 or -1, with its plies if they are known."""
        cdef int value
        with nogil:
            value = probe(&self.tables, board)
        if value == UNKNOWN:
            return None
        return is_win(value) - is_loss(value), plies_of(value) if has_distance(value) else None


def page_checksums(const uint8_t[::1] pages):
    cdef Py_ssize_t number, total = pages.shape[0] // PAGE_BYTES
    found = bytearray(total * sizeof(uint32_t))
    cdef uint32_t* checksums = <uint32_t*><char*>found
    with nogil:
        for number in range(total):
            checksums[number] = checksum(&pages[number * PAGE_BYTES])
    return bytes(found)
