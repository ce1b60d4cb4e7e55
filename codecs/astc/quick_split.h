// What level 1 adds for a 4x4 block, in the manner of quick.h: a block with two partitions, or with
// one and the endpoint modes that level 0 has no time for, whichever is predicted nearer.
#ifndef SN_ASTC_QUICK_SPLIT_H
#define SN_ASTC_QUICK_SPLIT_H

#include "quick.h"
#include "quick_shapes.h"

SN_CONST int kAstcOneScaled = 1 << 12;  // One partition has scaled RGB in place of RGB.
SN_CONST int kAstcFirstScales = 1 << 20;

// Four fitted ends land on more texels than two, which leaves this much of the weights' error.
SN_CONST float kAstcSplitShare = 0.7f;

// As kAstcQuickRounding, for ends that are rounded together.
SN_FN Float astc_quick_rounding(SN_IN(Spread) s) {
  return s.count * (2.6f / 16.0f) * astc_rounding_with_tricks(s, 3);
}

// One partition leaves 111 bits. Two leave 99, or 97 with RGB and RGBA.
SN_FN AstcQuickPlan astc_quick_rgb_plan(SN_IN(Moments) m, SN_IN(Spread) s, SN_IN(Split) split) {
  LineShare whole = line_share(s, 3), parts = split_share(split, 3);
  // Level 0's block already has one partition, so a second such block is held to a worse forecast.
  Float rounding = astc_quick_rounding(s), along = whole.along * 1.6f;
  AstcQuickPlan plan = astc_no_quick_plan();
  AstcQuickModel rgb = astc_quick_model(kAstcRgb, 0, whole.off, along, rounding);
  astc_consider(plan, rgb, 4, 192);
  astc_consider(plan, rgb, 5, 32);
  astc_consider(plan, astc_quick_model(kAstcScaledRgb, 0, astc_lost_by_scaling(s), along, 2.0f), 5,
                192);

  int two = kAstcTwoPartitions;
  along = parts.along * kAstcSplitShare;
  rounding = astc_quick_rounding(split.first) + astc_quick_rounding(split.second);
  astc_consider(plan, astc_quick_model(kAstcGray, two, error_from_gray(m), along, 1.0f), 4, 256);
  rgb = astc_quick_model(kAstcRgb, two, parts.off, along, rounding);
  astc_consider(plan, rgb, 2, 40);
  astc_consider(plan, rgb, 3, 16);
  Float first_scaled = astc_lost_by_scaling(split.first),
        second_scaled = astc_lost_by_scaling(split.second);
  AstcQuickModel scaled =
      astc_quick_model(kAstcScaledRgb, two, first_scaled + second_scaled, along, 2.0f);
  astc_consider(plan, scaled, 2, 256);
  astc_consider(plan, scaled, 3, 80);
  Float only_first = first_scaled + line_share(split.second, 3).off;
  Float only_second = second_scaled + line_share(split.first, 3).off;
  AstcQuickModel mixed = astc_quick_model(
      kAstcRgb, two | kAstcOneScaled, min(only_first, only_second), along, rounding * 0.5f + 1.0f);
  astc_consider(plan, mixed, 2, 80);
  astc_consider(plan, mixed, 3, 24);
  plan.modes |= pick(only_first < only_second + kTieBreak, UInt(kAstcFirstScales), 0u);
  return plan;
}

SN_FN AstcQuickPlan astc_quick_rgba_plan(SN_IN(Moments) m, SN_IN(Split) split) {
  LineShare parts = split_share(split, 4);
  Float alpha = astc_quick_lost_alpha(m, 4), chroma = error_from_gray(m);
  Float along = parts.along * kAstcSplitShare;
  int two = kAstcTwoPartitions;
  AstcQuickPlan plan = astc_no_quick_plan();
  astc_consider(plan, astc_quick_model(kAstcGray, two, chroma + alpha, along, 1.0f), 4, 256);
  AstcQuickModel rgb =
      astc_quick_model(kAstcRgb, two, parts.off + alpha, along, kAstcQuickRounding);
  astc_consider(plan, rgb, 2, 40);
  astc_consider(plan, rgb, 3, 16);
  astc_consider(plan, astc_quick_model(kAstcRgba, two, parts.off, along, kAstcQuickRounding), 2,
                16);
  AstcQuickModel gray = astc_quick_model(kAstcGrayAlpha, two, parts.off + chroma, along, 2.0f);
  astc_consider(plan, gray, 2, 256);
  astc_consider(plan, gray, 3, 80);
  return plan;
}

