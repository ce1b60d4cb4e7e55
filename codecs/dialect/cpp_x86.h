// What vector extensions lack, for SSE4.1 (4 lanes), AVX2 with FMA (8) and AVX-512 (16).
#ifndef SN_DIALECT_CPP_X86_H
#define SN_DIALECT_CPP_X86_H

namespace native {

#if SN_LANES == 16
#define SN_X86(name) _mm512_##name
using Bytes = __m512i;
#elif SN_LANES == 8
#define SN_X86(name) _mm256_##name
using Bytes = __m256i;
#else
#define SN_X86(name) _mm_##name
using Bytes = __m128i;
#endif

#if SN_LANES == 16
using Mask = __mmask16;
SN_FN bool any(Mask mask) { return mask != 0; }
SN_FN VecF select(Mask mask, VecF a, VecF b) { return _mm512_mask_blend_ps(mask, b, a); }
SN_FN Mask equal(VecF a, VecF b) { return _mm512_cmp_ps_mask(a, b, _CMP_EQ_OQ); }
SN_FN Mask less(VecF a, VecF b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
SN_FN Mask less_equal(VecF a, VecF b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
SN_FN Mask equal(VecU a, VecU b) { return _mm512_cmpeq_epu32_mask(Bytes(a), Bytes(b)); }
SN_FN Mask less(VecU a, VecU b) { return _mm512_cmplt_epu32_mask(Bytes(a), Bytes(b)); }
SN_FN Mask less_equal(VecU a, VecU b) { return _mm512_cmple_epu32_mask(Bytes(a), Bytes(b)); }
// GCC 12 warns about the undefined operand inside its own unmasked forms. The code is the same.
SN_FN VecF min(VecF a, VecF b) { return _mm512_maskz_min_ps(0xffff, a, b); }
SN_FN VecF max(VecF a, VecF b) { return _mm512_maskz_max_ps(0xffff, a, b); }
SN_FN VecF max_abs(VecF a, VecF b) { return _mm512_maskz_range_ps(0xffff, a, b, 0b1011); }
SN_FN VecF sqrt(VecF v) { return _mm512_maskz_sqrt_ps(0xffff, v); }
#else
using Mask = VecI;
SN_FN bool any(Mask mask) { return SN_X86(movemask_ps)(VecF(mask)) != 0; }
SN_FN VecF select(Mask mask, VecF a, VecF b) { return SN_X86(blendv_ps)(b, a, VecF(mask)); }
SN_FN Mask equal(auto a, auto b) { return a == b; }
SN_FN Mask less(auto a, auto b) { return a < b; }
SN_FN Mask less_equal(auto a, auto b) { return a <= b; }
SN_FN VecF min(VecF a, VecF b) { return SN_X86(min_ps)(a, b); }
SN_FN VecF max(VecF a, VecF b) { return SN_X86(max_ps)(a, b); }
SN_FN VecF sqrt(VecF v) { return SN_X86(sqrt_ps)(v); }
#endif

#if SN_LANES == 4
SN_FN VecF mad(VecF a, VecF b, VecF c) { return a * b + c; }
#else
SN_FN VecF mad(VecF a, VecF b, VecF c) { return SN_X86(fmadd_ps)(a, b, c); }
#endif

// Within each 16 bytes.
SN_FN VecU shuffle_bytes(VecU v, VecU table) {
  return VecU(SN_X86(shuffle_epi8)(Bytes(v), Bytes(table)));
}

#if SN_LANES == 16
SN_FN VecF one_of_eight(const uint32_t* floats, VecU choice) {
  return _mm512_maskz_permutexvar_ps(0xffff, Bytes(choice), _mm512_maskz_loadu_ps(0xff, floats));
}
#elif SN_LANES == 8
SN_FN VecF one_of_eight(const uint32_t* floats, VecU choice) {
  return _mm256_permutevar8x32_ps(VecF(_mm256_loadu_si256(reinterpret_cast<const Bytes*>(floats))),
                                  Bytes(choice));
}
#endif

#undef SN_X86

}  // namespace native

#endif
