// The 32 partitions that BC6H shares with BC7. A shape is a partition's number << 20 | its entry in
// kBc7Partitions.
#ifndef SN_BC_BPTC_SPLIT_H
#define SN_BC_BPTC_SPLIT_H

#include "../common/shape.h"
#include "bc7_shapes.h"

SN_CONST int kBptcPartitions = 32;

// The one that best cuts the main axis in two. Searching BC7's other 32 as well gains 0.01 dB.
SN_FN UInt bptc_best_shape(SN_IN(Tile) tile, SN_IN(Spread) spread, Float4 weights, int channels) {
  RowSums sums = row_sums(tile, spread, weights, channels);
  ShapeSearch search = start_shape_search();
  SN_UNROLL for (int p = 0; p < kBptcPartitions; ++p) {
    consider_shape(search, sums, (p << 20) | int(kBc7Partitions[p]));
  }
  return search.shape;
}

// The second subset's anchor is one of three texels.
SN_FN Float4 bptc_anchor_texel(SN_IN(Tile) tile, UInt anchor) {
  return pick(anchor == 2u, tile.texel[2], pick(anchor == 8u, tile.texel[8], tile.texel[15]));
}

#endif
