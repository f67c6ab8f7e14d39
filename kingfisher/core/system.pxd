# See system.h.

cdef extern from "kingfisher/core/system.h" nogil:
    # From an arbitrary start: this thread's processor time, or else the time on the wall.
    double seconds_now "kf_seconds"(bint cpu_time) noexcept
    void raise_flag "kf_raise_flag"(int* flag) noexcept
    bint flag_is_raised "kf_flag_is_raised"(const int* flag) noexcept
    void* allocate "kf_allocate"(size_t size, void** block) noexcept
