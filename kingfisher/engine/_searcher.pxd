from kingfisher.core._stop_token cimport StopToken
from kingfisher.core._tables cimport Reader
from kingfisher.core.network cimport Code, Weights
from kingfisher.core.shared cimport Shared
from kingfisher.core.state cimport Worker


cdef class Network:
    cdef void* block
    cdef Weights* weights
    cdef Code code


# In these two, the objects are held so that what the struct points to stays alive.
cdef class SharedState:
    cdef Shared shared
    cdef object table_memory
    cdef Network network
    cdef StopToken stop


cdef class ThreadState:
    cdef void* block
    cdef Worker* worker
    cdef SharedState common
    cdef object prover_memory
    cdef Reader reader


cdef class Searcher:
    cdef SharedState common
    cdef ThreadState leader
    cdef list helpers
