// EAC: the alpha of ETC2 RGBA.
#ifndef SN_ETC_EAC_H
#define SN_ETC_EAC_H

#include "eac_block.h"

// Tries the tables in `tables`, a bit each, at one base and multiplier.
SN_FN void eac_try(SN_INOUT(EacFit) best, SN_IN(EacTexels) texels, Float base, Float multiplier,
                   int tables) {
  Float centre = base - 0.5f * multiplier;
  SN_UNROLL for (int table = 0; table < 16; ++table) {
    if (((tables >> table) & 1) == 0) continue;
    Float error = 0.0f;
    SN_UNROLL for (int i = 0; i < 16; ++i) {
      Float away = abs(texels.of[i] - centre), miss = kHuge;
      SN_UNROLL for (int rank = 0; rank < 4; ++rank) {
        miss = min(miss, abs(away - multiplier * (float(eac_modifier(table, rank)) + 0.5f)));
      }
      error += miss * miss;
    }
    Bool better = error < best.error;
    best.base = pick(better, base, best.base);
    best.multiplier = pick(better, multiplier, best.multiplier);
    best.table = pick(better, eac_table(table), best.table);
    best.error = min(error, best.error);
  }
}

// Encodes the whole numbers in the tile's first channel.
SN_FN Block eac_encode_alpha(SN_IN(Tile) tile, int level) {
  EacTexels texels;
  Float low = kHuge, high = -kHuge;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    texels.of[i] = tile.texel[i].x;
    low = min(low, texels.of[i]);
    high = max(high, texels.of[i]);
  }
  EacFit best;
  best.base = low;
  best.multiplier = 1.0f;
  best.table = eac_table(13);
  best.error = pick(low == high, 0.0f, kHuge);
  if (any_lane(low != high)) {
    for (int pass = 0; pass <= level; ++pass) {
      Float multiplier =
          clamp(nearest((high - low) * (1.0f / 19.0f) + (0.3f - 0.5f * float(pass))), 1.0f, 15.0f);
      Float base = nearest(min(0.5f * (low + high + multiplier) - 0.25f, 255.0f));
      eac_try(best, texels, base, multiplier, 0xa800);
    }
  }
  return eac_pack(texels, best, false);
}

#endif
