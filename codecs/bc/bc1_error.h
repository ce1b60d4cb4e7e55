// A finished BC1 block's squared error under both kinds of decoder.
#ifndef SN_BC_BC1_ERROR_H
#define SN_BC_BC1_ERROR_H

#include "bc1_palette.h"

struct Bc1Errors {
  Float exact, truncated;
};

SN_FN Float4 bc1_unpack_color(UInt color) {
  return Float4(bc1_widen(Float(color >> 11), 31.0f), bc1_widen(Float((color >> 5) & 63u), 63.0f),
                bc1_widen(Float(color & 31u), 31.0f), 0.0f);
}

// What the `group` of texels gains or loses by taking `color` in place of `a`.
SN_FN Float bc1_change(SN_IN(Moments) group, Float4 a, Float4 color) {
  return dot_of(color - a, (color + a) * group.count - group.sum * 2.0f, 3);
}

SN_FN Bc1Errors bc1_errors(SN_IN(Tile) tile, SN_IN(Bc1Goal) goal, SN_IN(Block) block) {
  UInt first = block.word[0] & 0xffffu, second = block.word[0] >> 16;
  Float4 a = bc1_unpack_color(first), b = bc1_unpack_color(second);
  Bc1Errors errors;
  errors.exact = errors.truncated = error_from(goal.spread, a, unweighted(), 3);
  SN_UNROLL for (int code = 1; code < 4; ++code) {
    Moments group = no_moments();
    SN_UNROLL for (int i = 0; i < 16; ++i) {
      Bool takes = (block.word[1] & (3u << (2 * i))) == (UInt(code) << (2 * i));
      Float member = pick(takes && has_bit(goal.texels, i), 1.0f, 0.0f);
      group.count += member;
      group.sum = exact_mad4(tile.texel[i], member, group.sum);
    }
    Float4 color = b;
    if (code == 2) color = a + (b - a) * pick(first > second, 1.0f / 3.0f, 0.5f);
    if (code == 3) color = pick(first > second, a + (b - a) * (2.0f / 3.0f), splat4(0.0f));
    errors.exact += bc1_change(group, a, color);
    errors.truncated += bc1_change(group, a, bc1_truncated(color));
  }
  return errors;
}

// PSNRs of BC1 are quoted for truncating decoders, so there a block may lose 0.04 dB at most.
// Holding exact decoders to the same would cost the others 0.04 dB, and gain them 0.02.
SN_FN Bool bc1_is_no_worse(Bc1Errors errors, Bc1Errors before) {
  return errors.truncated <= before.truncated * 1.0093f && errors.exact <= before.exact * 1.4963f;
}

#endif
