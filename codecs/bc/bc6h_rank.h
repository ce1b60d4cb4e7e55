// Chooses BC6H partitions from a tile's statistics, without fitting any.
#ifndef SN_BC_BC6H_RANK_H
#define SN_BC_BC6H_RANK_H

#include "../common/ranking.h"
#include "bptc_split.h"

// By what two lines of eight indices would leave.
SN_STAGE Ranking bc6h_rank_shapes(SN_IN(Tile) given, Float4 weights) {
  Tile tile;
  Float4 scales = sqrt4(weights) * (1.0f / 64.0f);  // Keeps every key below kHuge.
  SN_UNROLL for (int i = 0; i < 16; ++i) tile.texel[i] = given.texel[i] * scales;
  set_pairs(tile, false);
  Moments whole = tile_moments(tile, 3);
  Ranking ranking = empty_ranking();
  for (int p = 0; p < kBptcPartitions; ++p) {
    int mask = int(kBc7Partitions[p]);
    Moments second = no_moments();
    second.count = float(count_bits16(mask & 0xffff));
    SN_UNROLL for (int i = 1; i < 16; ++i) {
      if (((mask >> i) & 1) != 0) add_texel(second, tile.texel[i], 3);
    }
    Split split;
    split.first = spread_of(without(whole, second));
    split.second = spread_of(second);
    LineShare share = split_share(split, 3);
    enter(ranking, make_key((share.off + index_error(share.along, 8)) * 32.0f, UInt(p)));
  }
  return ranking;
}

SN_FN UInt bc6h_take_best_shape(SN_INOUT(Ranking) ranking) {
  UInt number = candidate_of(take_best(ranking)) & UInt(kBptcPartitions - 1);
  return (number << 20) | SN_LOOKUP(kBc7Partitions, number);
}

#endif
