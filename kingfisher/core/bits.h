/* Bit tricks: a builtin where the compiler has a good one, and plain C everywhere else. */
#ifndef KF_BITS_H
#define KF_BITS_H

#include <stdint.h>
#include <stdlib.h>

#include "processor.h"

static inline int kf_count(uint32_t set) {
#if defined(KF_GNU) && (defined(__POPCNT__) || defined(KF_ARM64))
    return __builtin_popcount(set);
#else
    set -= (set >> 1) & 0x55555555u;
    set = (set & 0x33333333u) + ((set >> 2) & 0x33333333u);
    return (int)((((set + (set >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24);
#endif
}

static inline int kf_count64(uint64_t set) {
    set -= (set >> 1) & 0x5555555555555555u;
    set = (set & 0x3333333333333333u) + ((set >> 2) & 0x3333333333333333u);
    return (int)((((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u) >> 56);
}

static inline int kf_lowest(uint64_t set) {
#if defined(KF_GNU)
    return __builtin_ctzll(set);
#elif defined(KF_MSVC)
    unsigned long index;
    _BitScanForward64(&index, set);
    return (int)index;
#else
    return kf_count64(~set & (set - 1));
#endif
}

/* GCC and Clang turn the last three lines into one byte swap. */
static inline uint64_t kf_reverse64(uint64_t x) {
    x = (x >> 1 & 0x5555555555555555u) | (x & 0x5555555555555555u) << 1;
    x = (x >> 2 & 0x3333333333333333u) | (x & 0x3333333333333333u) << 2;
    x = (x >> 4 & 0x0F0F0F0F0F0F0F0Fu) | (x & 0x0F0F0F0F0F0F0F0Fu) << 4;
#ifdef KF_MSVC
    return _byteswap_uint64(x);
#else
    x = (x >> 8 & 0x00FF00FF00FF00FFu) | (x & 0x00FF00FF00FF00FFu) << 8;
    x = (x >> 16 & 0x0000FFFF0000FFFFu) | (x & 0x0000FFFF0000FFFFu) << 16;
    return x >> 32 | x << 32;
#endif
}

static inline uint32_t kf_reverse32(uint32_t x) {
    x = (x >> 1 & 0x55555555u) | (x & 0x55555555u) << 1;
    x = (x >> 2 & 0x33333333u) | (x & 0x33333333u) << 2;
    x = (x >> 4 & 0x0F0F0F0Fu) | (x & 0x0F0F0F0Fu) << 4;
#ifdef KF_MSVC
    return _byteswap_ulong(x);
#else
    x = (x >> 8 & 0x00FF00FFu) | (x & 0x00FF00FFu) << 8;
    return x >> 16 | x << 16;
#endif
}

static inline void kf_prefetch(const void *address) {
#if defined(KF_GNU)
    __builtin_prefetch(address);
#elif defined(KF_X64)
    _mm_prefetch((const char *)address, _MM_HINT_T0);
#else
    (void)address;
#endif
}

#endif
