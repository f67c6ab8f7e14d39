from kingfisher.core._tables cimport Reader
from kingfisher.core.network cimport Code, Weights
from kingfisher.core.state cimport Search


cdef class StopToken:
    cdef int flag


cdef class Network:
    cdef void* block
    cdef Weights* weights
    cdef Code code


cdef class Searcher:
    cdef void* block
    cdef Search* search
    # Held so that what `search` points to stays alive.
    cdef object table_memory
    cdef Network network
    cdef Reader reader
    cdef StopToken stop
    cdef bint forget
