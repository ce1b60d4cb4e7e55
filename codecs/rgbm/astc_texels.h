// The passes over an ASTC block's texels, which lie in the workspace. Columns are looped over as
// rows are, so that a GPU does not unroll these long bodies.
#ifndef SN_RGBM_ASTC_TEXELS_H
#define SN_RGBM_ASTC_TEXELS_H

#include "astc_grid.h"
#include "curve.h"
#include "survey.h"

// A workspace holds 15 bits, so the products over 2^14 are kept in steps of 3.
SN_FN Float rgbm_fold(Float product) {
  return min(product, nearest((product + 32768.0f) * (1.0f / 3.0f) - 0.4f));
}
SN_FN Float rgbm_unfold(Float folded) { return max(folded, 3.0f * folded - 32768.0f); }

SN_FN Float4 rgbm_load(SN_IN(Workspace) work, int x, int y) {
  Float4 folded = load_texel(work, x, y);
  return Float4(rgbm_unfold(folded.x), rgbm_unfold(folded.y), rgbm_unfold(folded.z), 0.0f);
}

// Also turns the half codes into products.
SN_STAGE RgbmExtremes rgbm_survey_block(SN_INOUT(Workspace) work, Settings settings) {
  RgbmMetric metric = rgbm_metric(settings);
  Float4 first = rgbm_product(load_texel(work, 0, 0), settings.rgbm_range);
  Float4 origin = rgbm_logs(first, rgbm_veil(first, metric));
  Moments moments = no_moments();
  moments.count = float(settings.width * settings.height);
  SN_EACH_ROW(y, settings.height) {
    SN_EACH_ROW(x, settings.width) {
      Float4 product = rgbm_product(load_texel(work, x, y), settings.rgbm_range);
      store_texel(work, x, y,
                  Float4(rgbm_fold(product.x), rgbm_fold(product.y), rgbm_fold(product.z), 0.0f));
      add_texel(moments, rgbm_logs(product, rgbm_veil(product, metric)) - origin, 3);
    }
  }
  Float4 axis = main_axis(rgbm_spread(moments), unweighted(), 3);
  axis = axis * pick(sum_of(axis, 3) < 0.0f, -1.0f, 1.0f);
  RgbmExtremes extremes = rgbm_no_extremes();
  SN_EACH_ROW(y, settings.height) {
    SN_EACH_ROW(x, settings.width) {
      Float4 product = rgbm_load(work, x, y);
      rgbm_extend(extremes, product,
                  dot_of(rgbm_logs(product, rgbm_veil(product, metric)), axis, 3), Bool(true));
    }
  }
  return extremes;
}

// Fills the layers with the weights that the texels want, and their costs.
SN_FN void rgbm_project(SN_INOUT(Workspace) work, Settings settings, SN_IN(Line) ends) {
  RgbmMetric metric = rgbm_metric(settings);
  RgbmCurve curve = rgbm_curve(ends);
  SN_EACH_ROW(y, settings.height) {
    SN_EACH_ROW(x, settings.width) {
      RgbmTexel texel = rgbm_texel(rgbm_load(work, x, y), metric, kRgbmLeastMultiplier);
      Float weight = rgbm_weight(curve, texel);
      Float4 slope = curve.chord * (1.0f + curve.bend * (2.0f * weight - 1.0f));
      store_layer(work, kRgbmWanted, x, y, weight * 64.0f);
      // Misses are too large for their square to tell the cost: its root gains 0.1 to 0.3 dB.
      store_layer(work, kRgbmCost, x, y, sqrt(dot_of(slope * texel.weights, slope, 3) + 1.0f));
    }
  }
}

// The error with the weights in the workspace, and the sums for a refit.
SN_STAGE Float rgbm_measure(SN_IN(Workspace) work, Settings settings, SN_IN(Line) ends,
                            SN_INOUT(RgbmSums) result) {
  // Some decoders keep only 8 bits, which hurts a multiplier that is not a whole number.
  Float rounding = pick(ends.a.w == ends.b.w, 0.0f, 0.125f * kRgbmParts * kRgbmParts);
  RgbmMetric metric = rgbm_metric(settings);
  RgbmSums sums = rgbm_no_sums();
  Float error = 0.0f;
  SN_EACH_ROW(y, settings.height) {
    SN_EACH_ROW(x, settings.width) {
      RgbmTexel texel = rgbm_texel(rgbm_load(work, x, y), metric, kRgbmLeastMultiplier);
      Float weight = load_layer(work, kRgbmWanted, x, y) * (1.0f / 64.0f);
      Float4 stored = ends.a + (ends.b - ends.a) * weight;
      RgbmMiss miss = rgbm_miss(texel, stored);
      error += miss.error + rounding / (stored.w * stored.w);
      rgbm_add(sums, texel.product, miss.weights, weight, stored.w);
    }
  }
  result = sums;
  return error;
}

#endif
