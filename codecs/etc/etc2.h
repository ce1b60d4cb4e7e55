// ETC2 colour, alone or with one-bit alpha. Each level tries all that the one below does, and from
// level 1 up the errors compared are exact.
#ifndef SN_ETC_ETC2_H
#define SN_ETC_ETC2_H

#include "etc_clusters_search.h"
#include "etc_halves_search.h"
#include "etc_planar.h"

SN_FN Trial etc_better_of(SN_IN(Trial) best, SN_IN(Trial) other) {
  Trial trial;
  trial.block = pick(other.error < best.error, other.block, best.block);
  trial.error = min(other.error, best.error);
  return trial;
}

// Levels 0 and 1.
SN_FN Block etc_encode_predicted(SN_IN(Tile) source, int level, bool cutout) {
  EtcTile tile = etc_tile(source, cutout);
  Trial best = etc_pack_halves(tile, etc_predict_halves(tile, cutout), false, cutout);
  if (level == 0) return etc_better_of(best, etc_planar(tile, 0, false, cutout)).block;
  best = etc_better_of(best, etc_planar(tile, 1, false, cutout));
  return etc_better_of(best,
                       etc_pack_clusters(tile, etc_predict_clusters(tile, cutout), false, cutout))
      .block;
}

// Levels 2 and 3. Only the searches' own errors have all of the perceptual metric.
SN_STAGE Block etc_encode_searched(SN_IN(Tile) source, int level, bool perceptual, bool cutout) {
  EtcTile tile = etc_tile(source, cutout);
  EtcChoice choice = etc_predict_halves(tile, cutout);
  for (int pass = 2; pass <= level; ++pass)
    etc_search_halves(choice, tile, pass, perceptual, cutout);
  Trial best = etc_pack_halves(tile, choice, perceptual, cutout);
  best.error = choice.error;
  best = etc_better_of(best, etc_planar(tile, level, perceptual, cutout));
  choice = etc_search_clusters(tile, level, perceptual, cutout);
  return pick(choice.error < best.error, etc_pack_clusters(tile, choice, perceptual, cutout).block,
              best.block);
}

SN_FN Block etc_encode_color(SN_IN(Tile) tile, Settings settings, bool cutout) {
  if (settings.level < 2) return etc_encode_predicted(tile, settings.level, cutout);
  return etc_encode_searched(tile, settings.level, settings.metric == kMetricPerceptual, cutout);
}

SN_FN Block encode_etc2(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, false);
}

SN_FN Block encode_etc2_a1(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, true);
}

#endif
