// What vector extensions lack, for AArch64 NEON (4 lanes).
#ifndef SN_DIALECT_CPP_NEON_H
#define SN_DIALECT_CPP_NEON_H

namespace native {

using Mask = VecI;
SN_FN bool any(Mask mask) { return vminvq_s32(mask) != 0; }
SN_FN VecF select(Mask mask, VecF a, VecF b) { return vbslq_f32(VecU(mask), a, b); }
SN_FN Mask equal(auto a, auto b) { return a == b; }
SN_FN Mask less(auto a, auto b) { return a < b; }
SN_FN Mask less_equal(auto a, auto b) { return a <= b; }
SN_FN VecF min(VecF a, VecF b) { return vminq_f32(a, b); }
SN_FN VecF max(VecF a, VecF b) { return vmaxq_f32(a, b); }
SN_FN VecF sqrt(VecF v) { return vsqrtq_f32(v); }
SN_FN VecF mad(VecF a, VecF b, VecF c) { return vfmaq_f32(c, a, b); }

SN_FN VecU shuffle_bytes(VecU v, VecU table) {
  return vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(v), vreinterpretq_u8_u32(table)));
}

}  // namespace native

#endif
