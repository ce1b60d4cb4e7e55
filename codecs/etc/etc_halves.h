// Individual and differential mode, predicted from the luma of each half.
#ifndef SN_ETC_ETC_HALVES_H
#define SN_ETC_ETC_HALVES_H

#include "etc_palette.h"

struct EtcLumas {
  Float value[8];
  Float low, high;
  Float4 sum;  // Of the texels.
  Float per_texel;
};

SN_FN EtcLumas etc_lumas(SN_IN(EtcHalf) texels, Float4 weights, bool cutout) {
  EtcLumas lumas;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    Float luma = etc_luma(texels.texel[i], weights);
    Float for_low = pick(etc_counts(texels.texel[i], cutout), luma, 255.0f * weights.w);
    lumas.low = i == 0 ? for_low : min(lumas.low, for_low);
    lumas.high = i == 0 ? luma : max(lumas.high, luma);
    lumas.value[i] = luma;
  }
  lumas.sum = etc_half_sum(texels, cutout);
  lumas.per_texel = 1.0f / max(lumas.sum.w, 1.0f);
  return lumas;
}

// The best base colour for some selectors, before rounding, with the table in w.
struct EtcHalfFit {
  Float4 base;
  Float error;
};

// Takes the selectors that suit a base colour whose luma is `center`, a whole number.
SN_FN EtcHalfFit etc_fit_half(SN_IN(EtcHalf) texels, SN_IN(EtcLumas) lumas, Float center,
                              Float table, Float4 weights, Bool holes, bool cutout) {
  Float small_step = etc_small_modifier(table, holes) * weights.w;
  Float large_step = etc_large_modifier(table) * weights.w;
  Float between = 0.5f * (small_step + large_step);
  Float sum = 0.0f, error = 0.0f;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    Float offset = lumas.value[i] - center;
    Float size = pick(abs(offset) > between, large_step, small_step);
    Float modifier = bits_to_float(float_to_bits(size) | (float_to_bits(offset) & 0x80000000u));
    modifier = pick(etc_counts(texels.texel[i], cutout), modifier, 0.0f);
    sum += modifier;
    error += modifier * (modifier - 2.0f * lumas.value[i]);
  }
  Float per_weight = 1.0f / weights.w;
  Float4 rest = lumas.sum - splat4(sum * per_weight);
  EtcHalfFit fit;
  fit.base = rest * lumas.per_texel;
  fit.error = error * per_weight - dot_of(rest * weights, fit.base, 3);
  fit.base.w = table;
  return fit;
}

SN_FN Float etc_table_for(Float reach) {
  return nearest(clamp(sqrt(reach) * 0.81f - 2.45f, 0.0f, 7.0f));
}

SN_FN Float4 etc_round_base(Float4 base, SN_IN(Grid) grid, Float slack) {
  Float4 exact = clamp4(base * (grid.top * (1.0f / 255.0f)) + splat4(kTieBreak), 0.0f, grid.top);
  Float4 code = nearest4(exact);
  Float4 r = exact - code;
  Float sum = sum_of(r, 3), top = max_of(r, 3), bottom = min(r.x, min(r.y, r.z));
  Float up = top - slack * (sum - 0.5f) * (1.0f / 3.0f) - 0.5f;
  Float down = -bottom + slack * (sum + 0.5f) * (1.0f / 3.0f) - 0.5f;
  Float shift = pick(up > down, pick(up > 0.0f, 0.501f - top, 0.0f),
                     pick(down > 0.0f, -0.501f - bottom, 0.0f));
  code = nearest4(clamp4(exact + splat4(shift), 0.0f, grid.top));
  code.w = base.w;
  return code;
}

SN_FN EtcHalfFit etc_predict_half(SN_IN(EtcHalf) texels, Float4 weights, Bool holes, int effort,
                                  bool cutout) {
  EtcLumas lumas = etc_lumas(texels, weights, cutout);
  Float reach = max(lumas.high - lumas.low, 0.0f) * 0.5f;
  Float middle = lumas.low + reach;
  Float mean = etc_luma(lumas.sum, weights) * lumas.per_texel;
  Float table = etc_table_for(reach / weights.w);
  EtcHalfFit best = etc_fit_half(texels, lumas, nearest(middle + 0.0f * (mean - middle)), table,
                                 weights, holes, cutout);
  if (effort == 0) return best;
  int nt = 3, ns = 3;
  for (int t = 0; t < nt; ++t)
    for (int s = 0; s < ns; ++s) {
      Float tb = clamp(table + float(t) + -1.0f, 0.0f, 7.0f);
      Float center = middle + 0.0f * (mean - middle) +
                     (float(s) - 0.5f * float(ns - 1)) * 0.3f * etc_large_modifier(tb) * weights.w;
      EtcHalfFit fit = etc_fit_half(texels, lumas, nearest(center), tb, weights, holes, cutout);
      best.base = pick(fit.error < best.error, fit.base, best.base);
      best.error = min(fit.error, best.error);
    }
  return best;
}

SN_FN Float4 etc_within(Float4 code, Float4 low, float width) {
  return Float4(clamp(code.x, low.x, low.x + width), clamp(code.y, low.y, low.y + width),
                clamp(code.z, low.z, low.z + width), code.w);
}

SN_FN EtcChoice etc_round_halves(Float4 a, Float4 b, Float flip, bool cutout) {
  Float4 excess = b - a - clamp4(b - a, -4.0f * 8.25f, 3.0f * 8.25f);
  excess.w = 0.0f;
  Bool apart = cutout ? Bool(false) : dot_of(excess, excess, 3) > 200.0f;
  Float4 pull = excess * pick(apart, 0.0f, 0.5f);
  EtcChoice choice;
  choice.mode = pick(apart, kEtcIndividual, kEtcDifferential);
  choice.flip = flip;
  choice.a = etc_round_base(a + pull, etc_grid(choice.mode), 0.7f);
  choice.b = etc_round_base(b - pull, etc_grid(choice.mode), 0.7f);
  choice.b = pick(apart, choice.b, etc_within(choice.b, choice.a - splat4(4.0f), 7.0f));
  choice.error = kHuge;
  return choice;
}

SN_STAGE EtcChoice etc_predict_halves(SN_IN(EtcTile) tile, int effort, bool cutout) {
  Bool holes = etc_has_holes(tile, cutout);
  EtcHalfFit fit[4];
  SN_UNROLL for (int i = 0; i < 4; ++i) {
    fit[i] =
        etc_predict_half(etc_half(tile, i & 1, Bool(i > 1)), tile.weights, holes, effort, cutout);
  }
  Bool flip = fit[2].error + fit[3].error < fit[0].error + fit[1].error;
  return etc_round_halves(pick(flip, fit[2].base, fit[0].base),
                          pick(flip, fit[3].base, fit[1].base), pick(flip, 1.0f, 0.0f), cutout);
}

SN_STAGE Float etc_halves_error(SN_IN(EtcTile) tile, SN_IN(EtcChoice) choice, bool cutout) {
  Float error = 0.0f;
  SN_UNROLL for (int side = 0; side < 2; ++side) {
    EtcPalette palette = etc_half_palette(side == 0 ? choice.a : choice.b, etc_grid(choice.mode),
                                          etc_has_holes(tile, cutout));
    error += etc_half_error(etc_half(tile, side, choice.flip > 0.0f),
                            etc_keys(palette, tile.weights), cutout);
  }
  return error;
}

#endif
