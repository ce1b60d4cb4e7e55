// BC3: a BC4 block of alpha, then a BC1 block that is always read as four colours.
#ifndef SN_BC_BC3_H
#define SN_BC_BC3_H

#include "bc1.h"
#include "bc4.h"

#ifdef SINTER_HALF
// Level 0, from the pairs. Reading the tile's floats would keep the source in eight more registers.
SN_FN Block bc3_paired_alpha(SN_IN(TexelPairs) pairs, Bc4Kind kind) {
  IndexPairs k;
  SN_UNROLL for (int i = 0; i < 8; ++i) k.of[i] = pairs.of[24 + i];
  Float4 extremes = pair_extremes(k) * kPairUnit + splat4(pairs.origin.w);
  Interval ends = bc4_cover(make_interval(extremes.x, extremes.y), 7.0f, kind);
  Float scale = 7.0f / (ends.high - ends.low);
  Half2 factor = both(-scale * kPairUnit), start = both((ends.high - pairs.origin.w) * scale);
  SN_UNROLL for (int i = 0; i < 8; ++i) k.of[i] = half_nearest(k.of[i] * factor + start);
  return bc4_bits(ends.high, ends.low, indices_of(k), kind);
}
#endif

// Colour has most of the error, so alpha works a level lower. Level 2 adds the one pass that pays,
// for six values between an exact 0 and 255. The full effort gains under 0.02 dB.
SN_FN Block bc3_alpha(SN_IN(Tile) tile, int level) {
#ifdef SINTER_HALF
  if (tile.pairs.are_set) return bc3_paired_alpha(tile.pairs, bc4_kind(false, true));
#endif
  Bc4Effort effort = bc4_effort(level < 2 ? 0 : 2);
  if (level == 2) effort.first_pass = 1;
  return bc4_encode_channel(channel_tile(tile, 3), bc4_kind(false, true), effort, false);
}

SN_FN Block encode_bc3(SN_IN(Tile) tile, Settings settings) {
  return join_blocks(bc3_alpha(tile, settings.level), bc1_encode(tile, kBc1FourColors, settings));
}

#endif
