/* What the search needs from the operating system: clocks, a flag shared between threads, and
   zeroed memory. */
#ifndef KF_SYSTEM_H
#define KF_SYSTEM_H

#include <stdint.h>
#include <stdlib.h>

#ifdef _WIN32
#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static inline double kf_seconds(int cpu_time) {
    FILETIME unused, user;
    LARGE_INTEGER count, rate;
    if (cpu_time && GetThreadTimes(GetCurrentThread(), &unused, &unused, &unused, &user))
        return (user.dwHighDateTime * 4294967296.0 + user.dwLowDateTime) * 1e-7;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}
#else
#include <time.h>

static inline double kf_seconds(int cpu_time) {
    struct timespec now;
    clock_gettime(cpu_time ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif

#ifdef __ATOMIC_RELAXED
#define kf_raise_flag(flag) __atomic_store_n(flag, 1, __ATOMIC_RELAXED)
#define kf_flag_is_raised(flag) __atomic_load_n(flag, __ATOMIC_RELAXED)
#else
#define kf_raise_flag(flag) (*(volatile int *)(flag) = 1)
#define kf_flag_is_raised(flag) (*(const volatile int *)(flag))
#endif

/* Zeroed memory that starts on a cache line, or NULL. `*block` is what to free. */
static inline void *kf_allocate(size_t size, void **block) {
    char *start = (char *)(*block = calloc(size + 64, 1));
    return start ? start + 64 - (uintptr_t)start % 64 : NULL;
}

#endif
