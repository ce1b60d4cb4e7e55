// Chooses a block's endpoint mode and how its bits are shared between weights and endpoints, from
// the error that each choice can be expected to leave.
#ifndef SN_ASTC_PLAN_H
#define SN_ASTC_PLAN_H

#include "../common/plane.h"
#include "../common/shape.h"
#include "endpoints.h"
#include "weights.h"

struct AstcPlan {
  UInt modes;           // astc_weight_mode(), with kAstcTwoPlanes, and the endpoint mode << 13.
  UInt endpoint_range;  // astc_endpoint_range().
  Float error;
};

// A way of modelling the tile, before its bits are shared out.
struct AstcModel {
  int modes;
  Float lost;      // Error that no precision recovers.
  Float along;     // Scatter that the weights must cover.
  Float rounding;  // Error for each squared step of the endpoints.
};

// Rounding RGB ends to a step s adds about 16 * 3 * s^2 / 18 to a block's error. Of 1 to 4, this
// chose modes best.
SN_CONST float kAstcRounding = 3.5f;

SN_FN AstcModel astc_model(int endpoint_mode, int planes, Float lost, Float along, Float rounding) {
  AstcModel model;
  model.modes = (endpoint_mode << 13) | (planes == 2 ? kAstcTwoPlanes : 0);
  model.lost = lost;
  model.along = along;
  model.rounding = rounding;
  return model;
}

// The endpoint range is not stored: `endpoint_levels` must be the most that fit the bits left over.
SN_FN void astc_consider(SN_INOUT(AstcPlan) plan, SN_IN(AstcModel) model, int weight_levels,
                         int endpoint_levels) {
  float step_size = 255.0f / float(endpoint_levels - 1);
  Float error = model.lost + index_error(model.along, weight_levels) +
                model.rounding * (step_size * step_size);
  Bool better = error < plan.error;
  plan.modes = pick(better, UInt(astc_weight_mode(weight_levels) | model.modes), plan.modes);
  plan.endpoint_range =
      pick(better, UInt(astc_endpoint_range(endpoint_levels)), plan.endpoint_range);
  plan.error = min(error, plan.error);
}

SN_FN AstcPlan astc_no_plan() {
  AstcPlan plan;
  plan.modes = plan.endpoint_range = 0u;
  plan.error = kHuge;
  return plan;
}

SN_FN UInt astc_endpoint_mode(SN_IN(AstcPlan) plan) { return (plan.modes >> 13) & 15u; }
SN_FN UInt astc_block_mode(SN_IN(AstcPlan) plan) { return plan.modes & 0x7ffu; }
SN_FN AstcRange astc_weight_range(SN_IN(AstcPlan) plan) { return astc_range(plan.modes >> 17); }

// Rules out the modes without alpha unless every texel is opaque.
SN_FN Float astc_lost_alpha(SN_IN(Moments) m, int channels) {
  if (channels < 4) return -0.0f;
  return pick(m.sum.w == 16.0f * 255.0f, 0.0f, kHuge);
}

// The texels' squared distance from the line through black and their mean.
SN_FN Float astc_lost_by_scaling(SN_IN(Spread) s) {
  Float along =
      dot_of(scatter_times(s, s.mean, 3), s.mean, 3) / max(dot_of(s.mean, s.mean, 3), 1e-3f);
  return sum_of(s.squares, 3) - along;
}

// Blue contraction halves two steps in three, and base and offset all of them. The offsets fit if
// no channel deviates by more than about 10.
SN_FN Float astc_rounding_with_tricks(SN_IN(Spread) s, int channels) {
  return s.count * (kAstcRounding / 16.0f) *
         pick(astc_can_contract(make_line(s.mean, s.mean)), 0.5f, 1.0f) *
         pick(max_of(s.squares, channels) < s.count * 100.0f, 0.3f, 1.0f);
}

