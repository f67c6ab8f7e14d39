/* The two hottest loops of sweeps.h in AVX2, for MSVC, which cannot vectorise one function for
   more than the rest of the program may assume. */
#include <immintrin.h>

#define KF_LOAD(words) _mm256_loadu_si256((const __m256i *)(words))
#define KF_STORE(words, vector) _mm256_storeu_si256((__m256i *)(words), vector)

static inline int kf_sweeps_have_avx2(void) {
    static volatile int answer = -1; /* Threads that race here write the same. */
    if (answer < 0) answer = kf_has_avx2();
    return answer;
}

KF_PART_FOR(KF_AVX2_FEATURES) void kf_swap_avx2(__m256i *a, __m256i *b, int width, uint64_t mask) {
    __m256i moved = _mm256_and_si256(
        _mm256_xor_si256(_mm256_srli_epi64(*a, width), *b), _mm256_set1_epi64x((int64_t)mask));
    *b = _mm256_xor_si256(*b, moved);
    *a = _mm256_xor_si256(*a, _mm256_slli_epi64(moved, width));
}

KF_PART_FOR(KF_AVX2_FEATURES) void kf_three_rounds_avx2(
    const uint64_t *from, size_t from_gap, uint64_t *to, int gap,
    uint64_t wide, uint64_t middle, uint64_t narrow
) {
    for (int i = 0; i < KF_LINE; i += 4) {
        __m256i w[8];
        for (int k = 0; k < 8; k++) w[k] = KF_LOAD(from + k * from_gap + i);
        for (int k = 0; k < 4; k++) kf_swap_avx2(w + k, w + k + 4, 4 * gap, wide);
        for (int k = 0; k < 2; k++) {
            kf_swap_avx2(w + k, w + k + 2, 2 * gap, middle);
            kf_swap_avx2(w + k + 4, w + k + 6, 2 * gap, middle);
        }
        for (int k = 0; k < 4; k++) kf_swap_avx2(w + 2 * k, w + 2 * k + 1, gap, narrow);
        for (int k = 0; k < 8; k++) KF_STORE(to + k * gap * KF_LINE + i, w[k]);
    }
}

KF_ENTRY_FOR(KF_AVX2_FEATURES) void kf_transpose_avx2(
    const uint64_t *band, size_t stride, uint64_t *whole
) {
    uint64_t half[KF_BAND * KF_LINE];
    for (int row = 0; row < 8; row++)
        kf_three_rounds_avx2(band + row * stride, 8 * stride, half + row * KF_LINE, 8,
                             0x00000000FFFFFFFFu, 0x0000FFFF0000FFFFu, 0x00FF00FF00FF00FFu);
    for (int row = 0; row < KF_BAND; row += 8)
        kf_three_rounds_avx2(half + row * KF_LINE, KF_LINE, whole + row * KF_LINE, 1,
                             0x0F0F0F0F0F0F0F0Fu, 0x3333333333333333u, 0x5555555555555555u);
    KF_LEAVE_VECTORS();
}

KF_ENTRY_FOR(KF_AVX2_FEATURES) uint64_t kf_renew_lines_avx2(
    const kf_swept_side *side, size_t stripe, size_t band, uint64_t (*flips)[KF_LINE], uint64_t *columns
) {
    const uint64_t *goals = side->goals + stripe * side->rows * KF_LINE;
    size_t start = (stripe * side->rows + band * KF_BAND) * KF_LINE;
    uint64_t rows = 0;
    for (uint64_t due = side->due[band]; due; due &= due - 1) {
        int row = kf_lowest(due);
        const uint16_t *step = side->steps + (band * KF_BAND + row) * side->step_count;
        __m256i reached[2], any = _mm256_setzero_si256();
        reached[0] = reached[1] = any;
        for (int k = 0; k < side->step_count; k++) {
            reached[0] = _mm256_or_si256(reached[0], KF_LOAD(goals + step[k] * KF_LINE));
            reached[1] = _mm256_or_si256(reached[1], KF_LOAD(goals + step[k] * KF_LINE + 4));
        }
        for (int i = 0; i < KF_LINE; i += 4) {
            size_t place = start + (size_t)row * KF_LINE + i;
            __m256i now = _mm256_or_si256(
                KF_LOAD(side->at_first + place),
                _mm256_and_si256(KF_LOAD(side->quiet + place), reached[i / 4]));
            __m256i flipped = _mm256_xor_si256(now, KF_LOAD(side->good + place));
            KF_STORE(side->good + place, now);
            KF_STORE(flips[row] + i, flipped);
            KF_STORE(columns + i, _mm256_or_si256(KF_LOAD(columns + i), flipped));
            any = _mm256_or_si256(any, flipped);
        }
        rows |= (uint64_t)!_mm256_testz_si256(any, any) << row;
    }
    KF_LEAVE_VECTORS();
    return rows;
}
