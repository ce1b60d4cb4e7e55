// The upper levels' searches.
#ifndef SN_ETC_ETC_SEARCH_H
#define SN_ETC_ETC_SEARCH_H

#include "etc_clusters.h"

struct EtcGroups {
  Float4 sum[4];
  Float error;
};

SN_STAGE EtcGroups etc_group(SN_IN(EtcHalf) texels, SN_IN(EtcPalette) palette, Float4 weights,
                             bool cutout) {
  EtcKeys keys = etc_keys(palette, weights);
  Float rg[4], bn[4];
  SN_UNROLL for (int k = 0; k < 4; ++k) rg[k] = bn[k] = 0.0f;
  UInt sum = 0u;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    Float4 c = texels.texel[i];
    UInt key = etc_least_key(keys, c, cutout);
    sum += key >> 2;
    Float x = exact_mad(c.y, 4096.0f, c.x), y = exact_mad(c.w, 4096.0f, c.z);
    SN_UNROLL for (int k = 0; k < 4; ++k) {
      Bool member = (key & 3u) == UInt(k);
      rg[k] = pick(member, rg[k] + x, rg[k]);
      bn[k] = pick(member, bn[k] + y, bn[k]);
    }
  }
  EtcGroups groups;
  groups.error = etc_error_of_keys(sum);
  SN_UNROLL for (int k = 0; k < 4; ++k) {
    Float g = nearest(rg[k] * (1.0f / 4096.0f)), n = nearest(bn[k] * (1.0f / 4096.0f));
    groups.sum[k] = Float4(exact_mad(g, -4096.0f, rg[k]), g, exact_mad(n, -4096.0f, bn[k]), n);
  }
  return groups;
}

struct EtcPull {
  Float4 sum, count;
};

SN_FN Float etc_unclamped(Float value) { return pick(abs(value - 127.5f) < 128.0f, 1.0f, 0.0f); }

SN_FN void etc_add_pull(SN_INOUT(EtcPull) pull, Float4 group, Float4 color, Float share) {
  Float4 moves =
      Float4(etc_unclamped(color.x), etc_unclamped(color.y), etc_unclamped(color.z), 0.0f) * share;
  pull.sum += exact_mad4(color, -group.w, group) * moves;
  pull.count = exact_mad4(moves, group.w, pull.count);
}

SN_FN Float4 etc_pulled(Float4 code, SN_IN(EtcPull) pull, SN_IN(Grid) grid) {
  Float4 base = etc_widen(code, grid) + Float4(pull.sum.x / max(pull.count.x, 1.0f),
                                               pull.sum.y / max(pull.count.y, 1.0f),
                                               pull.sum.z / max(pull.count.z, 1.0f), 0.0f);
  base.w = code.w;
  return etc_round_base(base, grid, 0.0f);
}

SN_FN EtcPull etc_no_pull() {
  EtcPull pull;
  pull.sum = pull.count = splat4(0.0f);
  return pull;
}

struct EtcSide {
  Float4 code;
  Float error;
};

SN_STAGE void etc_descend_half(SN_INOUT(EtcSide) best, SN_IN(EtcHalf) texels, Float4 start,
                               Float4 low, float width, SN_IN(Grid) grid, Float4 weights,
                               Bool holes, int steps, bool cutout) {
  Float4 code = start;
  for (int step = 0; step < steps; ++step) {
    code = etc_within(code, low, width);
    EtcPalette palette = etc_half_palette(code, grid, holes);
    EtcGroups groups = etc_group(texels, palette, weights, cutout);
    best.code = pick(groups.error < best.error, code, best.code);
    best.error = min(groups.error, best.error);
    EtcPull pull = etc_no_pull();
    SN_UNROLL for (int k = 0; k < 4; ++k) etc_add_pull(pull, groups.sum[k], palette.color[k], 1.0f);
    code = etc_pulled(code, pull, grid);
  }
}

