// T and H mode, predicted by splitting the texels in two clusters.
#ifndef SN_ETC_ETC_CLUSTERS_H
#define SN_ETC_ETC_CLUSTERS_H

#include "etc_halves.h"
#include "etc_pack.h"

SN_STAGE Spread etc_spread(SN_IN(EtcTile) tile, bool cutout) {
  Moments m = no_moments();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    add_texel(m, etc_texel(tile, i), 3);
    m.count += etc_texel(tile, i).w;
  }
  m.count = cutout ? max(m.count, 1.0f) : Float(16.0f);
  return spread_of(m);
}

// The main axis once the texels have been squeezed along the gray axis to `luma_share`.
SN_FN Float4 etc_split_axis(SN_IN(Spread) spread, float luma_share) {
  float cut = (1.0f - luma_share) / 3.0f;
  Float4 rows = scatter_times(spread, splat4(1.0f), 3);
  Float4 loss = (rows - splat4(0.5f * cut * sum_of(rows, 3))) * cut;
  Spread squeezed = spread;
  squeezed.squares -= loss + loss;
  squeezed.xy -= loss.x + loss.y;
  squeezed.xz -= loss.x + loss.z;
  squeezed.yz -= loss.y + loss.z;
  Float4 axis = main_axis(squeezed, splat4(1.0f), 3);
  return nearest4(axis - splat4(cut * sum_of(axis, 3)));
}

struct EtcClusters {
  Float4 mean[2];                  // w is the count.
  Float scatter[2], deviation[2];  // Of luma: the sums of squared and absolute offsets.
};

SN_STAGE EtcClusters etc_split(SN_IN(EtcTile) tile, Float4 axis, float cut, bool cutout) {
  Float position[16];
  Float low = kHuge, high = -kHuge;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Bool counts = etc_counts(etc_texel(tile, i), cutout);
    position[i] = exact_dot(etc_texel(tile, i), axis, -0.0f, 3);
    low = min(low, pick(counts, position[i], kHuge));
    high = max(high, pick(counts, position[i], -kHuge));
  }
  Float border = low + cut * (high - low);
  Float4 upper = splat4(0.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) upper =
      pick(position[i] > border, upper + etc_texel(tile, i), upper);
  Float4 lower = etc_half_sum(tile.side[0], cutout) + etc_half_sum(tile.side[1], cutout) - upper;
  EtcClusters clusters;
  Float center[2];
  SN_UNROLL for (int k = 0; k < 2; ++k) {
    Float4 sum = k == 0 ? lower : upper;
    clusters.mean[k] = sum * (1.0f / max(sum.w, 1.0f));
    clusters.mean[k].w = sum.w;
    center[k] = nearest(dot_of(clusters.mean[k], tile.weights, 3) + kTieBreak);
    clusters.scatter[k] = clusters.deviation[k] = 0.0f;
  }
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Bool above = position[i] > border;
    Float offset =
        abs(etc_luma(etc_texel(tile, i), tile.weights) - pick(above, center[1], center[0]));
    offset = pick(etc_counts(etc_texel(tile, i), cutout), offset, 0.0f);
    Float upper_offset = pick(above, offset, 0.0f);
    clusters.deviation[0] += offset;
    clusters.deviation[1] += upper_offset;
    clusters.scatter[0] = exact_mad(offset, offset, clusters.scatter[0]);
    clusters.scatter[1] = exact_mad(upper_offset, offset, clusters.scatter[1]);
  }
  clusters.deviation[0] -= clusters.deviation[1];
  clusters.scatter[0] -= clusters.scatter[1];
  return clusters;
}

SN_FN Float etc_distance_index(Float distance) {
  return nearest(clamp(sqrt(distance) * 1.25f - 2.1f, 0.0f, 7.0f));
}

// Form 0 and 1: T mode with that cluster on the single colour. 2: H mode. -1: predicted.
SN_FN EtcChoice etc_fit_clusters(SN_IN(EtcClusters) c, Float4 weights, int form, float bump) {
  Float deviation = c.deviation[0] + c.deviation[1];
  Float h_distance = deviation / max(c.mean[0].w + c.mean[1].w, 1.0f);
  Bool exchange = form < 0 ? c.scatter[1] < c.scatter[0] : Bool(form == 1);
  Float line_scatter = pick(exchange, c.scatter[0], c.scatter[1]);
  Float t_distance =
      1.15f * line_scatter / max(pick(exchange, c.deviation[0], c.deviation[1]), 1.0f);
  Bool is_h = form < 0 ? deviation * h_distance > 0.85f * line_scatter : Bool(form == 2);
  Float index =
      clamp(etc_distance_index(pick(is_h, h_distance, t_distance) / weights.w) + bump, 0.0f, 7.0f);
  EtcChoice choice;
  choice.a = etc_round_base(pick(exchange, c.mean[1], c.mean[0]), make_grid(4, false), 0.2f);
  choice.b = etc_round_base(pick(exchange, c.mean[0], c.mean[1]), make_grid(4, false), 0.7f);
  choice.a.w = choice.b.w = index;
  choice.mode = pick(is_h, kEtcH, kEtcT);
  choice.flip = 0.0f;
  choice.error = kHuge;
  return choice;
}

SN_STAGE Float etc_clusters_error(SN_IN(EtcTile) tile, SN_IN(EtcChoice) choice, bool cutout) {
  EtcKeys keys = etc_keys(etc_cluster_palette(choice, etc_has_holes(tile, cutout)), tile.weights);
  return etc_half_error(tile.side[0], keys, cutout) + etc_half_error(tile.side[1], keys, cutout);
}

#endif
