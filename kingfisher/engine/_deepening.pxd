from kingfisher.core.scores cimport Depth
from kingfisher.core.state cimport Worker


# Search one depth after another, up to `last` or a limit. The root moves end up best first.
# False means that another call would get no deeper.
cdef bint deepen(Worker* worker, Depth last) noexcept nogil
