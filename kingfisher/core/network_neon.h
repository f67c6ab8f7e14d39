/* kf_network_plain in NEON, which every arm64 processor has. The dot product instruction is used
   where the compiler may assume it, as on Apple's processors. */
#include <arm_neon.h>

/* All the sums would fill every register, so they are worked on in two shares. Each has this many
   vectors of left factors, and then the right factors that go with them. */
enum { KF_SHARE = KF_PRODUCTS / 8 / 2 };

KF_INLINED int kf_place_neon(int share, int vector) {
    return vector / KF_SHARE * KF_PRODUCTS + (share * KF_SHARE + vector % KF_SHARE) * 8;
}

/* Adds one piece and takes one away in each turn of the loop. Row 64 is all zeros. */
KF_INLINED void kf_update_neon(
    const int16_t (*rows)[KF_SUMS], int share, int16x8_t *sums, uint64_t before, uint64_t now
) {
    uint64_t come = now & ~before, gone = before & ~now;
    for (; come | gone; come &= come - 1, gone &= gone - 1) {
        const int16_t *plus = rows[come ? kf_lowest(come) : 64];
        const int16_t *minus = rows[gone ? kf_lowest(gone) : 64];
        KF_UNROLLED for (int i = 0; i < 2 * KF_SHARE; i++) {
            int place = kf_place_neon(share, i);
            sums[i] = vsubq_s16(vaddq_s16(sums[i], vld1q_s16(plus + place)), vld1q_s16(minus + place));
        }
    }
}

/* Sixteen products. A high byte, halved with rounding, is (product + 256) >> 9: at most 127. */
KF_INLINED int8x16_t kf_products_neon(const int16x8_t *sums) {
    uint16x8_t low = vmull_u8(vqmovun_s16(sums[0]), vqmovun_s16(sums[KF_SHARE]));
    uint16x8_t high = vmull_u8(vqmovun_s16(sums[1]), vqmovun_s16(sums[KF_SHARE + 1]));
    uint8x16_t high_bytes = vuzp2q_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(high));
    return vreinterpretq_s8_u8(vrshrq_n_u8(high_bytes, 1));
}

KF_INLINED int32x4_t kf_dot_neon(const int8x16_t *products, const int8_t *row) {
    int32x4_t sum = vdupq_n_s32(0);
    KF_UNROLLED for (int i = 0; i < KF_PRODUCTS / 16; i++) {
        int8x16_t weights = vld1q_s8(row + 16 * i);
#ifdef __ARM_FEATURE_DOTPROD
        sum = vdotq_s32(sum, products[i], weights);
#else
        /* Two terms of at most 127 * 128 fit in 16 bits. */
        int16x8_t terms = vmull_s8(vget_low_s8(products[i]), vget_low_s8(weights));
        sum = vpadalq_s16(sum, vmlal_high_s8(terms, products[i], weights));
#endif
    }
    return sum;
}

KF_INLINED int32x4_t kf_clip_neon(int32x4_t units) {
    return vminq_s32(vmaxq_s32(units, vdupq_n_s32(0)), vdupq_n_s32(1023));
}

/* Four units of the first layer, from `unit` on. */
KF_INLINED int16x4_t kf_first_neon(const kf_head *head, const int8x16_t *products, int unit) {
    const int8_t (*rows)[KF_PRODUCTS] = head->first + unit;
    int32x4_t sums = vpaddq_s32(
        vpaddq_s32(kf_dot_neon(products, rows[0]), kf_dot_neon(products, rows[1])),
        vpaddq_s32(kf_dot_neon(products, rows[2]), kf_dot_neon(products, rows[3])));
    sums = vaddq_s32(sums, vld1q_s32(head->first_bias + unit));
    return vmovn_s32(kf_clip_neon(vshrq_n_s32(sums, 4)));
}

/* The loops over units and inputs are left rolled, or GCC runs out of registers. */
KF_INLINED int kf_head_neon(const kf_head *head, const int8x16_t *products) {
    int16_t first[KF_FIRST];
    int32x4_t second[KF_SECOND / 4], total = vdupq_n_s32(0);
    KF_ROLLED for (int unit = 0; unit < KF_FIRST; unit += 4)
        vst1_s16(first + unit, kf_first_neon(head, products, unit));
    KF_UNROLLED for (int i = 0; i < KF_SECOND / 4; i++) second[i] = vld1q_s32(head->second_bias + 4 * i);
    KF_ROLLED for (int pair = 0; pair < KF_FIRST / 2; pair++) {
        const int16_t *row = (const int16_t *)head->second[pair];
        KF_UNROLLED for (int i = 0; i < KF_SECOND / 8; i++) {
            int16x8x2_t weights = vld2q_s16(row + 16 * i);
            KF_UNROLLED for (int k = 0; k < 2; k++) {
                int16x8_t input = vdupq_n_s16(first[2 * pair + k]);
                second[2 * i] = vmlal_s16(second[2 * i], vget_low_s16(weights.val[k]), vget_low_s16(input));
                second[2 * i + 1] = vmlal_high_s16(second[2 * i + 1], weights.val[k], input);
            }
        }
    }
    KF_UNROLLED for (int i = 0; i < KF_SECOND / 4; i++)
        total = vmlaq_s32(total, kf_clip_neon(vshrq_n_s32(second[i], 10)), vld1q_s32(head->last + 4 * i));
    return (vaddvq_s32(total) + head->last_bias[0]) / 16384;
}

static int kf_network_neon(
    const kf_weights *weights, kf_sums *all, uint64_t men, uint64_t kings, int man
) {
    int pieces = kf_count64(men | kings), own = kf_count((uint32_t)(men | kings));
    const kf_net *net = &weights->phases[KF_PHASE[pieces]];
    kf_kept *kept = &all->phases[KF_PHASE[pieces]];
    int8x16_t products[KF_PRODUCTS / 16];
    KF_UNROLLED for (int share = 0; share < 2; share++) {
        int16x8_t sums[2 * KF_SHARE];
        KF_UNROLLED for (int i = 0; i < 2 * KF_SHARE; i++)
            sums[i] = vld1q_s16(kept->sums + kf_place_neon(share, i));
        kf_update_neon(net->rows[0], share, sums, kept->pieces[0], men);
        kf_update_neon(net->rows[1], share, sums, kept->pieces[1], kings);
        KF_UNROLLED for (int i = 0; i < 2 * KF_SHARE; i++)
            vst1q_s16(kept->sums + kf_place_neon(share, i), sums[i]);
        KF_UNROLLED for (int i = 0; i < KF_SHARE / 2; i++)
            products[share * KF_SHARE / 2 + i] = kf_products_neon(sums + 2 * i);
    }
    kept->pieces[0] = men;
    kept->pieces[1] = kings;
    return kf_material(own, pieces, man) + kf_head_neon(&net->head, products);
}
