// The upper levels' search of T and H mode: a descent on the exact error from several predictions.
#ifndef SN_ETC_ETC_CLUSTERS_SEARCH_H
#define SN_ETC_ETC_CLUSTERS_SEARCH_H

#include "etc_clusters.h"
#include "etc_groups.h"

// For a regression of luma on a sign that is 1, -1 and 0 in these three groups of one cluster: the
// covariance in x and the variance in y.
SN_FN Float4 etc_sign_terms(Float4 up, Float4 down, Float4 middle) {
  Float4 sum = up + down + middle, signed_sum = up - down;
  Float mean_sign = signed_sum.w / max(sum.w, 1.0f);
  return Float4(sum_of(signed_sum, 3) - mean_sign * sum_of(sum, 3),
                up.w + down.w - mean_sign * signed_sum.w, 0.0f, 0.0f);
}

// The least-squares distance for these groups, then the base colours for that distance.
SN_FN void etc_refit_clusters(SN_INOUT(EtcChoice) choice, SN_IN(EtcGroups) groups, Bool holes) {
  Bool is_t = choice.mode == kEtcT;
  Float4 none = splat4(0.0f);
  Float4 terms = pick(is_t, etc_sign_terms(groups.sum[1], groups.sum[3], groups.sum[2]),
                      etc_sign_terms(groups.sum[0], groups.sum[1], none) +
                          etc_sign_terms(groups.sum[2], groups.sum[3], none));
  // The variance is at least a half, unless the groups say nothing about the distance.
  Float index = etc_distance_index(max(terms.x, 0.0f) / (3.0f * max(terms.y, 0.25f)));
  choice.a.w = choice.b.w = pick(terms.y > 0.25f, index, choice.a.w);
  EtcPalette palette = etc_cluster_palette(choice, holes);
  EtcPull a = etc_no_pull(), b = etc_no_pull();
  etc_add_pull(a, groups.sum[0], palette.color[0], Bool(true));
  etc_add_pull(a, groups.sum[1], palette.color[1], !is_t);
  etc_add_pull(b, groups.sum[1], palette.color[1], is_t);
  etc_add_pull(b, groups.sum[2], palette.color[2], Bool(true));
  etc_add_pull(b, groups.sum[3], palette.color[3], Bool(true));
  choice.a = etc_pulled(choice.a, a, make_grid(4, false));
  choice.b = etc_pulled(choice.b, b, make_grid(4, false));
}

// Takes the exact errors of `start` and of `refits` blocks after it.
SN_STAGE void etc_descend_clusters(SN_INOUT(EtcChoice) best, SN_IN(EtcTile) tile,
                                   SN_IN(EtcChoice) start, int refits, bool perceptual,
                                   bool cutout) {
  Bool holes = etc_has_holes(tile, cutout);
  EtcChoice choice = start;
  for (int left = refits; left >= 0; --left) {
    etc_order_h(choice, holes);
    EtcPalette palette = etc_cluster_palette(choice, holes);
    bool sums = perceptual || left > 0;
    EtcGroups groups = etc_group(tile.side[0], palette, sums, perceptual, cutout);
    EtcGroups right = etc_group(tile.side[1], palette, sums, perceptual, cutout);
    SN_UNROLL for (int k = 0; k < 4; ++k) groups.sum[k] += right.sum[k];
    choice.error = groups.error + right.error;
    if (perceptual) choice.error += etc_drift_error(etc_drift(groups, palette), 16.0f);
    etc_keep_better(best, choice);
    if (left > 0) etc_refit_clusters(choice, groups, holes);
  }
}

// 0, 1, -1, 2, -2 and so on.
SN_FN float etc_outwards(int i) { return float((i & 1) == 1 ? (i + 1) >> 1 : -(i >> 1)); }

// The first start is level 1's block, and level 3 has all of level 2's.
SN_STAGE EtcChoice etc_search_clusters(SN_IN(EtcTile) tile, int level, bool perceptual,
                                       bool cutout) {
  // Any one more of these gains level 3 under 0.02 dB.
  int cuts = level == 2 ? 1 : 3, distances = level - 1, refits = level - 1;
  Float4 axis = etc_split_axis(tile, cutout);
  EtcChoice best = etc_choice(splat4(0.0f), splat4(0.0f), kEtcT, 0.0f);
  for (int cut = 0; cut < cuts; ++cut) {
    EtcClusters clusters = etc_split(tile, axis, 0.5f + etc_outwards(cut) * 0.3125f, cutout);
    for (int form = 0; form < 3; ++form) {
      for (int d = 0; d < distances; ++d) {
        etc_descend_clusters(best, tile, etc_fit_clusters(clusters, form, etc_outwards(d)), refits,
                             perceptual, cutout);
      }
    }
  }
  return best;
}

#endif
