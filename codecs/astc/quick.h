// Level 0 of a 4x4 block, which must come near a GPU's bandwidth: the texels stay in a tile, the
// few modes are constants, and every weight range is a power of two.
#ifndef SN_ASTC_QUICK_H
#define SN_ASTC_QUICK_H

#include "../common/plane.h"
#include "endpoints.h"
#include "quick_block.h"

struct AstcQuickPlan {
  UInt modes;  // Bits 0 to 16 of the block, and above them the bits of a weight.
  UInt end_range;
  Float error;
};

// A way of modelling the tile, before its bits are shared out.
struct AstcQuickModel {
  int modes;
  Float lost;      // Error that no precision recovers.
  Float along;     // Scatter that the weights must cover.
  Float rounding;  // Error for each squared step of the endpoints.
};

SN_FN AstcQuickModel astc_quick_model(int endpoint_mode, int flags, Float lost, Float along,
                                      Float rounding) {
  AstcQuickModel model;
  model.modes = (endpoint_mode << 13) | flags;
  model.lost = lost;
  model.along = along;
  model.rounding = rounding;
  return model;
}

// The endpoint range is not stored: `end_levels` must be the most that fit the bits left over.
SN_FN void astc_consider(SN_INOUT(AstcQuickPlan) plan, SN_IN(AstcQuickModel) model, int weight_bits,
                         int end_levels) {
  float step_size = 255.0f / float(end_levels - 1);
  Float error = model.lost + index_error(model.along, 1 << weight_bits) +
                model.rounding * (step_size * step_size);
  Bool better = error < plan.error;
  plan.modes =
      pick(better, UInt(astc_quick_block_mode(weight_bits) | model.modes | (weight_bits << 17)),
           plan.modes);
  plan.end_range = pick(better, UInt(astc_quick_range(end_levels)), plan.end_range);
  plan.error = min(error, plan.error);
}

SN_FN AstcQuickPlan astc_no_quick_plan() {
  AstcQuickPlan plan;
  plan.modes = plan.end_range = 0u;
  plan.error = kHuge;
  return plan;
}

// Rules out the modes without alpha unless every texel is opaque.
SN_FN Float astc_quick_lost_alpha(SN_IN(Moments) m, int channels) {
  if (channels < 4) return -0.0f;
  return pick(m.sum.w == 16.0f * 255.0f, 0.0f, kHuge);
}

// Rounding RGB ends to a step s adds about 16 * 3 * s^2 / 18 to a block's error. Of 1 to 4, this
// chose modes best.
SN_CONST float kAstcQuickRounding = 3.5f;

SN_FN AstcQuickPlan astc_quick_plan(SN_IN(Moments) m, SN_IN(Spread) s, SN_IN(PlaneChoice) plane,
                                    int channels) {
  LineShare whole = line_share(s, channels);
  Float alpha = astc_quick_lost_alpha(m, channels);
  Float chroma = error_from_gray(m);
  Float along_planes = plane.rest.along + plane.scatter;
  float rounding = kAstcQuickRounding;
  AstcQuickPlan plan = astc_no_quick_plan();

  astc_consider(plan, astc_quick_model(kAstcGray, 0, chroma + alpha, whole.along, 1.0f), 5, 256);
  AstcQuickModel rgb = astc_quick_model(kAstcRgb, 0, whole.off + alpha, whole.along, rounding);
  astc_consider(plan, rgb, 4, 192);
  astc_consider(plan, rgb, 3, 256);
  astc_consider(
      plan,
      astc_quick_model(kAstcRgb, kAstcTwoPlanes, plane.rest.off + alpha, along_planes, rounding), 2,
      160);
  if (channels < 4) return plan;

  rounding *= 4.0f / 3.0f;
  astc_consider(plan, astc_quick_model(kAstcRgba, 0, whole.off, whole.along, rounding), 3, 192);
  astc_consider(plan,
                astc_quick_model(kAstcRgba, kAstcTwoPlanes, plane.rest.off, along_planes, rounding),
                2, 48);
  astc_consider(plan, astc_quick_model(kAstcGrayAlpha, 0, whole.off + chroma, whole.along, 2.0f), 4,
                256);
  Float only_alpha = pick(plane.channel == 3.0f, chroma, kHuge);
  astc_consider(plan,
                astc_quick_model(kAstcGrayAlpha, kAstcTwoPlanes, only_alpha, along_planes, 2.0f), 2,
                256);
  return plan;
}

// For each channel, as the block decodes. A weight is index * 64 / last, rounded to the nearer end.
SN_FN Float4 astc_quick_error(SN_IN(Tile) tile, SN_IN(Line) ends, SN_IN(Indices) indices,
                              Float last) {
  Float to_weight = 64.0f / last;
  Float4 step_size = astc_weight_step(ends);
  Float4 squares = splat4(0.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float index = indices.of[i];
    Float weight = nearest(index * to_weight + pick(index > last * 0.5f, 0.49f, -0.49f));
    Float4 color = exact_mad4(step_size, weight, ends.a);
    squares = add_squares(squares, nearest4(color) - tile.texel[i]);
  }
  return squares;
}

// Compilers drop the error if it is unread.
SN_FN AstcQuickBlock astc_quick_block(SN_IN(Tile) tile, SN_IN(Moments) moments, Float4 weights,
                                      int channels) {
  Spread spread = spread_of(moments);
  PlaneChoice choice = choose_plane(spread, channels);
  AstcQuickPlan plan = astc_quick_plan(moments, spread, choice, channels);
  AstcRange range = astc_range(plan.end_range);
  UInt bits = plan.modes >> 17;
  Float last = Float(UInt(1u) << bits) - 1.0f;
  Bool is_dual = (plan.modes & UInt(kAstcTwoPlanes)) != 0u;
  Float4 in_plane = channel_mask(pick(is_dual, choice.channel, kNoPlane));
  Float4 on_line = splat4(1.0f) - in_plane;
  Tile plane = plane_tile(tile, in_plane, channels);

  LineFit fit =
      fit_one_line(tile, spread.mean, main_axis(spread, on_line, channels), last, channels);
  if (any_lane(is_dual)) {
    Line own = fit_plane(plane, spread, in_plane, last, channels).ends,
         rest = masked(fit.ends, on_line);
    fit.ends = make_line(rest.a + in_plane * own.a.x, rest.b + in_plane * own.b.x);
  }
  AstcEnds ends = astc_paired_ends(fit, 16.0f, (plan.modes >> 13) & 15u, range, false, channels);
  Indices indices = astc_quick_indices(tile, ends.decoded, on_line, last, channels);

  AstcQuickBlock quick;
  quick.modes = plan.modes + pick(is_dual, 2u << 17, 0u);
  quick.radix = range.radix;
  quick.seed = 0u;
  quick.plane = pick(is_dual, UInt(choice.channel), 0u);
  quick.first = quick.second = ends.codes;
  quick.rows = index_rows(indices, pick(is_dual, 16.0f, last + 1.0f));
  quick.error =
      dot_of(astc_quick_error(tile, ends.decoded, indices, last), on_line * weights, channels);
  if (any_lane(is_dual)) {
    Line own = make_line(splat4(dot_of(ends.decoded.a, in_plane, channels)),
                         splat4(dot_of(ends.decoded.b, in_plane, channels)));
    Indices second = astc_quick_indices(plane, own, unweighted(), last, 1);
    quick.error +=
        astc_quick_error(plane, own, second, last).x * dot_of(weights, in_plane, channels);
    quick.rows = exact_mad4(index_rows(second, 16.0f), pick(is_dual, 4.0f, 0.0f), quick.rows);
  }
  return quick;
}

#endif
