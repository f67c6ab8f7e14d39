/* The inner loops of the builder of results, which handle 512 positions at a time. They are plain
   C for the compiler to vectorise, and where it can, it does so again for AVX2. */
#ifndef KF_SWEEPS_H
#define KF_SWEEPS_H

#include <stddef.h>
#include <string.h>

#include "kingfisher/core/bits.h"

/* A line is a row of a page, in 8 words. A band is 64 lines. */
enum { KF_LINE = 8, KF_BAND = 64, KF_PAGE = 512 };

/* One side of a task. Its matrices are kept in stripes, one page wide. A position is `good` if it
   was so `at_first`, or if it is quiet and a king's step leads to a `goal`: one that is not good
   for the other side. */
typedef struct {
    uint64_t *at_first, *quiet, *good, *goals;
    uint64_t *changed; /* A bit for each line of `goals` that is news. */
    uint64_t *due;     /* A bit for each line of one stripe. */
    const uint16_t *steps; /* For each row, the `step_count` rows that its kings' steps lead to. */
    int step_count;
    size_t rows;
} kf_swept_side;

#if defined(KF_MSVC) && defined(KF_X64)
#include "sweeps_avx2.h"
#define KF_QUICKEST(name, arguments) (kf_sweeps_have_avx2() ? name##_avx2 arguments : name arguments)
#else
#define KF_QUICKEST(name, arguments) name arguments
#endif

/* GCC would unroll so short a loop before it thought of vectors. */
#if defined(KF_GNU) && !defined(__clang__)
#define KF_ACROSS(i) _Pragma("GCC ivdep") _Pragma("GCC unroll 2") for (int i = 0; i < KF_LINE; i++)
#else
#define KF_ACROSS(i) for (int i = 0; i < KF_LINE; i++)
#endif

#define KF_SWAP(a, b, width, mask) \
    moved = ((a) >> (width) ^ (b)) & (mask), (b) ^= moved, (a) ^= moved << (width)

/* Three of a transposition's six rounds, among eight lines that lie `gap` lines apart. */
#define KF_THREE_ROUNDS(from, from_gap, to, gap, wide, middle, narrow) \
    KF_ACROSS(i) { \
        uint64_t moved, w[8]; \
        for (int k = 0; k < 8; k++) w[k] = (from)[k * (from_gap) + i]; \
        for (int k = 0; k < 4; k++) KF_SWAP(w[k], w[k + 4], 4 * gap, wide); \
        for (int k = 0; k < 2; k++) { \
            KF_SWAP(w[k], w[k + 2], 2 * gap, middle); \
            KF_SWAP(w[k + 4], w[k + 6], 2 * gap, middle); \
        } \
        for (int k = 0; k < 4; k++) KF_SWAP(w[2 * k], w[2 * k + 1], gap, narrow); \
        for (int k = 0; k < 8; k++) (to)[k * gap * KF_LINE + i] = w[k]; \
    }

KF_INLINED void kf_transpose(const uint64_t *band, size_t stride, uint64_t *whole) {
    uint64_t half[KF_BAND * KF_LINE];
    for (int row = 0; row < 8; row++)
        KF_THREE_ROUNDS(band + row * stride, 8 * stride, half + row * KF_LINE, 8,
                        0x00000000FFFFFFFFu, 0x0000FFFF0000FFFFu, 0x00FF00FF00FF00FFu)
    for (int row = 0; row < KF_BAND; row += 8)
        KF_THREE_ROUNDS(half + row * KF_LINE, KF_LINE, whole + row * KF_LINE, 1,
                        0x0F0F0F0F0F0F0F0Fu, 0x3333333333333333u, 0x5555555555555555u)
}

/* A band's 512 columns, each XORed with `flip`, become one word of each of 512 lines. */
KF_INLINED void kf_turn_band(const uint64_t *band, size_t stride, uint64_t *lines, uint64_t flip) {
    uint64_t whole[KF_BAND * KF_LINE];
    KF_QUICKEST(kf_transpose, (band, stride, whole));
    for (int i = 0; i < KF_BAND * KF_LINE; i++) whole[i] ^= flip;
    for (int row = 0; row < KF_BAND; row++)
        for (int i = 0; i < KF_LINE; i++)
            lines[(i * KF_BAND + row) * KF_LINE] = whole[row * KF_LINE + i];
}

/* One page of a matrix of bits. `stride` is in words, and `rows`, a multiple of 64, may be short. */
typedef struct {
    uint64_t *words;
    size_t stride;
    int rows;
} kf_page;

KF_INLINED int kf_turn_page_body(const kf_page *from, const kf_page *to, uint64_t flip) {
    uint64_t lines[KF_PAGE * KF_LINE];
    if (from->rows < KF_PAGE) memset(lines, 0, sizeof lines);
    for (int row = 0; row < from->rows; row += KF_BAND)
        kf_turn_band(from->words + row * from->stride, from->stride, lines + row / KF_BAND, flip);
    for (int row = 0; row < to->rows; row++)
        memcpy(to->words + row * to->stride, lines + row * KF_LINE, sizeof(uint64_t) * KF_LINE);
    return 0;
}

