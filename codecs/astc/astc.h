// ASTC 4x4 LDR. Level 0 encodes one predicted mode with one partition. Level 1 also tries one
// predicted among more modes and ranges, and one with two partitions.
#ifndef SN_ASTC_ASTC_H
#define SN_ASTC_ASTC_H

#include "one_partition.h"
#include "two_partitions.h"

// A void-extent block with no extent, and a 16-bit colour that repeats each byte.
SN_FN Block astc_constant_block(Float4 color) {
  return make_block(0xfffffdfcu, 0xffffffffu, UInt(exact_mad(color.y, 65536.0f, color.x)) * 257u,
                    UInt(exact_mad(color.w, 65536.0f, color.z)) * 257u);
}

SN_FN Block astc_encode(SN_IN(Tile) tile, int level, int channels) {
  Moments moments = tile_moments(tile, channels);
  Spread spread = spread_of(moments);
  Bool varies = !is_flat(spread, channels);
  Block block = astc_constant_block(first_texel(tile, channels));
  if (!any_lane(varies)) return block;
  if (level == 0) {
    return pick(varies, astc_one_partition(tile, moments, spread, false, channels).block, block);
  }

  // The richer prediction is wrong often enough that level 0's block stays in the running.
  Trial best;
  best.block = block;
  best.error = pick(varies, kHuge, 0.0f);
  for (int pass = 0; pass < 2; ++pass) {
    if (any_lane(is_worth_improving(best))) {
      improve(best, astc_one_partition(tile, moments, spread, pass == 1, channels));
    }
  }
  if (any_lane(is_worth_improving(best)))
    improve(best, astc_two_partitions(tile, moments, spread, channels));
  return best.block;
}

SN_FN Block encode_astc_4x4_rgb(SN_IN(Tile) tile, Settings settings) {
  return astc_encode(tile, settings.level, 3);
}
SN_FN Block encode_astc_4x4_rgba(SN_IN(Tile) tile, Settings settings) {
  return astc_encode(tile, settings.level, 4);
}

#endif
