// A tile as the ETC2 codecs read it.
//
// Their errors leave out the texels' squared lengths, which are the same for every block, so they
// are mostly negative. Wherever `cutout` is true, the format has one-bit alpha.
#ifndef SN_ETC_ETC_TEXELS_H
#define SN_ETC_ETC_TEXELS_H

#include "../common/tile.h"
#include "../common/vector.h"

// w is 1. A transparent texel is all 0, so sums leave it out and their w counts the others.
struct EtcHalf {
  Float4 texel[8];
};

// In the order of the selectors, down the columns.
struct EtcTile {
  EtcHalf side[2];
  Float4 weights;  // Of each channel's squared error: whole numbers, with their sum in w.
  Bool holes;      // Some texel is transparent.
};

SN_FN Bool etc_counts(Float4 texel, bool cutout) { return cutout ? texel.w > 0.0f : Bool(true); }

SN_FN Bool etc_has_holes(SN_IN(EtcTile) tile, bool cutout) {
  return cutout ? tile.holes : Bool(false);
}

SN_FN Float4 etc_texel(SN_IN(EtcTile) tile, int i) { return tile.side[i >> 3].texel[i & 7]; }

SN_FN EtcTile etc_tile(SN_IN(Tile) source, Float4 weights, bool cutout) {
  EtcTile tile;
  tile.weights = weights;
  tile.holes = Bool(false);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 c = source.texel[4 * (i & 3) + (i >> 2)];
    Bool hole = cutout ? c.w < 128.0f : Bool(false);
    tile.side[i >> 3].texel[i & 7] = pick(hole, splat4(0.0f), Float4(c.x, c.y, c.z, 1.0f));
    tile.holes = tile.holes || hole;
  }
  return tile;
}

// Exchanging the top right and bottom left quarters makes the top and bottom halves the sides.
SN_FN EtcHalf etc_half(SN_IN(EtcTile) tile, int side, Bool flip) {
  EtcHalf texels = tile.side[side];
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    if (((i >> 1) & 1) == side) continue;
    texels.texel[i] = pick(flip, tile.side[1 - side].texel[i ^ 2], texels.texel[i]);
  }
  return texels;
}

SN_FN Float4 etc_half_sum(SN_IN(EtcHalf) texels, bool cutout) {
  Float4 sum = ((texels.texel[0] + texels.texel[1]) + (texels.texel[4] + texels.texel[5])) +
               ((texels.texel[2] + texels.texel[3]) + (texels.texel[6] + texels.texel[7]));
  if (!cutout) sum.w = 8.0f;
  return sum;
}

// Every modifier moves a colour along the gray axis. Unless the result is clamped, the error then
// splits into a part that the base colour fixes and one in this number, over the weights' sum.
SN_FN Float etc_luma(Float4 color, Float4 weights) { return exact_dot(color, weights, -0.0f, 3); }

#endif
