/* What the search needs from the operating system: clocks, memory, and words that threads share.
   Only the locks order anything, so for the rest relaxed atomics are enough. */
#ifndef KF_SYSTEM_H
#define KF_SYSTEM_H

#include <stdint.h>
#include <stdlib.h>

#ifdef _WIN32
#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define kf_give_way SwitchToThread

static inline double kf_seconds(int cpu_time) {
    FILETIME unused, user;
    LARGE_INTEGER count, rate;
    if (cpu_time && GetThreadTimes(GetCurrentThread(), &unused, &unused, &unused, &user))
        return (user.dwHighDateTime * 4294967296.0 + user.dwLowDateTime) * 1e-7;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

static inline uint64_t kf_installed_memory(void) {
    MEMORYSTATUSEX status;
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) ? status.ullTotalPhys : UINT64_MAX;
}
#else
#include <sched.h>
#include <time.h>
#include <unistd.h>

#define kf_give_way sched_yield

static inline double kf_seconds(int cpu_time) {
    struct timespec now;
    clock_gettime(cpu_time ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline uint64_t kf_installed_memory(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
}
#endif

#ifdef __ATOMIC_RELAXED
#define kf_raise_flag(flag) __atomic_store_n(flag, 1, __ATOMIC_RELAXED)
#define kf_flag_is_raised(flag) __atomic_load_n(flag, __ATOMIC_RELAXED)
#define kf_write_word(word, value) __atomic_store_n(word, value, __ATOMIC_RELAXED)
#define kf_read_word(word) __atomic_load_n(word, __ATOMIC_RELAXED)
#define kf_add_to_count(count, more) __atomic_add_fetch(count, more, __ATOMIC_RELAXED)
#define kf_was_locked(lock) __atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE)
#define kf_unlock(lock) __atomic_store_n(lock, 0, __ATOMIC_RELEASE)
#else
#define kf_raise_flag(flag) (*(volatile int *)(flag) = 1)
#define kf_flag_is_raised(flag) (*(const volatile int *)(flag))
#define kf_write_word(word, value) (*(volatile uint64_t *)(word) = (value))
#define kf_read_word(word) (*(const volatile uint64_t *)(word))
#define kf_add_to_count(count, more) InterlockedAdd64((volatile LONG64 *)(count), more)
#define kf_was_locked(lock) InterlockedExchange((volatile LONG *)(lock), 1)
#define kf_unlock(lock) InterlockedExchange((volatile LONG *)(lock), 0)
#endif

/* For holds of a few instructions, where sleeping would cost more than waiting. */
static inline void kf_lock(int *lock) {
    while (kf_was_locked(lock))
        for (int tries = 1; kf_flag_is_raised(lock); tries++)
            if (tries % 1024 == 0) kf_give_way();
}

/* Zeroed memory that starts on a cache line, or NULL. `*block` is what to free. */
static inline void *kf_allocate(size_t size, void **block) {
    char *start = (char *)(*block = calloc(size + 64, 1));
    return start ? start + 64 - (uintptr_t)start % 64 : NULL;
}

#endif
