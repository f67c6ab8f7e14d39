from libc.stdint cimport uint64_t

from kingfisher.endgames.results_builder._rosters cimport Armies


cdef class Matrix:
    cdef readonly Armies rows, columns
    cdef uint64_t* words
    cdef readonly object memory


cdef class Results:
    cdef readonly Armies rows, columns
    cdef readonly Matrix won, safe
