from kingfisher.core.table_index cimport MATERIALS
from kingfisher.core.table_pages cimport Table
from kingfisher.core.tables cimport Tables


cdef class TableSet:
    cdef Table by_material[MATERIALS]
    cdef readonly int pieces
    cdef list owners


cdef class Reader:
    cdef Tables tables
    cdef readonly TableSet table_set
    cdef object cache_memory
