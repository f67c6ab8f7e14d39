# See system.h.

from libc.stdint cimport int64_t, uint64_t


cdef extern from "kingfisher/core/system.h" nogil:
    # From an arbitrary start: this thread's processor time, or else the time on the wall.
    double seconds_now "kf_seconds"(bint cpu_time) noexcept
    void raise_flag "kf_raise_flag"(int* flag) noexcept
    bint flag_is_raised "kf_flag_is_raised"(const int* flag) noexcept
    void write_word "kf_write_word"(uint64_t* word, uint64_t value) noexcept
    uint64_t read_word "kf_read_word"(const uint64_t* word) noexcept
    # Returns the new count.
    int64_t add_to_count "kf_add_to_count"(int64_t* count, int64_t more) noexcept
    void lock "kf_lock"(int* latch) noexcept
    void unlock "kf_unlock"(int* latch) noexcept
    # Let another thread have the core, if one is waiting for it.
    void give_way "kf_give_way"() noexcept
    # In bytes.
    uint64_t installed_memory "kf_installed_memory"() noexcept
    void* allocate "kf_allocate"(size_t size, void** block) noexcept
