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

// Level 1 predicts a block in each family of modes, and levels 2 and 3 search from there. Packing
// finds each error again, but without the perceptual metric's drift.
SN_STAGE Block etc_encode_all_modes(SN_IN(Tile) source, int level, bool perceptual, bool cutout) {
  EtcTile tile = etc_tile(source, cutout);
  EtcChoice choice = etc_predict_halves(tile, cutout);
  for (int pass = 2; pass <= level; ++pass) {
    etc_search_halves(choice, tile, pass, perceptual, cutout);
  }
  Trial best = etc_pack_halves(tile, choice, perceptual, cutout);
  if (perceptual) best.error = choice.error;

  best = etc_better_of(best, etc_planar(tile, level, perceptual, cutout));

  choice = level == 1 ? etc_predict_clusters(tile, cutout)
                      : etc_search_clusters(tile, level, perceptual, cutout);
  Trial clustered = etc_pack_clusters(tile, choice, perceptual, cutout);
  if (perceptual) clustered.error = choice.error;
  return etc_better_of(best, clustered).block;
}

SN_FN Block etc_encode_color(SN_IN(Tile) source, Settings settings, bool cutout) {
  bool perceptual = settings.level > 1 && settings.metric == kMetricPerceptual;
  if (settings.level > 0) return etc_encode_all_modes(source, settings.level, perceptual, cutout);
  // T and H mode would double level 0's work.
  EtcTile tile = etc_tile(source, cutout);
  Trial halves = etc_pack_halves(tile, etc_predict_halves(tile, cutout), false, cutout);
  return etc_better_of(halves, etc_planar(tile, 0, false, cutout)).block;
}

SN_FN Block encode_etc2(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, false);
}

SN_FN Block encode_etc2_a1(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, true);
}

#endif
