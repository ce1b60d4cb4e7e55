// BC7's upper levels, as a funnel: rank every candidate from statistics, fit the likeliest of each
// family once, and fit the best of those from several starts.
#ifndef SN_BC_BC7_SEARCH_H
#define SN_BC_BC7_SEARCH_H

#include "bc7_finish.h"
#include "bc7_rank.h"
#include "bc7_refine.h"

// In the order of search.
SN_CONST int kBc7OneLine = 0;
SN_CONST int kBc7TwoPlanes = 1;
SN_CONST int kBc7TwoSubsets = 2;
SN_CONST int kBc7ThreeSubsets = 3;
SN_CONST int kBc7Finalists = 4;

// How many of a family's candidates are fitted. With alpha, second planes matter more than subsets.
SN_FN int bc7_tries(int family, int level, int channels) {
  int alpha = channels - 3;
  if (family == kBc7TwoPlanes) return level == 2 ? 1 + alpha : 3;
  if (family == kBc7TwoSubsets) return level == 2 ? 1 : 4 - alpha;
  if (family == kBc7ThreeSubsets) return level == 2 ? 0 : 2 - alpha;
  if (family == kBc7Finalists) return level == 2 ? 1 : 3;
  return 1;
}

SN_FN Bc7Effort bc7_effort(int family, Settings settings, int channels) {
  Bc7Effort effort;
  effort.starts = family < kBc7Finalists ? 1 : (settings.level == 3 ? 6 : (channels == 3 ? 4 : 2));
  effort.refits = family < kBc7Finalists ? 0 : settings.level - 2;
  effort.counts_drift = settings.metric == kMetricPerceptual;
  return effort;
}

// What storing no alpha costs in modes 0 to 3. They are ruled out unless the block is near opaque.
SN_FN Float bc7_opaque_error(SN_IN(Spread) spread, Float4 weights, int channels) {
  if (channels < 4) return 0.0f;
  Float error = error_from(spread, splat4(255.0f), Float4(0.0f, 0.0f, 0.0f, weights.w), 4);
  return pick(spread.mean.w < 250.0f, 2.0f * kHuge, error);
}

SN_FN Block bc7_search(SN_IN(Tile) tile, Settings settings, int channels) {
  Spread spread = spread_of(tile_moments(tile, channels));
  Float4 weights = metric_weights(settings, spread);
  Float opaque_error = bc7_opaque_error(spread, weights, channels);
  // Level 2's one finalist is always level 3's first, so that level 3 cannot fall behind it.
  Float leader = kHuge;
  Ranking runners_up = empty_ranking();
  Float best_error = pick(is_flat(spread, channels), 0.0f, kHuge);
  UInt best = 0u;
  Bc7Lines best_lines = bc7_no_lines();
  for (int family = 0; family <= kBc7Finalists && any_lane(best_error > 0.0f); ++family) {
    int tries = bc7_tries(family, settings.level, channels);
    if (tries == 0 || (family == kBc7ThreeSubsets && !any_lane(opaque_error < kHuge))) continue;
    Ranking ranking = runners_up;
    if (family == kBc7OneLine) put_first(ranking, make_key(0.0f, bc7_candidate(6, 0)));
    if (family == kBc7TwoPlanes) ranking = bc7_rank_planes(spread, weights, channels);
    if (family == kBc7TwoSubsets || family == kBc7ThreeSubsets) {
      ranking = bc7_rank_shapes(tile, spread, weights, opaque_error, family == kBc7ThreeSubsets,
                                settings.level == 2 ? 32 : 64, channels);
    }
    if (family == kBc7Finalists) put_first(ranking, leader);
    for (int n = 0; n < tries; ++n) {
      Float key = take_best(ranking);
      Bool wanted = key < kHuge && best_error > 0.0f;
      if (!any_lane(wanted)) break;
      UInt candidate = pick(wanted, candidate_of(key), bc7_candidate(6, 0));
      UInt masks = bc7_subset_masks(candidate);
      Float error = pick(candidate < bc7_candidate(4, 0), opaque_error, 0.0f);
      Bc7Lines lines = bc7_no_lines();
      for (int part = 0; any_lane(bc7_part_count(candidate) > UInt(part)); ++part) {
        Bc7Line fitted = bc7_fit_part(tile, bc7_spec(candidate, masks, part, weights),
                                      bc7_effort(family, settings, channels), channels);
        bc7_set_line(lines, part, fitted.ends);
        error += fitted.error;
      }
      key = pick(wanted, make_key(error, candidate), kHuge);
      bool may_lead = n < bc7_tries(family, 2, channels);
      enter(runners_up, may_lead ? max(key, leader) : key);
      if (may_lead) leader = min(key, leader);
      Bool better = wanted && error < best_error;
      best_error = pick(better, error, best_error);
      best = pick(better, candidate, best);
      SN_UNROLL for (int part = 0; part < 3; ++part) {
        best_lines.a[part] = pick(better, lines.a[part], best_lines.a[part]);
        best_lines.b[part] = pick(better, lines.b[part], best_lines.b[part]);
      }
    }
  }
  return bc7_finish(tile, best, best_lines, weights, channels);
}

// As calls on a copy of the tile, so that a CPU's compiler lays out the lower levels without them.
SN_STAGE Block bc7_search_rgb(Tile tile, Settings settings) {
  return bc7_search(tile, settings, 3);
}

SN_STAGE Block bc7_search_rgba(Tile tile, Settings settings) {
  return bc7_search(tile, settings, 4);
}

#endif
