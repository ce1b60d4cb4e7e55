// ASTC weights on a 4x4 grid: their block mode and their bits.
#ifndef SN_ASTC_WEIGHTS_H
#define SN_ASTC_WEIGHTS_H

#include "../common/line.h"
#include "range.h"

SN_CONST int kAstcTwoPlanes = 1 << 10;

// The 11-bit block mode of a 4x4 grid, with the weights' radix above it. `order` counts the ranges
// from 2 levels up; the mode stores it as a precision bit and a three-bit field from 2 to 7.
SN_FN int astc_describe_weights(int order, int base, int bits) {
  int field = order % 6 + 2;
  int block_mode = (field >> 1) | ((field & 1) << 4) | (2 << 5) | ((order / 6) << 9);
  return block_mode | (astc_describe_range(base, bits, 0, 0.0f) << 17);
}

// For the ranges that plan.h uses.
SN_FN int astc_weight_mode(int levels) {
  if (levels == 4) return astc_describe_weights(2, 1, 2);
  if (levels == 5) return astc_describe_weights(3, 5, 0);
  if (levels == 6) return astc_describe_weights(4, 3, 1);
  if (levels == 8) return astc_describe_weights(5, 1, 3);
  if (levels == 16) return astc_describe_weights(8, 1, 4);
  if (levels == 24) return astc_describe_weights(10, 3, 3);
  return astc_describe_weights(11, 1, 5);  // 32
}

SN_FN UInt astc_weight_code(Float index, SN_IN(AstcRange) range) {
  Float step_count = min(index, range.last - index);
  Float bits = nearest(step_count * range.per_base - 0.4f);
  Float code = astc_code(range, index != step_count, step_count,
                         exact_mad(bits, -range.base, step_count), bits);
  return UInt(pick(range.radix.bits == 0u, index * 256.0f, code));
}

// The functions below give the weights' bits in stream order, from bit 0 up.

// For a power-of-two range.
SN_FN Block astc_plain_weight_bits(SN_IN(Indices) indices, SN_IN(AstcRange) range) {
  Float base = range.last + 1.0f;
  UInt row_bits = range.radix.bits << 2;
  Block stream = make_block(pack_indices(indices, 0, 4, base), 0u, 0u, 0u);
  put_bits_varying(stream, row_bits, pack_indices(indices, 4, 4, base), 0, 1);
  put_bits_varying(stream, row_bits << 1, pack_indices(indices, 8, 4, base), 0, 1);
  put_bits_varying(stream, row_bits * 3u, pack_indices(indices, 12, 4, base), 0, 2);
  return stream;
}

// For two planes of four levels.
SN_FN Block astc_plain_weight_bits(SN_IN(Indices) first, SN_IN(Indices) second) {
  Indices both;
  SN_UNROLL for (int i = 0; i < 16; ++i) both.of[i] = exact_mad(second.of[i], 4.0f, first.of[i]);
  return make_block(pack_indices(both, 0, 4, 16.0f) | (pack_indices(both, 4, 4, 16.0f) << 16),
                    pack_indices(both, 8, 4, 16.0f) | (pack_indices(both, 12, 4, 16.0f) << 16), 0u,
                    0u);
}

// Replaces `stream` where the range has `levels`, with a trit or a quint. A constant range folds
// to a third of the instructions that a varying one takes.
SN_FN void astc_recode_weights(SN_INOUT(Block) stream, SN_IN(AstcRange) actual, int levels,
                               int planes, SN_IN(Indices) first, SN_IN(Indices) second) {
  Bool applies = actual.last == float(levels - 1);
  if (!any_lane(applies)) return;
  AstcRange range = astc_range(UInt(astc_weight_mode(levels) >> 17));
  AstcSequence sequence = astc_empty_sequence();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    sequence.value[planes * i] = astc_weight_code(first.of[i], range);
    if (planes == 2) sequence.value[2 * i + 1] = astc_weight_code(second.of[i], range);
  }
  Block recoded = make_block(0u, 0u, 0u, 0u);
  astc_put_sequence(recoded, 0, 2, sequence, 16 * planes, range.radix);
  stream = pick(applies, recoded, stream);
}

SN_FN UInt astc_weight_bit_count(AstcRadix radix, int count) {
  return radix.bits * UInt(count) + pick(radix.base == 5u, UInt(astc_quint_start(count)),
                                         pick(radix.base == 3u, UInt(astc_trit_start(count)), 0u));
}

// Weights run from the block's last bit downwards.
SN_FN void astc_put_weights(SN_INOUT(Block) block, SN_IN(Block) stream) {
  SN_UNROLL for (int w = 0; w < 3; ++w) block.word[3 - w] |= reverse_bits(stream.word[w]);
}

#endif
