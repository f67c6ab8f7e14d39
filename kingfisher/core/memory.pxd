# Large tables take their memory straight from the system. malloc would keep it once it was freed,
# and a long evening's searches would add up to hundreds of megabytes.

from cpython.buffer cimport PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

cdef enum:
    LARGE = 1 << 20


cdef inline object zeroed_pages(size_t size, bint huge):
    """Quick whatever the size: a page is only found when it is first touched."""
    if size < LARGE:
        return bytearray(size)
    import mmap

    try:
        pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise MemoryError(f"the system has not got {size >> 20:,} MB to give") from error
    if huge:
        try:
            pages.madvise(mmap.MADV_HUGEPAGE)
        except (AttributeError, OSError):
            pass  # Only Linux has them, and they are only faster.
    return pages


cdef inline void* start_of(pages) except NULL:
    """Good for as long as `pages` is kept."""
    cdef Py_buffer view
    PyObject_GetBuffer(pages, &view, PyBUF_WRITABLE)
    cdef void* start = view.buf
    PyBuffer_Release(&view)
    return start
