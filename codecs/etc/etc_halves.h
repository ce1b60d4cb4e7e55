// Predicts a block in individual or differential mode from the luma of its halves.
#ifndef SN_ETC_ETC_HALVES_H
#define SN_ETC_ETC_HALVES_H

#include "etc_palette.h"

struct EtcLumas {
  Float of[8];
  Float middle;  // Of their range.
  Float table;   // Whose large modifier about spans it.
  Float4 sum;    // Of the texels.
  Float per_texel, per_weight;
};

SN_FN EtcLumas etc_lumas(SN_IN(EtcHalf) texels, bool perceptual, bool cutout) {
  EtcLumas lumas;
  Float low = 255.0f * etc_weights(perceptual).w, high = 0.0f;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    lumas.of[i] = etc_luma(texels.texel[i], perceptual);
    low = pick(etc_counts(texels.texel[i], cutout), min(low, lumas.of[i]), low);
    high = max(high, lumas.of[i]);
  }
  lumas.sum = etc_half_sum(texels, cutout);
  lumas.per_texel = 1.0f / max(lumas.sum.w, 1.0f);
  lumas.per_weight = 1.0f / etc_weights(perceptual).w;
  lumas.middle = 0.5f * (low + high);
  // The large modifiers' square roots are close to evenly spaced.
  Float reach = max(high - lumas.middle, 0.0f) * lumas.per_weight;
  lumas.table = nearest(clamp(sqrt(reach) * 0.81f - 2.45f, 0.0f, 7.0f));
  return lumas;
}

// A table's modifiers as steps in luma.
struct EtcSteps {
  Float table, inner, outer;
};

SN_FN EtcSteps etc_steps(Float table, Bool holes, bool perceptual) {
  EtcSteps steps;
  steps.table = table;
  steps.inner = etc_small_modifier(table, holes) * etc_weights(perceptual).w;
  steps.outer = etc_large_modifier(table) * etc_weights(perceptual).w;
  return steps;
}

struct EtcHalfFit {
  Float4 base;  // Before rounding, with the table in w.
  Float error;  // As if nothing were clamped.
};

// Takes the selectors that suit a base colour of luma `center`, and the best base colour for those:
// the texels' mean less the modifiers' mean.
SN_FN EtcHalfFit etc_fit_half(SN_IN(EtcHalf) texels, SN_IN(EtcLumas) lumas, Float center,
                              SN_IN(EtcSteps) steps, bool perceptual, bool cutout) {
  Float border = 0.5f * (steps.inner + steps.outer);
  Float sum = 0.0f, error = 0.0f;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    Float offset = lumas.of[i] - center;
    UInt size = float_to_bits(pick(abs(offset) > border, steps.outer, steps.inner));
    Float modifier = bits_to_float(size | (float_to_bits(offset) & 0x80000000u));
    modifier = pick(etc_counts(texels.texel[i], cutout), modifier, 0.0f);
    sum += modifier;
    error = exact_mad(modifier, exact_mad(lumas.of[i], -2.0f, modifier), error);
  }
  Float4 rest = lumas.sum - splat4(sum * lumas.per_weight);
  EtcHalfFit fit;
  fit.base = with_w(rest * lumas.per_texel, steps.table);
  fit.error = error * lumas.per_weight - dot_of(rest * etc_weights(perceptual), fit.base, 3);
  return fit;
}

// The selectors can make up for a miss in luma but not in chroma, so this minimises the squared
// miss less 0.7 of its luma part, which gains 0.1 dB over none. The best codes are then the nearest
// ones, or those with the channel that came closest to rounding up, or down, doing so.
SN_FN Float4 etc_round_base(Float4 base, SN_IN(Grid) grid) {
  Float4 position = base * (grid.top * (1.0f / 255.0f)) + splat4(kTieBreak);
  Float4 miss = position - nearest4(position);
  Float top = max_of(miss, 3), bottom = min(miss.x, min(miss.y, miss.z));
  Float excused = sum_of(miss, 3) * (0.7f / 3.0f);
  Float up = top - excused, down = excused - bottom;
  Float shift = pick(up > down + 1e-4f, 0.5001f - top, -0.5001f - bottom);
  shift = pick(max(up, down) > 0.5f - 0.7f / 6.0f, shift, 0.0f);
  return with_w(nearest4(clamp4(position + splat4(shift), 0.0f, grid.top)), base.w);
}

