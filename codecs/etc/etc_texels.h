// A tile as the ETC2 codecs read it, and how they measure error.
//
// Their errors leave out the texels' squared lengths, which are the same for every candidate, so
// they are mostly negative. Wherever `cutout` is true, the format has one-bit alpha.
#ifndef SN_ETC_ETC_TEXELS_H
#define SN_ETC_ETC_TEXELS_H

#include "../common/metric.h"

// w is 1. A transparent texel is all 0, so sums leave it out and their w counts the others.
struct EtcHalf {
  Float4 texel[8];
};

struct EtcTile {
  EtcHalf side[2];  // Left and right. Texels run down the columns, as the selectors do.
  Bool holes;       // Some texel is transparent.
};

SN_FN Float4 with_w(Float4 v, Float w) { return Float4(v.x, v.y, v.z, w); }

SN_FN Bool etc_counts(Float4 texel, bool cutout) { return cutout ? texel.w > 0.0f : Bool(true); }

SN_FN Bool etc_has_holes(SN_IN(EtcTile) tile, bool cutout) {
  return cutout ? tile.holes : Bool(false);
}

SN_FN Float4 etc_texel(SN_IN(EtcTile) tile, int i) { return tile.side[i >> 3].texel[i & 7]; }

SN_FN EtcTile etc_tile(SN_IN(Tile) source, bool cutout) {
  EtcTile tile;
  tile.holes = Bool(false);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 c = source.texel[4 * (i & 3) + (i >> 2)];
    Bool hole = cutout ? c.w < 128.0f : Bool(false);
    tile.side[i >> 3].texel[i & 7] = pick(hole, splat4(0.0f), with_w(c, 1.0f));
    tile.holes = tile.holes || hole;
  }
  return tile;
}

// Exchanging the top right and bottom left quarters makes the top and bottom halves the sides.
SN_FN EtcHalf etc_half(SN_IN(EtcTile) tile, int side, Bool flip) {
  EtcHalf texels;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    Bool exchanged = ((i >> 1) & 1) == side ? Bool(false) : flip;
    texels.texel[i] = pick(exchanged, tile.side[1 - side].texel[i ^ 2], tile.side[side].texel[i]);
  }
  return texels;
}

// By quarters, which the two flips share.
SN_FN Float4 etc_half_sum(SN_IN(EtcHalf) texels, bool cutout) {
  Float4 sum = ((texels.texel[0] + texels.texel[1]) + (texels.texel[4] + texels.texel[5])) +
               ((texels.texel[2] + texels.texel[3]) + (texels.texel[6] + texels.texel[7]));
  return cutout ? sum : with_w(sum, 8.0f);
}

// The mean of the texels in a sum, still with their number in w.
SN_FN Float4 etc_mean(Float4 sum) { return with_w(sum * (1.0f / max(sum.w, 1.0f)), sum.w); }

// Of each channel's squared error, with their sum in w, which etc_keys() needs to be 16 at most.
// The perceptual ones gain ETC2 2.2 points of SSIMULACRA2.
SN_FN Float4 etc_weights(bool perceptual) {
  return perceptual ? with_w(color_weights(), sum_of(color_weights(), 3))
                    : with_w(unweighted(), 3.0f);
}

// Every modifier moves a colour along the gray axis. Unless the result is clamped, the error then
// splits into a part that the base colour fixes and a part in this one number.
SN_FN Float etc_luma(Float4 color, bool perceptual) {
  return perceptual ? exact_dot(color, etc_weights(true), -0.0f, 3) : sum_of(color, 3);
}

// What the perceptual metric adds for `count` texels whose misses sum to `drift`. A shift of their
// mean shows from further away than noise does, most of all in luma. Counting it once more, and its
// luma five times more, gains 1.2 in SSIMULACRA2; half or twice as much gains a little less.
SN_FN Float etc_drift_error(Float4 drift, float count) {
  Float4 weighted = drift * etc_weights(true);
  Float luma = sum_of(weighted, 3);
  return (dot_of(weighted, drift, 3) + 0.5f * luma * luma) * (1.0f / count);
}

#endif
