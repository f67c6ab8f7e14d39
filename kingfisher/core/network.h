/* The learned evaluation: a small network in integers. lab/network.py is its floating-point twin.

   pieces -> 256 sums -> 128 products of pairs -> 16 -> 32 -> a correction to the material

   Each phase of the game, told by the number of pieces, has weights of its own. Its sums are kept
   from one call to the next, and only the pieces that differ are added and taken away. The plain
   path and the vector ones give the same scores, bit for bit. */
#ifndef KF_NETWORK_H
#define KF_NETWORK_H

#include <string.h>

#include "bits.h"

enum { KF_SUMS = 256, KF_PRODUCTS = 128, KF_FIRST = 16, KF_SECOND = 32, KF_PHASES = 8 };

typedef struct {
    int8_t first[KF_FIRST][KF_PRODUCTS];
    int32_t first_bias[KF_FIRST];
    int16_t second[KF_FIRST / 2][KF_SECOND][2];
    int32_t second_bias[KF_SECOND];
    int32_t last[KF_SECOND];
    int32_t last_bias[16]; /* Only the first counts: the rest fill the cache line. */
} kf_head;

typedef struct {
    /* Men, then kings. In each, the mover's 32 squares, the other side's, and a row of zeros. */
    int16_t rows[2][65][KF_SUMS];
    int16_t bias[KF_SUMS];
    kf_head head;
} kf_net;

typedef struct {
    kf_net phases[KF_PHASES];
} kf_weights;

typedef struct {
    int16_t sums[KF_SUMS];
    uint64_t pieces[8]; /* The men and the kings that the sums stand for, then padding. */
} kf_kept;

typedef struct {
    kf_kept phases[KF_PHASES];
} kf_sums;

static inline void kf_clear_sums(const kf_weights *weights, kf_sums *all) {
    for (int phase = 0; phase < KF_PHASES; phase++) {
        kf_kept *kept = &all->phases[phase];
        memcpy(kept->sums, weights->phases[phase].bias, sizeof kept->sums);
        kept->pieces[0] = kept->pieces[1] = 0;
    }
}

/* By the number of pieces. */
static const uint8_t KF_PHASE[33] = {
    0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,
};

static inline int kf_material(int own, int pieces, int man) { return man * (2 * own - pieces); }

static inline int32_t kf_clip(int32_t value, int32_t most) {
    return value < 0 ? 0 : value > most ? most : value;
}

static inline void kf_update_plain(const kf_net *net, kf_kept *kept, int kind, uint64_t now) {
    for (uint64_t changed = now ^ kept->pieces[kind]; changed; changed &= changed - 1) {
        int index = kf_lowest(changed);
        const int16_t *row = net->rows[kind][index];
        int16_t sign = now >> index & 1 ? 1 : -1;
        for (int i = 0; i < KF_SUMS; i++) kept->sums[i] = (int16_t)(kept->sums[i] + sign * row[i]);
    }
    kept->pieces[kind] = now;
}

static inline int kf_network_plain(
    const kf_weights *weights, kf_sums *all, uint64_t men, uint64_t kings, int man
) {
    int pieces = kf_count64(men | kings), own = kf_count((uint32_t)(men | kings));
    const kf_net *net = &weights->phases[KF_PHASE[pieces]];
    kf_kept *kept = &all->phases[KF_PHASE[pieces]];
    const kf_head *head = &net->head;
    int16_t products[KF_PRODUCTS], first[KF_FIRST];
    int32_t score = head->last_bias[0];
    kf_update_plain(net, kept, 0, men);
    kf_update_plain(net, kept, 1, kings);
    for (int i = 0; i < KF_PRODUCTS; i++) {
        int32_t product = kf_clip(kept->sums[i], 255) * kf_clip(kept->sums[i + KF_PRODUCTS], 255);
        products[i] = (int16_t)((product + 256) >> 9);
    }
    for (int unit = 0; unit < KF_FIRST; unit++) {
        int32_t sum = head->first_bias[unit];
        for (int i = 0; i < KF_PRODUCTS; i++) sum += products[i] * head->first[unit][i];
        first[unit] = (int16_t)kf_clip(sum >> 4, 1023);
    }
    for (int unit = 0; unit < KF_SECOND; unit++) {
        int32_t sum = head->second_bias[unit];
        for (int i = 0; i < KF_FIRST; i++) sum += first[i] * head->second[i / 2][unit][i % 2];
        score += kf_clip(sum >> 10, 1023) * head->last[unit];
    }
    return kf_material(own, pieces, man) + score / 16384;
}

#if defined(KF_X64)
#include "network_avx2.h"
#include "network_avx512.h"
#define KF_VECTOR_NAME "AVX2"
#define kf_fastest_code() (kf_has_avx2() + kf_has_avx512())
#define kf_network_vector kf_network_avx2
#define kf_network_wide kf_network_avx512
#elif defined(KF_ARM64)
#include "network_neon.h"
#define KF_VECTOR_NAME "NEON"
#define kf_fastest_code() 1
#define kf_network_vector kf_network_neon
#define kf_network_wide kf_network_neon
#else
#define KF_VECTOR_NAME ""
#define kf_fastest_code() 0
#define kf_network_vector kf_network_plain
#define kf_network_wide kf_network_plain
#endif

#endif
