// ETC2 colour, alone or with one-bit alpha. Each level tries all that the one below does, and from
// level 1 up the errors compared are exact.
#ifndef SN_ETC_ETC2_H
#define SN_ETC_ETC2_H

#include "etc_clusters_search.h"
#include "etc_halves_search.h"
#include "etc_planar.h"

// Level 1 predicts a block in each family of modes, and levels 2 and 3 search from there. Packing
// finds each error again, but without the perceptual metric's drift.
SN_STAGE Block etc_encode_all_modes(SN_IN(Tile) source, int level, bool perceptual, bool cutout) {
  EtcTile tile = etc_tile(source, cutout);
  EtcChoice choice = etc_predict_halves(tile, cutout);
  for (int turn = 2; turn <= level; ++turn) {
    etc_search_halves(choice, tile, turn, perceptual, cutout);
  }
  Trial best = etc_pack_halves(tile, choice, perceptual, cutout);
  if (perceptual) best.error = choice.error;

  Trial planar = etc_planar(tile, level, perceptual, cutout);
  keep_nearer(best, planar.block, planar.error);

  if (level == 1) {
    choice = etc_predict_clusters(tile, cutout);
  } else {
    choice = etc_search_clusters(tile, level, perceptual, cutout);
  }
  Trial clustered = etc_pack_clusters(tile, choice, perceptual, cutout);
  keep_nearer(best, clustered.block, perceptual ? choice.error : clustered.error);
  return best.block;
}

// T and H mode would double level 0's work, so they only stand in for the individual mode that
// one-bit alpha lacks: where differential mode is at the end of its reach.
SN_FN Block etc_encode_level0(SN_IN(Tile) source, bool cutout) {
  EtcTile tile = etc_tile(source, cutout);
  EtcChoice choice = etc_predict_halves(tile, cutout);
  Trial best = etc_pack_halves(tile, choice, false, cutout);
  Trial planar = etc_planar(tile, 0, false, cutout);
  keep_nearer(best, planar.block, planar.error);
  Bool stretched = max_of(abs4(choice.b - choice.a + splat4(0.5f)), 3) > 3.0f;
  if (!cutout || !any_lane(stretched)) return best.block;
  Trial clustered = etc_pack_clusters(tile, etc_predict_clusters(tile, cutout), false, cutout);
  return pick(stretched && clustered.error < best.error, clustered.block, best.block);
}

SN_FN Block etc_encode_color(SN_IN(Tile) source, Settings settings, bool cutout) {
  if (settings.level == 0) return etc_encode_level0(source, cutout);
  bool perceptual = settings.level > 1 && settings.metric == kMetricPerceptual;
  return etc_encode_all_modes(source, settings.level, perceptual, cutout);
}

SN_FN Block encode_etc2(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, false);
}

SN_FN Block encode_etc2_a1(SN_IN(Tile) tile, Settings settings) {
  return etc_encode_color(tile, settings, true);
}

#endif