// One partition leaves 111 bits, and 109 with two planes. Without `thorough`, weights keep to
// powers of two.
SN_FN AstcPlan astc_plan_whole(SN_IN(Moments) m, SN_IN(Spread) s, SN_IN(PlaneChoice) plane,
                               bool thorough, int channels) {
  LineShare whole = line_share(s, channels);
  Float alpha = astc_lost_alpha(m, channels), chroma = error_from_gray(m);
  Float rounding = thorough ? astc_rounding_with_tricks(s, channels) : Float(kAstcRounding);
  Float along_planes = plane.rest.along + plane.scatter;
  AstcPlan plan = astc_no_plan();

  astc_consider(plan, astc_model(kAstcGray, 1, chroma + alpha, whole.along, 1.0f), 32, 256);
  AstcModel rgb = astc_model(kAstcRgb, 1, whole.off + alpha, whole.along, rounding);
  astc_consider(plan, rgb, 16, 192);
  astc_consider(plan, rgb, 8, 256);
  AstcModel rgb_planes = astc_model(kAstcRgb, 2, plane.rest.off + alpha, along_planes, rounding);
  astc_consider(plan, rgb_planes, 4, 160);
  if (thorough) {
    astc_consider(plan, rgb, 24, 64);
    astc_consider(plan, rgb_planes, 5, 48);
    astc_consider(plan,
                  astc_model(kAstcScaledRgb, 1, astc_lost_by_scaling(s) + alpha, whole.along, 2.0f),
                  32, 192);
  }
  if (channels < 4) return plan;

  rounding *= 4.0f / 3.0f;
  astc_consider(plan, astc_model(kAstcRgba, 1, whole.off, whole.along, rounding), 8, 192);
  AstcModel rgba_planes = astc_model(kAstcRgba, 2, plane.rest.off, along_planes, rounding);
  astc_consider(plan, rgba_planes, 4, 48);
  astc_consider(plan, astc_model(kAstcGrayAlpha, 1, whole.off + chroma, whole.along, 2.0f), 16,
                256);
  AstcModel gray_planes =
      astc_model(kAstcGrayAlpha, 2, pick(plane.channel == 3.0f, chroma, kHuge), along_planes, 2.0f);
  astc_consider(plan, gray_planes, 4, 256);
  if (thorough) {
    astc_consider(plan, rgba_planes, 5, 16);
    astc_consider(plan, gray_planes, 6, 64);
  }
  return plan;
}

// Two partitions leave 99 bits, and 97 for RGB and RGBA, where each has a mode of its own.
SN_FN AstcPlan astc_plan_split(SN_IN(Moments) m, SN_IN(Split) split, int channels) {
  LineShare share = split_share(split, channels);
  Float along = share.along * 0.7f;  // Four fitted ends land on more texels than two.
  Float alpha = astc_lost_alpha(m, channels), chroma = error_from_gray(m);
  Float rounding = astc_rounding_with_tricks(split.first, channels) +
                   astc_rounding_with_tricks(split.second, channels);
  AstcPlan plan = astc_no_plan();

  astc_consider(plan, astc_model(kAstcGray, 1, chroma + alpha, along, 1.0f), 16, 256);
  AstcModel rgb = astc_model(kAstcRgb, 1, share.off + alpha, along, rounding);
  astc_consider(plan, rgb, 4, 40);
  astc_consider(plan, rgb, 6, 20);
  astc_consider(plan, rgb, 8, 16);
  Float scaling = astc_lost_by_scaling(split.first) + astc_lost_by_scaling(split.second);
  AstcModel scaled = astc_model(kAstcScaledRgb, 1, scaling + alpha, along, 2.0f);
  astc_consider(plan, scaled, 4, 256);
  astc_consider(plan, scaled, 8, 80);
  if (channels < 4) return plan;

  astc_consider(plan, astc_model(kAstcRgba, 1, share.off, along, rounding * (4.0f / 3.0f)), 4, 16);
  astc_consider(plan, astc_model(kAstcGrayAlpha, 1, share.off + chroma, along, 2.0f), 8, 80);
  return plan;
}

#endif
