// The bits of a grid of weights whose size and range differ from block to block.
#ifndef SN_ASTC_WEIGHTS_H
#define SN_ASTC_WEIGHTS_H

#include "gauge.h"
#include "job.h"
#include "mode.h"

struct AstcWeightCode {
  UInt digit, bits;
};

// With a trit or a quint and some bits, the lowest bit says from which end the rest counts.
SN_FN AstcWeightCode astc_weight_code(Float weight, SN_IN(AstcMode) mode, bool has_digits) {
  Float index = astc_index_of(weight, mode.last_weight);
  AstcWeightCode code;
  code.digit = 0u;
  code.bits = UInt(index);
  if (!has_digits) return code;
  Float base = Float(mode.weight_radix.base);
  Float steps = min(index, pick(mode.weight_radix.bits == 0u, 99.0f, mode.last_weight) - index);
  Float groups = nearest(steps * (1.0f / base) - 0.4f);
  code.digit = UInt(exact_mad(groups, -base, steps));
  code.bits = pick(base == 1.0f, code.bits,
                   UInt(exact_mad(groups, 2.0f, pick(steps == index, 0.0f, 1.0f))));
  return code;
}

// Puts each group's joined trits or quints between its values' low bits.
SN_FN Block astc_interleave(SN_IN(Workspace) work, Block low_bits, Block digits,
                            SN_IN(AstcMode) mode) {
  Bool is_quint = mode.weight_radix.base == 5u;
  UInt bits = mode.weight_radix.bits, mask = (UInt(1u) << bits) - 1u;
  UInt group_bits = pick(is_quint, 3u, 5u) * bits;
  UInt end = pick(mode.weight_radix.base == 1u, 0u, mode.weight_bits);
  Block stream = make_block(0u, 0u, 0u, 0u);
  for (UInt position = 0u; any_lane(position < end);
       position += group_bits + pick(is_quint, 7u, 8u)) {
    UInt joined = table_lookup(work, astc_shift_out(digits, 4, pick(is_quint, 9u, 10u)) +
                                         pick(is_quint, UInt(kAstcQuintsAt), UInt(kAstcTritsAt)));
    UInt low = astc_shift_out(low_bits, 2, group_bits);
    UInt chunk = 0u, skipped = 0u;
    SN_UNROLL for (int i = 0; i < 5; ++i) {
      UInt start = pick(is_quint, UInt(astc_quint_start(i)), UInt(astc_trit_start(i)));
      UInt share = pick(is_quint, UInt((1 << astc_quint_start(i + 1)) - (1 << astc_quint_start(i))),
                        UInt((1 << astc_trit_start(i + 1)) - (1 << astc_trit_start(i))));
      chunk |= (low & (mask << skipped)) << start;
      skipped += bits;
      chunk |= (joined & share) << skipped;
    }
    put_bits_varying(stream, position, chunk, 0, 2);
  }
  return stream;
}

// The weights of the planes' grids in stream order. The zeroes around the grid add no bits, and the
// table has no mode whose rows overflow a word.
SN_FN Block astc_weight_stream(SN_IN(Workspace) work, SN_IN(AstcJob) job, SN_IN(AstcMode) mode,
                               Bool is_dual, bool may_have_digits) {
  bool has_digits = may_have_digits && maybe_any_lane(mode.weight_radix.base != 1u);
  bool planes = job.planes && maybe_any_lane(is_dual);
  UInt bits = mode.weight_radix.bits, digit_bits = (mode.weight_radix.base + 1u) >> 1;
  UInt point_bits = pick(is_dual, bits << 1, bits);
  UInt point_digit_bits = pick(is_dual, digit_bits << 1, digit_bits);
  Block low_bits = make_block(0u, 0u, 0u, 0u), digits = low_bits;
  SN_EACH_ROW(up, job.height) {
    UInt row_bits = 0u, row_digits = 0u;
    SN_EACH_COLUMN(left, job.width) {
      int x = job.width - 1 - left, y = job.height - 1 - up;
      row_bits = row_bits << point_bits;
      row_digits = row_digits << point_digit_bits;
      if (planes) {
        Float other = pick(is_dual, load_layer(work, kAstcSecondPlane, x, y), 0.0f);
        AstcWeightCode second = astc_weight_code(other, mode, has_digits);
        row_bits |= second.bits << bits;
        row_digits |= second.digit << digit_bits;
      }
      AstcWeightCode code =
          astc_weight_code(load_layer(work, kAstcFirstPlane, x, y), mode, has_digits);
      row_bits |= code.bits;
      row_digits |= code.digit;
    }
    astc_shift_in(low_bits, 3, mode.grid_width * point_bits, row_bits);
    if (has_digits) astc_shift_in(digits, 4, mode.grid_width * point_digit_bits, row_digits);
  }
  if (!has_digits) return low_bits;
  return pick(mode.weight_radix.base == 1u, low_bits,
              astc_interleave(work, low_bits, digits, mode));
}

#endif