KF_INLINED int kf_mark_due(const kf_swept_side *side, uint64_t *changed) {
    size_t bands = side->rows / KF_BAND, news = 0;
    for (size_t band = 0; band < bands; band++) news += kf_count64(changed[band]);
    if (!news) return 0;
    int all = news * 4 > side->rows;
    memset(side->due, all ? 0xFF : 0, bands * sizeof(uint64_t));
    /* A king's step can be taken back, so the rows that lead here are those that this leads to. */
    for (size_t band = 0; band < bands && !all; band++)
        for (uint64_t bits = changed[band]; bits; bits &= bits - 1) {
            const uint16_t *step = side->steps + (band * KF_BAND + kf_lowest(bits)) * side->step_count;
            for (int k = 0; k < side->step_count; k++)
                side->due[step[k] / KF_BAND] |= (uint64_t)1 << step[k] % KF_BAND;
        }
    memset(changed, 0, bands * sizeof(uint64_t));
    return 1;
}

/* Works out a band's due lines again, and notes which bits flip. Returns the rows that have any. */
KF_INLINED uint64_t kf_renew_lines(
    const kf_swept_side *side, size_t stripe, size_t band, uint64_t (*flips)[KF_LINE], uint64_t *columns
) {
    const uint64_t *goals = side->goals + stripe * side->rows * KF_LINE;
    size_t start = (stripe * side->rows + band * KF_BAND) * KF_LINE;
    const uint64_t *at_first = side->at_first + start, *quiet = side->quiet + start;
    uint64_t *good = side->good + start, rows = 0;
    int step_count = side->step_count;
    for (uint64_t due = side->due[band]; due; due &= due - 1) {
        int row = kf_lowest(due);
        const uint16_t *step = side->steps + (band * KF_BAND + row) * step_count;
        uint64_t reached[KF_LINE] = {0}, any = 0;
        for (int k = 0; k < step_count; k += 4) {
            const uint64_t *a = goals + step[k] * KF_LINE, *b = goals + step[k + 1] * KF_LINE;
            const uint64_t *c = goals + step[k + 2] * KF_LINE, *d = goals + step[k + 3] * KF_LINE;
            KF_ACROSS(i) reached[i] |= a[i] | b[i] | c[i] | d[i];
        }
        size_t line = (size_t)row * KF_LINE;
        KF_ACROSS(i) {
            uint64_t now = at_first[line + i] | (quiet[line + i] & reached[i]);
            uint64_t flipped = flips[row][i] = now ^ good[line + i];
            good[line + i] = now;
            columns[i] |= flipped;
            any |= flipped;
        }
        rows |= (uint64_t)(any != 0) << row;
    }
    return rows;
}

KF_INLINED int kf_sweep_band(
    const kf_swept_side *side, const kf_swept_side *other, size_t stripe, size_t band
) {
    uint64_t flips[KF_BAND][KF_LINE], columns[KF_LINE] = {0};
    const uint64_t *good = side->good + (stripe * side->rows + band * KF_BAND) * KF_LINE;
    uint64_t rows = KF_QUICKEST(kf_renew_lines, (side, stripe, band, flips, columns));
    int column_count = 0;
    if (!rows) return 0;
    size_t first_line = band / KF_LINE * other->rows + stripe * KF_PAGE;
    uint64_t *told = other->goals + first_line * KF_LINE + band % KF_LINE;
    for (int i = 0; i < KF_LINE; i++) {
        other->changed[first_line / KF_BAND + i] |= columns[i];
        column_count += kf_count64(columns[i]);
    }
    /* From about here on, turning the whole band is quicker than passing on each bit. */
    if (column_count + 2 * kf_count64(rows) > 40) {
        kf_turn_band(good, KF_LINE, told, ~(uint64_t)0);
        return 1;
    }
    for (; rows; rows &= rows - 1) {
        int row = kf_lowest(rows);
        for (int i = 0; i < KF_LINE; i++)
            for (uint64_t bits = flips[row][i]; bits; bits &= bits - 1)
                told[(i * KF_BAND + kf_lowest(bits)) * KF_LINE] ^= (uint64_t)1 << row;
    }
    return 1;
}

/* Bring `side` up to date with its goals, and tell `other`. Did anything change? */
KF_INLINED int kf_sweep_body(const kf_swept_side *side, const kf_swept_side *other) {
    size_t bands = side->rows / KF_BAND;
    int changed = 0;
    for (size_t stripe = 0; stripe < other->rows / KF_PAGE; stripe++)
        if (kf_mark_due(side, side->changed + stripe * bands))
            for (size_t band = 0; band < bands; band++)
                if (side->due[band]) changed |= kf_sweep_band(side, other, stripe, band);
    return changed;
}

#if defined(KF_GNU) && defined(KF_X64)
#define KF_CHOSEN_AT_RUN_TIME(name, parameters, arguments) \
    KF_ENTRY_FOR(KF_AVX2_FEATURES) int name##_avx2 parameters { return name##_body arguments; } \
    static inline int name parameters { \
        return kf_has_avx2() ? name##_avx2 arguments : name##_body arguments; \
    }
#else
#define KF_CHOSEN_AT_RUN_TIME(name, parameters, arguments) \
    static inline int name parameters { return name##_body arguments; }
#endif

KF_CHOSEN_AT_RUN_TIME(
    kf_turn_page, (const kf_page *from, const kf_page *to, uint64_t flip), (from, to, flip))
KF_CHOSEN_AT_RUN_TIME(kf_sweep, (const kf_swept_side *side, const kf_swept_side *other), (side, other))

#endif
