// ASTC's quantisation ranges: from a value to its code, and to what the decoder makes of that.
#ifndef SN_ASTC_RANGE_H
#define SN_ASTC_RANGE_H

#include "../common/vector.h"
#include "sequence.h"

// The specification widens the lower half of a range to floor((D * C + B) / 4), where D is the
// digit and B a pattern of the low bits m that equals floor(m * K). The upper half mirrors it.
SN_FN int astc_describe_range(int base, int bits, int c, float k) {
  return bits | (base << 4) | (c << 7) | (int(k * 16.0f) << 14);
}

// For the ranges that plan.h uses.
SN_FN int astc_endpoint_range(int levels) {
  if (levels == 256) return astc_describe_range(1, 8, 0, 4.0f);
  if (levels == 192) return astc_describe_range(3, 6, 5, 16.0625f);
  if (levels == 160) return astc_describe_range(5, 5, 6, 32.125f);
  if (levels == 80) return astc_describe_range(5, 4, 13, 64.5f);
  if (levels == 64) return astc_describe_range(1, 6, 0, 16.25f);
  if (levels == 48) return astc_describe_range(3, 4, 22, 65.0f);
  if (levels == 40) return astc_describe_range(5, 3, 26, 130.5f);
  if (levels == 20) return astc_describe_range(5, 2, 54, 268.0f);
  return astc_describe_range(1, 4, 0, 68.0f);  // 16
}

struct AstcRange {
  AstcRadix radix;
  Float base, per_base, last;
  Float digit_step, bits_step;  // C / 4 and K / 4.
};

SN_FN AstcRange astc_range(UInt description) {
  AstcRange range;
  range.radix.bits = description & 15u;
  range.radix.base = (description >> 4) & 7u;
  range.base = Float(range.radix.base);
  range.per_base = 1.0f / range.base;
  range.last = Float(range.radix.base << range.radix.bits) - 1.0f;
  range.digit_step = Float((description >> 7) & 127u) * 0.25f;
  range.bits_step = Float(description >> 14) * (1.0f / 64.0f);
  return range;
}

struct AstcValue {
  Float code;     // As in AstcSequence.
  Float widened;  // 0 to 255.
};

// `step` counts from the nearer end of the range. With a trit or quint, the lowest bit says which.
SN_FN Float astc_code(SN_IN(AstcRange) range, Bool upper, Float step_count, Float digit,
                      Float bits) {
  Float mirrored = exact_mad(digit, 256.0f, exact_mad(bits, 2.0f, pick(upper, 1.0f, 0.0f)));
  return pick(range.base == 1.0f, pick(upper, range.last - step_count, step_count), mirrored);
}

SN_FN AstcValue astc_quantize(Float value, SN_IN(AstcRange) range) {
  Bool upper = value > 127.5f;
  Float step_count = nearest(
      clamp(min(value, 255.0f - value), 0.0f, 127.0f) * (range.last * (1.0f / 255.0f)) + kTieBreak);
  Float bits = nearest(step_count * range.per_base - 0.4f);
  Float digit = exact_mad(bits, -range.base, step_count);
  Float widened =
      nearest(exact_mad(digit, range.digit_step, exact_mad(bits, range.bits_step, kRoundDown)));
  AstcValue result;
  result.code = astc_code(range, upper, step_count, digit, bits);
  result.widened = pick(upper, 255.0f - widened, widened);
  return result;
}

#endif
