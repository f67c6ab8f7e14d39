cdef class StopToken:
    cdef int flag