// In differential mode, side 1's codes may be from 4 below side 0's to 3 above.
SN_FN Float4 etc_within_reach(Float4 code, Float4 other, int side, Float mode) {
  Float slack = pick(mode == kEtcDifferential, 0.0f, 15.0f);
  Float4 delta = clamp4(code - other, float(-3 - side) - slack, float(4 - side) + slack);
  return with_w(other + delta, code.w);
}

// How far two colours are beyond that reach.
SN_FN Float4 etc_excess(Float4 a, Float4 b) {
  return with_w(b - a - clamp4(b - a, -4.0f * 8.25f, 3.0f * 8.25f), 0.0f);
}

// Rounds the base colours `a` and `b`. If they are too far apart, the half with fewer texels yields
// more, and one with none takes the other's colour.
SN_FN EtcChoice etc_round_halves(SN_IN(EtcTile) tile, Float4 a, Float4 b, Float mode, Float flip,
                                 bool cutout) {
  Float count_a = etc_half_sum(etc_half(tile, 0, flip > 0.0f), cutout).w;
  Float count_b = etc_half_sum(etc_half(tile, 1, flip > 0.0f), cutout).w;
  Float4 excess =
      etc_excess(a, b) * pick(mode == kEtcDifferential, 1.0f / max(count_a + count_b, 1.0f), 0.0f);
  Float4 first = etc_round_base(pick(count_a > 0.0f, a + excess * count_b, b), etc_grid(mode));
  Float4 second = etc_round_base(pick(count_b > 0.0f, b - excess * count_a, a), etc_grid(mode));
  return etc_choice(first, etc_within_reach(second, first, 1, mode), mode, flip);
}

// What these halves gain from a base colour each. The modifiers can make up for a difference in
// luma, so that counts a tenth. Fitting both flips instead would gain 0.06 dB.
SN_FN Float etc_contrast(SN_IN(EtcTile) tile, bool flip, bool cutout) {
  Float4 a = etc_half_sum(etc_half(tile, 0, Bool(flip)), cutout);
  Float4 b = etc_half_sum(etc_half(tile, 1, Bool(flip)), cutout);
  Float4 apart = cutout ? a * b.w - b * a.w : a - b;
  Float luma = sum_of(apart, 3);
  Float contrast = dot_of(apart, apart, 3) - 0.3f * luma * luma;
  return cutout ? contrast / max(a.w * b.w, 1.0f) : contrast;
}

SN_FN Float4 etc_predict_half(SN_IN(EtcTile) tile, int side, Bool flip, bool cutout) {
  EtcHalf texels = etc_half(tile, side, flip);
  EtcLumas lumas = etc_lumas(texels, false, cutout);
  EtcSteps steps = etc_steps(lumas.table, etc_has_holes(tile, cutout), false);
  return etc_fit_half(texels, lumas, lumas.middle, steps, false, cutout).base;
}

SN_FN EtcChoice etc_predict_halves(SN_IN(EtcTile) tile, bool cutout) {
  // The factor settles ties alike on every device.
  Bool flip = etc_contrast(tile, true, cutout) > 1.001f * etc_contrast(tile, false, cutout);
  Float4 a = etc_predict_half(tile, 0, flip, cutout), b = etc_predict_half(tile, 1, flip, cutout);
  // Pulling the colours a little together costs less than the coarser grid. Limits from 100 to 400
  // are within 0.01 dB.
  Float4 excess = etc_excess(a, b);
  Bool apart = cutout ? Bool(false) : dot_of(excess, excess, 3) > 200.1f;
  return etc_round_halves(tile, a, b, pick(apart, kEtcIndividual, kEtcDifferential),
                          pick(flip, 1.0f, 0.0f), cutout);
}

#endif
