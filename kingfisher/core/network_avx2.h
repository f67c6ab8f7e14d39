/* kf_network_plain in AVX2. Only these functions are compiled for it, and kf_has_avx2 says
   at run time whether they may be called. */
#include <immintrin.h>

#define KF_AVX2 KF_PART_FOR(KF_AVX2_FEATURES)
#define KF_VECTORS(array) ((const __m256i *)(array))
#ifdef KF_GNU
/* Finishes a sum here. Left alone, GCC makes every product first and runs out of registers. */
#define KF_SETTLE(sum) __asm__ volatile("" : "+x"(sum))
#else
#define KF_SETTLE(sum)
#endif

/* Adds one piece and takes one away in each turn of the loop, which halves the mispredicted
   exits. An empty set counts 64 trailing zeros, and row 64 is all zeros. */
KF_AVX2 void kf_update_avx2(
    const int16_t (*rows)[KF_SUMS], __m256i *sums, uint64_t before, uint64_t now
) {
    uint64_t come = now & ~before, gone = before & ~now;
    for (; come | gone; come &= come - 1, gone &= gone - 1) {
        const __m256i *plus = KF_VECTORS(rows[_tzcnt_u64(come)]);
        const __m256i *minus = KF_VECTORS(rows[_tzcnt_u64(gone)]);
        KF_UNROLLED for (int i = 0; i < KF_SUMS / 16; i++)
            sums[i] = _mm256_sub_epi16(_mm256_add_epi16(sums[i], plus[i]), minus[i]);
    }
}

KF_AVX2 __m256i kf_products_avx2(const __m256i *sums) {
    const __m256i zero = _mm256_setzero_si256(), most = _mm256_set1_epi16(255);
    __m256i left = _mm256_min_epi16(_mm256_max_epi16(sums[0], zero), most);
    /* A negative product becomes zero when it is packed into a byte. */
    __m256i right = _mm256_min_epi16(sums[KF_PRODUCTS / 16], most);
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(left, 6), right);
}

KF_AVX2 __m256i kf_dot_avx2(const __m256i *products, const int8_t *row) {
    __m256i sum = _mm256_setzero_si256();
    KF_UNROLLED for (int i = 0; i < KF_PRODUCTS / 32; i++) {
        __m256i pairs = _mm256_maddubs_epi16(products[i], KF_VECTORS(row)[i]);
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }
    KF_SETTLE(sum);
    return sum;
}

/* Eight units of the first layer, from `unit` on, not yet clipped. */
KF_AVX2 __m256i kf_first_avx2(const kf_head *head, const __m256i *products, int unit) {
    __m256i halves[2];
    KF_UNROLLED for (int half = 0; half < 2; half++) {
        const int8_t (*rows)[KF_PRODUCTS] = head->first + unit + 4 * half;
        halves[half] = _mm256_hadd_epi32(
            _mm256_hadd_epi32(kf_dot_avx2(products, rows[0]), kf_dot_avx2(products, rows[1])),
            _mm256_hadd_epi32(kf_dot_avx2(products, rows[2]), kf_dot_avx2(products, rows[3])));
    }
    __m256i sums = _mm256_add_epi32(
        _mm256_permute2x128_si256(halves[0], halves[1], 0x21),
        _mm256_blend_epi32(halves[0], halves[1], 0xF0));
    return _mm256_srai_epi32(_mm256_add_epi32(sums, *KF_VECTORS(head->first_bias + unit)), 4);
}

KF_AVX2 int kf_head_avx2(const kf_head *head, const __m256i *products) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i first = _mm256_min_epu16(
        _mm256_packus_epi32(kf_first_avx2(head, products, 0), kf_first_avx2(head, products, 8)),
        _mm256_set1_epi16(1023));
    /* Each half twice over, since a shuffle within halves is the quick kind. */
    __m256i low = _mm256_permute4x64_epi64(first, 0x44), high = _mm256_permute4x64_epi64(first, 0xEE);
    __m256i second[KF_SECOND / 8], total = zero;
    KF_UNROLLED for (int i = 0; i < KF_SECOND / 8; i++) second[i] = KF_VECTORS(head->second_bias)[i];
    KF_UNROLLED for (int pair = 0; pair < KF_FIRST / 2; pair++) {
        /* Packing has swapped the middle two quarters. */
        int half = (pair & 2) >> 1, place = (pair & 1) | (pair & 4) >> 1;
        __m256i bytes = _mm256_set1_epi32(0x03020100 + 0x04040404 * place);
        __m256i inputs = _mm256_shuffle_epi8(half ? high : low, bytes);
        KF_UNROLLED for (int i = 0; i < KF_SECOND / 8; i++) {
            __m256i terms = _mm256_madd_epi16(inputs, KF_VECTORS(head->second[pair])[i]);
            second[i] = _mm256_add_epi32(second[i], terms);
            KF_SETTLE(second[i]);
        }
    }
    KF_UNROLLED for (int i = 0; i < KF_SECOND / 8; i++) {
        __m256i clipped = _mm256_min_epi32(
            _mm256_max_epi32(_mm256_srai_epi32(second[i], 10), zero), _mm256_set1_epi32(1023));
        total = _mm256_add_epi32(total, _mm256_mullo_epi32(clipped, KF_VECTORS(head->last)[i]));
    }
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1));
    return (_mm_cvtsi128_si32(sum) + head->last_bias[0]) / 16384;
}

KF_ENTRY_FOR(KF_AVX2_FEATURES) int kf_network_avx2(
    const kf_weights *weights, kf_sums *all, uint64_t men, uint64_t kings, int man
) {
    int pieces = (int)_mm_popcnt_u64(men | kings), own = _mm_popcnt_u32((uint32_t)(men | kings));
    const kf_net *net = &weights->phases[KF_PHASE[pieces]];
    kf_kept *kept = &all->phases[KF_PHASE[pieces]];
    __m256i sums[KF_SUMS / 16], products[KF_PRODUCTS / 32];
    KF_UNROLLED for (int i = 0; i < KF_SUMS / 16; i++) sums[i] = KF_VECTORS(kept->sums)[i];
    kf_update_avx2(net->rows[0], sums, kept->pieces[0], men);
    kf_update_avx2(net->rows[1], sums, kept->pieces[1], kings);
    KF_UNROLLED for (int i = 0; i < KF_SUMS / 16; i++) ((__m256i *)kept->sums)[i] = sums[i];
    kept->pieces[0] = men;
    kept->pieces[1] = kings;
    KF_UNROLLED for (int i = 0; i < KF_PRODUCTS / 32; i++) products[i] = _mm256_permute4x64_epi64(
        _mm256_packus_epi16(kf_products_avx2(sums + 2 * i), kf_products_avx2(sums + 2 * i + 1)), 0xD8);
    int score = kf_material(own, pieces, man) + kf_head_avx2(&net->head, products);
    KF_LEAVE_VECTORS();
    return score;
}
