/* kf_network_plain in AVX-512, step for step as in network_avx2.h. Only these functions are
   compiled for it, and kf_has_avx512 says at run time whether they may be called. */
#define KF_AVX512 KF_PART_FOR(KF_AVX512_FEATURES)
#define KF_WIDE(array) ((const __m512i *)(array))

KF_AVX512 void kf_update_avx512(
    const int16_t (*rows)[KF_SUMS], __m512i *sums, uint64_t before, uint64_t now
) {
    uint64_t come = now & ~before, gone = before & ~now;
    for (; come | gone; come &= come - 1, gone &= gone - 1) {
        const __m512i *plus = KF_WIDE(rows[_tzcnt_u64(come)]);
        const __m512i *minus = KF_WIDE(rows[_tzcnt_u64(gone)]);
        KF_UNROLLED for (int i = 0; i < KF_SUMS / 32; i++)
            sums[i] = _mm512_sub_epi16(_mm512_add_epi16(sums[i], plus[i]), minus[i]);
    }
}

KF_AVX512 __m512i kf_products_avx512(const __m512i *sums) {
    const __m512i zero = _mm512_setzero_si512(), most = _mm512_set1_epi16(255);
    __m512i left = _mm512_min_epi16(_mm512_max_epi16(sums[0], zero), most);
    __m512i right = _mm512_min_epi16(sums[KF_PRODUCTS / 32], most);
    return _mm512_mulhrs_epi16(_mm512_slli_epi16(left, 6), right);
}

KF_AVX512 __m512i kf_clip_avx512(__m512i units) {
    return _mm512_min_epi32(_mm512_max_epi32(units, _mm512_setzero_si512()), _mm512_set1_epi32(1023));
}

/* Lane n of the result is the total of parts[n]. Each round folds two vectors into one. */
KF_AVX512 __m512i kf_totals_avx512(__m512i parts[KF_FIRST]) {
    KF_UNROLLED for (int i = 0; i < 8; i++) parts[i] = _mm512_add_epi32(
        _mm512_unpacklo_epi32(parts[2 * i], parts[2 * i + 1]),
        _mm512_unpackhi_epi32(parts[2 * i], parts[2 * i + 1]));
    KF_UNROLLED for (int i = 0; i < 4; i++) parts[i] = _mm512_add_epi32(
        _mm512_unpacklo_epi64(parts[2 * i], parts[2 * i + 1]),
        _mm512_unpackhi_epi64(parts[2 * i], parts[2 * i + 1]));
    KF_UNROLLED for (int left = 2; left; left--) {
        KF_UNROLLED for (int i = 0; i < left; i++) parts[i] = _mm512_add_epi32(
            _mm512_shuffle_i32x4(parts[2 * i], parts[2 * i + 1], 0x88),
            _mm512_shuffle_i32x4(parts[2 * i], parts[2 * i + 1], 0xDD));
    }
    return parts[0];
}

KF_AVX512 __m512i kf_first_avx512(const kf_head *head, const __m512i *products) {
    __m512i parts[KF_FIRST];
    KF_UNROLLED for (int unit = 0; unit < KF_FIRST; unit++) {
        parts[unit] = _mm512_setzero_si512();
        KF_UNROLLED for (int i = 0; i < KF_PRODUCTS / 64; i++)
            parts[unit] = _mm512_dpbusd_epi32(parts[unit], products[i], KF_WIDE(head->first[unit])[i]);
    }
    __m512i sums = _mm512_add_epi32(kf_totals_avx512(parts), *KF_WIDE(head->first_bias));
    return kf_clip_avx512(_mm512_srai_epi32(sums, 4));
}

KF_AVX512 int kf_head_avx512(const kf_head *head, const __m512i *products) {
    __m512i first = kf_first_avx512(head, products), total = _mm512_setzero_si512();
    /* Packing leaves two pairs of units at the start of each quarter. */
    __m512i pairs = _mm512_packus_epi32(first, first);
    KF_UNROLLED for (int i = 0; i < KF_SECOND / 16; i++) {
        /* Two sums, so that each waits on half as many products. */
        __m512i sums[2];
        sums[0] = KF_WIDE(head->second_bias)[i];
        sums[1] = _mm512_setzero_si512();
        KF_UNROLLED for (int pair = 0; pair < KF_FIRST / 2; pair++) {
            __m512i inputs = _mm512_permutexvar_epi32(_mm512_set1_epi32(pair / 2 * 4 + pair % 2), pairs);
            sums[pair % 2] = _mm512_dpwssd_epi32(sums[pair % 2], inputs, KF_WIDE(head->second[pair])[i]);
        }
        __m512i second = kf_clip_avx512(_mm512_srai_epi32(_mm512_add_epi32(sums[0], sums[1]), 10));
        total = _mm512_add_epi32(total, _mm512_mullo_epi32(second, KF_WIDE(head->last)[i]));
    }
    return (_mm512_reduce_add_epi32(total) + head->last_bias[0]) / 16384;
}

KF_ENTRY_FOR(KF_AVX512_FEATURES) int kf_network_avx512(
    const kf_weights *weights, kf_sums *all, uint64_t men, uint64_t kings, int man
) {
    const __m512i in_order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
    int pieces = (int)_mm_popcnt_u64(men | kings), own = _mm_popcnt_u32((uint32_t)(men | kings));
    const kf_net *net = &weights->phases[KF_PHASE[pieces]];
    kf_kept *kept = &all->phases[KF_PHASE[pieces]];
    __m512i sums[KF_SUMS / 32], products[KF_PRODUCTS / 64];
    KF_UNROLLED for (int i = 0; i < KF_SUMS / 32; i++) sums[i] = KF_WIDE(kept->sums)[i];
    kf_update_avx512(net->rows[0], sums, kept->pieces[0], men);
    kf_update_avx512(net->rows[1], sums, kept->pieces[1], kings);
    KF_UNROLLED for (int i = 0; i < KF_SUMS / 32; i++) ((__m512i *)kept->sums)[i] = sums[i];
    kept->pieces[0] = men;
    kept->pieces[1] = kings;
    KF_UNROLLED for (int i = 0; i < KF_PRODUCTS / 64; i++) products[i] = _mm512_permutexvar_epi64(
        in_order,
        _mm512_packus_epi16(kf_products_avx512(sums + 2 * i), kf_products_avx512(sums + 2 * i + 1)));
    int score = kf_material(own, pieces, man) + kf_head_avx512(&net->head, products);
    KF_LEAVE_VECTORS();
    return score;
}
