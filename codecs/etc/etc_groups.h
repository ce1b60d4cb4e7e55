// One step of descent on the exact error: group the texels by selector, then move the base colours
// to where their groups pull them.
#ifndef SN_ETC_ETC_GROUPS_H
#define SN_ETC_ETC_GROUPS_H

#include "etc_palette.h"

struct EtcGroups {
  Float4 sum[4];  // Of the texels that take each selector.
  Float error;
};

// Leaves the sums 0 unless they are `wanted`.
SN_STAGE EtcGroups etc_group(SN_IN(EtcHalf) texels, SN_IN(EtcPalette) palette, bool wanted,
                             bool perceptual, bool cutout) {
  EtcKeys keys = etc_keys(palette, perceptual);
  UInt key[8];
  UInt key_sum = 0u;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    key[i] = etc_least_key(keys, texels.texel[i], cutout);
    key_sum += key[i] >> 2;
  }
  EtcGroups groups;
  groups.error = etc_error_of_keys(key_sum);
  SN_UNROLL for (int k = 0; k < 4; ++k) {
    groups.sum[k] = splat4(0.0f);
    if (!wanted) continue;
    // A sum is under 2048, so a float holds two.
    Float xy = 0.0f, zw = 0.0f;
    SN_UNROLL for (int i = 0; i < 8; ++i) {
      Float4 c = texels.texel[i];
      Bool member = (key[i] & 3u) == UInt(k);
      xy = pick(member, xy + exact_mad(c.y, 4096.0f, c.x), xy);
      zw = pick(member, zw + exact_mad(c.w, 4096.0f, c.z), zw);
    }
    Float y = nearest(xy * (1.0f / 4096.0f)), w = nearest(zw * (1.0f / 4096.0f));
    groups.sum[k] = Float4(exact_mad(y, -4096.0f, xy), y, exact_mad(w, -4096.0f, zw), w);
  }
  return groups;
}

// The sum of the misses.
SN_FN Float4 etc_drift(SN_IN(EtcGroups) groups, SN_IN(EtcPalette) palette) {
  Float4 drift = splat4(0.0f);
  SN_UNROLL for (int k = 0; k < 4; ++k) {
    drift += exact_mad4(clamp4(palette.color[k], 0.0f, 255.0f), -groups.sum[k].w, groups.sum[k]);
  }
  return drift;
}

// For each channel, the sum of the misses that moving a base colour would change, and their number.
struct EtcPull {
  Float4 sum, count;
};

SN_FN EtcPull etc_no_pull() {
  EtcPull pull;
  pull.sum = pull.count = splat4(0.0f);
  return pull;
}

// A clamped channel stays where it is, so it has no say. That lets a base colour leave white or
// black texels to the clamp, and serve the rest.
SN_FN void etc_add_pull(SN_INOUT(EtcPull) pull, Float4 group, Float4 color, Bool member) {
  Float4 away = abs4(color - splat4(127.5f));
  Float4 moves = Float4(pick(member && away.x < 128.0f, 1.0f, 0.0f),
                        pick(member && away.y < 128.0f, 1.0f, 0.0f),
                        pick(member && away.z < 128.0f, 1.0f, 0.0f), 0.0f);
  pull.sum += exact_mad4(color, -group.w, group) * moves;
  pull.count = exact_mad4(moves, group.w, pull.count);
}

SN_FN Float4 etc_pulled(Float4 code, SN_IN(EtcPull) pull, SN_IN(Grid) grid) {
  Float4 count = clamp4(pull.count, 1.0f, 16.0f);
  Float4 move = Float4(pull.sum.x / count.x, pull.sum.y / count.y, pull.sum.z / count.z, 0.0f);
  return with_w(etc_codes(etc_widen(code, grid) + move, grid), code.w);
}

#endif
