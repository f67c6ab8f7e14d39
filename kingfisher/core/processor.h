/* Which compiler and processor this is, and which vectors the processor has at run time.
   Define KF_PLAIN_C to build the plain versions alone. */
#ifndef KF_PROCESSOR_H
#define KF_PROCESSOR_H

#if defined(KF_PLAIN_C)
#elif defined(__GNUC__)
#define KF_GNU 1
#elif defined(_MSC_VER) && _MSC_VER >= 1920 && defined(_WIN64) && !defined(__clang__)
/* Visual Studio 2019 or later. Clang in its guise hides the vectors that no option asks for. */
#define KF_MSVC 1
#include <intrin.h>
#endif

#if defined(KF_GNU) || defined(KF_MSVC)
#if defined(__aarch64__) || defined(_M_ARM64) || defined(_M_ARM64EC)
#define KF_ARM64 1
#elif defined(__x86_64__) || defined(_M_X64)
#define KF_X64 1
#endif
#endif

/* KF_ENTRY_FOR marks a function that is called only once the processor is known to have some
   features, and KF_PART_FOR one that only such functions call. GCC has to be told the features.
   MSVC allows any anywhere, so an entry is kept out of line, lest its code drift above the test. */
#if defined(KF_GNU)
#define KF_INLINED static inline __attribute__((always_inline))
#define KF_ENTRY_FOR(features) __attribute__((target(features))) static inline
#define KF_PART_FOR(features) KF_ENTRY_FOR(features)
#define KF_UNROLLED _Pragma("GCC unroll 16")
#define KF_ROLLED _Pragma("GCC unroll 1")
#define KF_LEAVE_VECTORS()
#elif defined(KF_MSVC)
#define KF_INLINED static __forceinline
#define KF_ENTRY_FOR(features) static __declspec(noinline)
#define KF_PART_FOR(features) KF_INLINED
#define KF_UNROLLED
#define KF_ROLLED
/* Wide registers left in use slow the SSE code that follows. GCC clears them unasked. */
#define KF_LEAVE_VECTORS() _mm256_zeroupper()
#else
#define KF_INLINED static inline
#endif

#define KF_AVX2_FEATURES "avx2,bmi,popcnt"
#define KF_AVX512_FEATURES "avx512f,avx512bw,avx512vnni,bmi,popcnt"

/* VBMI2 is not used. It marks the processors that run wide vectors without slowing their clock. */
#if defined(KF_X64) && defined(KF_GNU)
static inline int kf_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")
        && __builtin_cpu_supports("popcnt");
}

static inline int kf_has_avx512(void) {
    return kf_has_avx2() && __builtin_cpu_supports("avx512bw")
        && __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi2");
}
#elif defined(KF_X64)
enum { KF_EAX, KF_EBX, KF_ECX };

static inline int kf_cpuid_has(int leaf, int place, int bit) {
    int registers[4];
    __cpuidex(registers, 0, 0);
    if (registers[KF_EAX] < leaf) return 0;
    __cpuidex(registers, leaf, 0);
    return registers[place] >> bit & 1;
}

/* Registers are of use only if the system saves them when it switches threads. */
static inline int kf_system_saves(unsigned registers) {
    return kf_cpuid_has(1, KF_ECX, 27) /* OSXSAVE */ && (_xgetbv(0) & registers) == registers;
}

/* These two are slow: ask once. */
static inline int kf_has_avx2(void) {
    return kf_system_saves(0x06) /* XMM, YMM */ && kf_cpuid_has(7, KF_EBX, 5) /* AVX2 */
        && kf_cpuid_has(7, KF_EBX, 3) /* BMI */ && kf_cpuid_has(1, KF_ECX, 23) /* POPCNT */;
}

static inline int kf_has_avx512(void) {
    return kf_has_avx2() && kf_system_saves(0xE0) /* masks, ZMM */
        && kf_cpuid_has(7, KF_EBX, 16) /* F */ && kf_cpuid_has(7, KF_EBX, 30) /* BW */
        && kf_cpuid_has(7, KF_ECX, 11) /* VNNI */ && kf_cpuid_has(7, KF_ECX, 6) /* VBMI2 */;
}
#endif

#endif
