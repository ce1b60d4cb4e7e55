// Ranks the candidates of each family of BC7 modes by the error that statistics predict.
#ifndef SN_BC_BC7_RANK_H
#define SN_BC_BC7_RANK_H

#include "../common/flat_view.h"
#include "../common/ranking.h"
#include "bc7_one_subset.h"
#include "bc7_part.h"

// Mirrored shapes and like channels often tie, and a GPU's last bit must not be what decides.
SN_FN float bc7_handicap(int variant) { return 1.0f + float(variant) * (1.0f / 2048.0f); }

SN_FN void bc7_enter_plane(SN_INOUT(Ranking) ranking, Float error, int mode, int variant,
                           UInt planned) {
  UInt candidate = bc7_candidate(mode, variant);
  enter(ranking,
        make_key(pick(candidate == planned, 0.0f, error * bc7_handicap(variant)), candidate));
}

// Modes 4 and 5, with every rotation and index selection. The lower levels' choice comes first, so
// that the search cannot fall behind them.
SN_FN Ranking bc7_rank_planes(SN_IN(Spread) spread, Float4 weights, int channels) {
  Bc7Plan plan = bc7_plan(spread, weights, channels);
  UInt planned = pick(plan.mode4, bc7_candidate(4, 0), bc7_candidate(5, 0)) |
                 pick(plan.fine_color, 4u, 0u) | bc7_rotation(plan.plane);
  planned = pick(plan.mode6, bc7_candidate(6, 0), planned);
  Spread scaled = weighted_spread(spread, weights);
  Float trace = sum_of(scaled.squares, channels);
  Float4 own = minors_by_channel(scaled, channels);
  Float minors = 0.5f * sum_of(own, channels);
  Ranking ranking = empty_ranking();
  for (int channel = 0; channel < channels; ++channel) {
    Float4 mask = channel_mask(float(channel));
    Float plane = dot_of(scaled.squares, mask, channels);
    LineShare rest = share_from_minors(trace - plane, minors - dot_of(own, mask, channels));
    int rotation = (channel + 1) & 3;
    Float mode5 = rest.off + index_error(rest.along + plane, 4) + bc7_rounding(5, weights);
    Float mode4 = rest.off + bc7_rounding(4, weights);
    bc7_enter_plane(ranking, mode5, 5, rotation, planned);
    bc7_enter_plane(ranking, mode4 + index_error(rest.along, 4) + index_error(plane, 8), 4,
                    rotation, planned);
    bc7_enter_plane(ranking, mode4 + index_error(rest.along, 8) + index_error(plane, 4), 4,
                    rotation | 4, planned);
  }
  return ranking;
}

// The first `count` partitions of modes 0 and 2 if `thirds`, and else of modes 1, 3 and 7.
// `opaque_error` is what storing no alpha costs.
SN_FN Ranking bc7_rank_shapes(SN_IN(Tile) tile, SN_IN(Spread) spread, Float4 weights,
                              Float opaque_error, bool thirds, int count, int channels) {
  FlatView view = flat_view(tile, spread, weights, channels);
  // Each family has a mode with 3-bit indices, and one with 2-bit indices and finer ends.
  int fine_mode = thirds ? 0 : 1, coarse_mode = fine_mode + 2;
  Float fine_cost = opaque_error + bc7_rounding(fine_mode, weights);
  Float coarse_cost = opaque_error + bc7_rounding(coarse_mode, weights);
  Bool mode7 = Bool(channels == 4 && !thirds) && bc7_rounding(7, weights) < coarse_cost;
  coarse_cost = pick(mode7, bc7_rounding(7, weights), coarse_cost);
  UInt coarse = pick(mode7, bc7_candidate(7, 0), bc7_candidate(coarse_mode, 0));
  Ranking ranking = empty_ranking();
  for (int p = 0; p < count; ++p) {
    int masks = thirds ? int(kBc7Thirds[p]) : int(kBc7Partitions[p]) & 0xffff;
    LineShare share = shape_share(view, masks & 0xffff, (masks >> 16) & 0xffff);
    Float coarse_error = share.off + index_error(share.along, 4) + coarse_cost;
    enter(ranking, make_key(coarse_error * bc7_handicap(p), coarse | UInt(p)));
    if (thirds && p >= 16) continue;
    Float fine_error = share.off + index_error(share.along, 8) + fine_cost;
    enter(ranking, make_key(fine_error * bc7_handicap(p), bc7_candidate(fine_mode, p)));
  }
  return ranking;
}

#endif
