// Predicts a block in T or H mode by splitting the texels into two clusters.
#ifndef SN_ETC_ETC_CLUSTERS_H
#define SN_ETC_ETC_CLUSTERS_H

#include "etc_pack.h"

// The main axis once luma, which a cluster's own colours can follow, is shrunk to a quarter.
// Factors from 0.1 to 1 are within 0.02 dB.
SN_STAGE Float4 etc_split_axis(SN_IN(EtcTile) tile, bool cutout) {
  Moments moments = no_moments();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    add_texel(moments, etc_texel(tile, i), 3);
    moments.count += etc_texel(tile, i).w;
  }
  moments.count = cutout ? max(moments.count, 1.0f) : Float(16.0f);
  // Shrinking takes a quarter of the channels' sum from each.
  Spread spread = spread_of(moments);
  Float4 rows = scatter_times(spread, splat4(1.0f), 3);
  Float4 loss = (rows - splat4(0.125f * sum_of(rows, 3))) * 0.25f;
  spread.squares -= loss + loss;
  spread.xy -= loss.x + loss.y;
  spread.xz -= loss.x + loss.z;
  spread.yz -= loss.y + loss.z;
  Float4 axis = main_axis(spread, splat4(1.0f), 3);
  return nearest4(axis - splat4(0.25f * sum_of(axis, 3)));
}

struct EtcClusters {
  Float4 mean[2];  // w is the number of texels.
  // The sums of the absolute and squared offsets from the mean in r + g + b.
  Float deviation[2], scatter[2];
};

// Cuts the texels' range along `axis` at the fraction `cut`.
SN_STAGE EtcClusters etc_split(SN_IN(EtcTile) tile, Float4 axis, float cut, bool cutout) {
  Float position[16];
  Float low = kHuge, high = -kHuge;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Bool counts = etc_counts(etc_texel(tile, i), cutout);
    position[i] = exact_dot(etc_texel(tile, i), axis, -0.0f, 3);
    low = pick(counts, min(low, position[i]), low);
    high = pick(counts, max(high, position[i]), high);
  }
  Float border = low + cut * (high - low);
  Float4 upper = splat4(0.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    upper = pick(position[i] > border, upper + etc_texel(tile, i), upper);
  }
  Float4 whole = etc_half_sum(tile.side[0], cutout) + etc_half_sum(tile.side[1], cutout);
  EtcClusters c;
  Float center[2];
  SN_UNROLL for (int k = 0; k < 2; ++k) {
    c.mean[k] = etc_mean(k == 0 ? whole - upper : upper);
    c.deviation[k] = c.scatter[k] = 0.0f;
    center[k] = nearest(sum_of(c.mean[k], 3) + kTieBreak);
  }
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Bool above = position[i] > border;
    Float offset = abs(sum_of(etc_texel(tile, i), 3) - pick(above, center[1], center[0]));
    offset = pick(etc_counts(etc_texel(tile, i), cutout), offset, 0.0f);
    Float upper_offset = pick(above, offset, 0.0f);
    c.deviation[0] += offset;
    c.deviation[1] += upper_offset;
    c.scatter[0] = exact_mad(offset, offset, c.scatter[0]);
    c.scatter[1] = exact_mad(upper_offset, offset, c.scatter[1]);
  }
  c.deviation[0] -= c.deviation[1];
  c.scatter[0] -= c.scatter[1];
  return c;
}

// The distances' square roots are close to evenly spaced.
SN_FN Float etc_distance_index(Float wanted) {
  return nearest(clamp(sqrt(wanted) * 1.25f - (2.1f - kTieBreak), 0.0f, 7.0f));
}

// Form 0 is the predicted mode, form 1 the other of T and H, and form 2 is T mode with the looser
// cluster on the single colour. `bump` is added to the distance's index.
SN_FN EtcChoice etc_fit_clusters(SN_IN(EtcClusters) c, int form, float bump) {
  Float deviation = c.deviation[0] + c.deviation[1];
  Float h_distance = deviation / max(c.mean[0].w + c.mean[1].w, 1.0f);
  Bool exchange = (c.scatter[1] < c.scatter[0]) != Bool(form == 2);
  Float t_scatter = pick(exchange, c.scatter[0], c.scatter[1]);
  Float t_distance = 1.15f * t_scatter / max(pick(exchange, c.deviation[0], c.deviation[1]), 1.0f);
  // Each side is the scatter that the mode would remove. This factor and the one above may move by
  // a tenth for under 0.01 dB.
  Bool h_predicted = deviation * h_distance > 0.851f * t_scatter;
  Bool is_h = form == 2 ? Bool(false) : h_predicted != Bool(form == 1);
  Float index = etc_distance_index(pick(is_h, h_distance, t_distance) * (1.0f / 3.0f));
  index = clamp(index + bump, 0.0f, 7.0f);
  Float4 a = etc_codes(pick(exchange, c.mean[1], c.mean[0]), make_grid(4, false));
  Float4 b = etc_codes(pick(exchange, c.mean[0], c.mean[1]), make_grid(4, false));
  return etc_choice(with_w(a, index), with_w(b, index), pick(is_h, kEtcH, kEtcT), 0.0f);
}

SN_FN EtcChoice etc_predict_clusters(SN_IN(EtcTile) tile, bool cutout) {
  EtcChoice choice =
      etc_fit_clusters(etc_split(tile, etc_split_axis(tile, cutout), 0.5f, cutout), 0, 0.0f);
  etc_order_h(choice, etc_has_holes(tile, cutout));
  return choice;
}

#endif
