"""A flag that compiled work can watch without the GIL."""

from kingfisher.core.system cimport flag_is_raised, raise_flag


cdef class StopToken:
    """Ends one request early. Make a new one for each."""

    def stop(self):
        """Ask the search to return its best so far. Any thread may call this, at any time."""
        raise_flag(&self.flag)

    @property
    def stopped(self):
        return flag_is_raised(&self.flag)
