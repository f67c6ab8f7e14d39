"""Blocks of positions in memory, a bit to each."""

cimport cython
from libc.stdint cimport uint64_t

from kingfisher.core.memory cimport start_of, zeroed_pages
from kingfisher.core.table_armies cimport PAGE_SIDE
from kingfisher.core.table_index cimport CHOOSE, MAN_SQUARES
from kingfisher.endgames.results_builder._rosters cimport Armies
from kingfisher.endgames.results_builder.sweeps cimport LINE, PageView, turn_page


@cython.final
cdef class Matrix:
    def __cinit__(self, Armies rows not None, Armies columns not None):
        self.rows, self.columns = rows, columns
        self.memory = zeroed_pages(<size_t>rows.rows * columns.words * sizeof(uint64_t), huge=True)
        self.words = <uint64_t*>start_of(self.memory)


@cython.final
cdef class Results:
    """What the side of `rows` gets. A position that is not lost is `safe`."""

    def __cinit__(self, Armies rows not None, Armies columns not None):
        self.rows, self.columns = rows, columns
        self.won, self.safe = Matrix(rows, columns), Matrix(rows, columns)

    @property
    def bytes(self):
        return 2 * len(self.won.memory)

    @property
    def share_of_table(self):
        return _share_of_placings(self.rows) * _share_of_placings(self.columns)

    @property
    def page_count(self):
        return (self.rows.size // PAGE_SIDE) * (self.columns.size // PAGE_SIDE)


cdef double _share_of_placings(Armies armies) noexcept:
    return <double>armies.roster.placing_count / CHOOSE[MAN_SQUARES][armies.roster.men]


def transpose(Results source, Results target, bint other_side, int first_page, int end_page):
    """Fill some pages of `target`, with the same results or with those of the `other_side`."""
    cdef uint64_t flip = 0 - <uint64_t>other_side
    cdef Matrix won = source.safe if other_side else source.won
    cdef Matrix safe = source.won if other_side else source.safe
    cdef int page, across = target.columns.size // PAGE_SIDE
    with nogil:
        for page in range(first_page, end_page):
            _turn(won, target.won, page // across, page % across, flip)
            _turn(safe, target.safe, page // across, page % across, flip)


cdef void _turn(Matrix source, Matrix target, int down, int across, uint64_t flip) noexcept nogil:
    cdef PageView before = _page(source, across, down), after = _page(target, down, across)
    turn_page(&before, &after, flip)


cdef inline PageView _page(Matrix matrix, int down, int across) noexcept nogil:
    cdef size_t stride = matrix.columns.words
    cdef int rows = matrix.rows.rows - down * PAGE_SIDE
    return PageView(
        matrix.words + stride * down * PAGE_SIDE + across * LINE, stride, min(rows, PAGE_SIDE)
    )
