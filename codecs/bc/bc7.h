// BC7. Level 0 encodes one predicted mode with one subset; level 1 also tries two subsets; levels 2
// and 3 search, and level 3 reaches all modes.
#ifndef SN_BC_BC7_H
#define SN_BC_BC7_H

#include "bc7_one_subset.h"
#include "bc7_search.h"
#include "bc7_two_subsets.h"

SN_FN Block bc7_encode(SN_IN(Tile) tile, Settings settings, int channels) {
  Moments moments = tile_moments(tile, channels);
  Spread spread = spread_of(moments);
  Bool varies = !is_flat(spread, channels);
  Block block = make_block(0u, 0u, 0u, 0u);
  if (any_lane(!varies)) block = bc7_pack_flat(first_texel(tile, channels));
  if (!any_lane(varies)) return block;

  if (settings.level > 1 && channels == 3)
    return pick(varies, bc7_search_rgb(tile, settings), block);
  if (settings.level > 1) return pick(varies, bc7_search_rgba(tile, settings), block);

  Float4 weights = metric_weights(settings, spread);
  Trial best = bc7_one_subset(tile, spread, weights, channels);
  best.block = pick(varies, best.block, block);
  best.error = pick(varies, best.error, 0.0f);
  if (settings.level > 0 && any_lane(is_worth_improving(best)))
    improve(best, bc7_two_subsets(tile, moments, spread, weights, channels));
  return best.block;
}

SN_FN Block encode_bc7_rgb(SN_IN(Tile) tile, Settings settings) {
  return bc7_encode(tile, settings, 3);
}
SN_FN Block encode_bc7_rgba(SN_IN(Tile) tile, Settings settings) {
  return bc7_encode(tile, settings, 4);
}

#endif