// A fourth channel leaves no time for contraction, offsets or scaling.
SN_FN AstcEnds astc_quick_ends(SN_IN(LineFit) fit, SN_IN(Spread) s, UInt mode,
                               SN_IN(AstcRange) range, int channels) {
  if (channels == 4) return astc_paired_ends(fit, s.count, mode, range, false, channels);
  return astc_ends(fit, s, mode, range, true, channels);
}

// Replaces `best` if it decodes nearer.
SN_FN void astc_try_quick_split(SN_INOUT(AstcQuickBlock) best, SN_IN(Tile) tile,
                                SN_IN(Moments) moments, Float4 weights, int channels) {
  Spread spread = spread_of(moments);
  UInt shape = astc_best_shape(row_sums(tile, spread, unweighted(), channels), 64);
  Split split = make_split(tile, moments, shape, channels);
  AstcQuickPlan plan;
  if (channels == 4) {
    plan = astc_quick_rgba_plan(moments, split);
  } else {
    plan = astc_quick_rgb_plan(moments, spread, split);
  }
  Bool is_split = Bool(channels == 4) || (plan.modes & UInt(kAstcTwoPartitions)) != 0u;
  split.shape = pick(is_split, split.shape, 0u);
  split.first = pick(is_split, split.first, spread);
  UInt bits = (plan.modes >> 17) & 7u, mode = (plan.modes >> 13) & 15u;
  Float last = Float(UInt(1u) << bits) - 1.0f;
  AstcRange range = astc_range(plan.end_range);

  SplitFit fit = fit_split(tile, split, last, unweighted(), channels);
  UInt mixing = plan.modes & UInt(kAstcOneScaled | kAstcFirstScales);
  AstcEnds first = astc_quick_ends(
      fit.first, split.first,
      pick(mixing == UInt(kAstcOneScaled | kAstcFirstScales), UInt(kAstcScaledRgb), mode), range,
      channels);
  AstcEnds second = astc_quick_ends(
      fit.second, split.second, pick(mixing == UInt(kAstcOneScaled), UInt(kAstcScaledRgb), mode),
      range, channels);
  AstcGauge first_gauge = astc_gauge(first.decoded, unweighted(), channels);
  AstcGauge second_gauge = astc_gauge(second.decoded, unweighted(), channels);
  AstcSpacing spacing = astc_spacing(
      last, pick(bits < 4u, pick(bits == 2u, 21.25f, 9.125f), pick(bits == 4u, 4.25f, 2.0f)));
  Float4 first_step = astc_weight_step(first.decoded),
         second_step = astc_weight_step(second.decoded);
  Indices indices;
  Float4 squares = splat4(0.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 texel = tile.texel[i];
    Bool in_second = has_bit(split.shape, i);
    Float weight =
        astc_nearest_weight(pick(in_second, astc_ideal_weight(texel, second_gauge, channels),
                                 astc_ideal_weight(texel, first_gauge, channels)),
                            spacing);
    Float4 color = pick(in_second, exact_mad4(second_step, weight, second.decoded.a),
                        exact_mad4(first_step, weight, first.decoded.a));
    squares = add_squares(squares, nearest4(color) - texel);
    indices.of[i] = astc_index_of(weight, last);
  }

  Float error = dot_of(squares, weights, channels);
  Bool better = error < best.error;
  best.modes = pick(better, plan.modes, best.modes);
  best.radix.base = pick(better, range.radix.base, best.radix.base);
  best.radix.bits = pick(better, range.radix.bits, best.radix.bits);
  best.seed = split.shape >> 16;
  best.plane = pick(better, 0u, best.plane);
  best.first = pick(better, first.codes, best.first);
  best.second = second.codes;
  best.rows = pick(better, index_rows(indices, last + 1.0f), best.rows);
  best.error = min(error, best.error);
}

#endif