SN_FN void etc_search_halves(SN_INOUT(EtcChoice) best, SN_IN(EtcTile) tile, int level,
                             bool cutout) {
  Bool holes = etc_has_holes(tile, cutout);
  for (int form = 0; form < (cutout ? 2 : 4); ++form) {
    EtcChoice choice;
    choice.flip = float(form & 1);
    choice.mode = form < 2 ? kEtcDifferential : kEtcIndividual;
    Grid grid = etc_grid(choice.mode);
    EtcHalf texels[2];
    EtcLumas lumas[2];
    EtcSide side[2];
    SN_UNROLL for (int s = 0; s < 2; ++s) {
      texels[s] = etc_half(tile, s, choice.flip > 0.0f);
      lumas[s] = etc_lumas(texels[s], tile.weights, cutout);
      side[s].code = etc_round_base(
          etc_predict_half(texels[s], tile.weights, holes, 1, cutout).base, grid, 0.7f);
      side[s].error = kHuge;
    }
    Float t0[2];
    t0[0] = side[0].code.w;
    t0[1] = side[1].code.w;
    int nt = level > 2 ? 5 : 2, ns = level > 2 ? 3 : 1;
    for (int j = -1; j < nt * ns; ++j) {
      for (int s = 0; s < 2; ++s) {
        Float4 start = side[s].code;
        if (j >= 0) {
          Float table = clamp(t0[s] - 1.0f, 0.0f, float(8 - nt)) + float(j / ns);
          Float center = 0.5f * (lumas[s].low + lumas[s].high) +
                         (float(j % ns) - 0.5f * float(ns - 1)) * 0.5f * etc_large_modifier(table) *
                             tile.weights.w;
          start = etc_round_base(
              etc_fit_half(texels[s], lumas[s], nearest(center), table, tile.weights, holes, cutout)
                  .base,
              grid, 0.3f);
        }
        Float4 low = form < 2 ? side[1 - s].code - splat4(s == 0 ? 3.0f : 4.0f) : splat4(0.0f);
        etc_descend_half(side[s], texels[s], start, low, form < 2 ? 7.0f : 15.0f, grid,
                         tile.weights, holes, 2, cutout);
      }
    }
    choice.a = side[0].code;
    choice.b = side[1].code;
    choice.error = side[0].error + side[1].error;
    etc_keep_better(best, choice);
  }
}

SN_STAGE void etc_descend_clusters(SN_INOUT(EtcChoice) best, SN_IN(EtcTile) tile,
                                   SN_IN(EtcChoice) start, int steps, bool cutout) {
  Bool holes = etc_has_holes(tile, cutout);
  EtcChoice choice = start;
  for (int step = 0; step < steps; ++step) {
    etc_order_h(choice, holes);
    EtcPalette palette = etc_cluster_palette(choice, holes);
    EtcGroups groups = etc_group(tile.side[0], palette, tile.weights, cutout);
    EtcGroups right = etc_group(tile.side[1], palette, tile.weights, cutout);
    choice.error = groups.error + right.error;
    etc_keep_better(best, choice);
    SN_UNROLL for (int k = 0; k < 4; ++k) groups.sum[k] += right.sum[k];
    Float h = choice.mode - kEtcT;
    // The distance: regress luma on the sign within each cluster.
    Float y[4], n[4];
    SN_UNROLL for (int k = 0; k < 4; ++k) {
      y[k] = etc_luma(groups.sum[k], tile.weights);
      n[k] = groups.sum[k].w;
    }
    Float na = max(n[0] + n[1], 1.0f), nb = max(n[2] + n[3] + (1.0f - h) * n[1], 1.0f);
    Float ya = y[0] + y[1], yb = y[2] + y[3] + (1.0f - h) * y[1];
    Float np = pick(h > 0.0f, n[2], n[1]), yp = pick(h > 0.0f, y[2], y[1]);
    Float cov = h * (y[0] - y[1] - (n[0] - n[1]) * ya / na) + yp - y[3] - (np - n[3]) * yb / nb;
    Float var = h * (n[0] + n[1] - (n[0] - n[1]) * (n[0] - n[1]) / na) + np + n[3] -
                (np - n[3]) * (np - n[3]) / nb;
    if (1.0f > 0.0f) {
      choice.a.w = choice.b.w =
          pick(var > 0.1f, etc_distance_index(max(cov, 0.0f) / (max(var, 0.1f) * tile.weights.w)),
               choice.a.w);
      palette = etc_cluster_palette(choice, holes);
    }
    EtcPull a = etc_no_pull(), b = etc_no_pull();
    etc_add_pull(a, groups.sum[0], palette.color[0], 1.0f);
    etc_add_pull(a, groups.sum[1], palette.color[1], h);
    etc_add_pull(b, groups.sum[1], palette.color[1], 1.0f - h);
    etc_add_pull(b, groups.sum[2], palette.color[2], 1.0f);
    etc_add_pull(b, groups.sum[3], palette.color[3], 1.0f);
    choice.a = etc_pulled(choice.a, a, make_grid(4, false));
    choice.b = etc_pulled(choice.b, b, make_grid(4, false));
  }
}

SN_FN void etc_search_clusters(SN_INOUT(EtcChoice) best, SN_IN(EtcTile) tile, SN_IN(Spread) spread,
                               bool cutout) {
  int na = 2, nc = 1, nd = 1;
  for (int a = 0; a < na; ++a)
    for (int c = 0; c < nc; ++c) {
      EtcClusters clusters = etc_split(tile,
                                       etc_split_axis(spread, a == 0   ? 0.1f
                                                              : a == 1 ? 1.0f
                                                                       : 0.4f),
                                       0.5f + (float(c) - 0.5f * float(nc - 1)) * 0.2f, cutout);
      for (int form = 0; form < 3; ++form)
        for (int d = 0; d < nd; ++d)
          etc_descend_clusters(
              best, tile,
              etc_fit_clusters(clusters, tile.weights, form, float((d + 1) / 2 * (d % 2 * 2 - 1))),
              2, cutout);
    }
}

#endif
