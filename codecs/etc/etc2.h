// ETC2 colour, alone or with one-bit alpha.
#ifndef SN_ETC_ETC2_H
#define SN_ETC_ETC2_H

#include "etc_planar.h"
#include "etc_search.h"

SN_FN Block etc_encode_color(SN_IN(Tile) source, Settings settings, bool cutout) {
  int level = settings.level;
  EtcTile tile = etc_tile(source, Float4(1.0f, 1.0f, 1.0f, 3.0f), cutout);
  EtcChoice best = etc_predict_halves(tile, 0, cutout);
  if (level > 0) {
    best.error = etc_halves_error(tile, best, cutout);
    EtcChoice other = etc_predict_halves(tile, 1, cutout);
    other.error = etc_halves_error(tile, other, cutout);
    etc_keep_better(best, other);
    Spread spread = etc_spread(tile, cutout);
    other = etc_fit_clusters(etc_split(tile, etc_split_axis(spread, 0.3f), 0.5f, cutout),
                             tile.weights, -1, 0.0f);
    etc_order_h(other, etc_has_holes(tile, cutout));
    other.error = etc_clusters_error(tile, other, cutout);
    etc_keep_better(best, other);
    if (level > 1) {
      etc_search_halves(best, tile, level, cutout);
      etc_search_clusters(best, tile, spread, cutout);
    }
  }
  Trial indexed = etc_pack(tile, best, level > 0, cutout);
  Trial planar = etc_planar(tile, level);
  return pick(planar.error < indexed.error && !etc_has_holes(tile, cutout), planar.block,
              indexed.block);
}

SN_FN Block encode_etc2(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, false);
}

SN_FN Block encode_etc2_a1(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, true);
}

#endif
