// What a layout would lose to each endpoint mode, weight grid and range. The constants were fitted
// to the corpus's PSNR.
#ifndef SN_ASTC_SURVEY_H
#define SN_ASTC_SURVEY_H

#include "grid.h"
#include "layout.h"

// For the endpoint modes of one to four pairs, in x to w.
struct AstcEndCosts {
  Float4 opaque, with_alpha;  // Error that no precision recovers.
  Float4 rounding;            // Error for each squared step of the endpoints.
  Float tricks;               // The share of that which contraction and offsets leave.
};

SN_FN AstcEndCosts astc_end_costs(SN_IN(AstcJob) job, SN_IN(Spread) s, Float off) {
  Float gray = astc_lost_by_gray(s), scaled = astc_lost_by_scaling(s);
  Float alpha = -0.0f;
  AstcEndCosts costs;
  costs.with_alpha = splat4(kHuge);
  if (job.channels == 4) {
    alpha = (s.squares.w + s.count * (255.0f - s.mean.w) * (255.0f - s.mean.w)) * job.weights.w;
    costs.with_alpha = Float4(kHuge, gray + off, scaled + off, off);
  }
  costs.opaque = Float4(gray + alpha, scaled + alpha, off + alpha, kHuge);
  // Rounding to a step of 1 costs each channel of a texel about 1/18. It moves all texels the same
  // way, so part of it is drift.
  float with_drift = 1.0f + 0.2f * job.drift * astc_texel_count(job);
  costs.rounding = Float4(0.06f, 0.09f, 0.2f, 0.27f) * (s.count * with_drift);
  costs.tricks = astc_rounding_with_tricks(s, job.channels);
  return costs;
}

// What is known of a layout before a mode is chosen. The notes hold the share of `scatter` that
// each grid choice keeps.
struct AstcSurvey {
  AstcEndCosts first, second;
  Float scatter;  // Along the lines.
  Float loose;    // The part of it that needs weights between the ends.
};

// Pearson's kurtosis - skewness^2 - 1, which is 0 for texels at two positions, scaled to about 1
// for evenly spread ones.
SN_FN Float astc_looseness(SN_IN(AstcExtent) extent, Float along, Float count) {
  Float per_along = 1.0f / max(along, 0.1f);
  Float excess = (extent.fourths - extent.cubes * extent.cubes * per_along) * per_along * per_along;
  return clamp((excess * count - 1.0f) * 1.5f, 0.025f, 2.0f);
}

SN_FN AstcSurvey astc_survey(SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                             SN_IN(AstcLayout) division, bool reduces) {
  if (reduces) {
    SN_UNROLL for (int i = 0; i < 2 * kAstcChoices; ++i) {
      astc_set_grid_note(work, i / kAstcChoices, i % kAstcChoices, 0.0f);
    }
  }
  AstcSurvey survey;
  survey.scatter = survey.loose = 0.0f;
  for (int side = 0; side < (division.splits || division.planes ? 2 : 1); ++side) {
    Spread s = side == 0 ? division.first : division.second;
    AstcAxis axis = astc_axis(s, astc_side_weights(job, division, side), job.channels);
    AstcExtent extent = astc_measure_side(work, job, division, side, s.mean, axis.projector, true);
    if (reduces && (side == 1 || !division.splits))
      astc_add_grid_losses(work, job, kAstcFirstPlane);
    survey.scatter += axis.share.along;
    survey.loose += axis.share.along * astc_looseness(extent, axis.share.along, s.count);
    survey.second = astc_end_costs(job, s, axis.share.off);
    if (side == 0) survey.first = survey.second;
  }
  if (division.planes) {
    // Gray and scaled ends tie the colour channels together, so only alpha can leave their line.
    Float tied = pick(division.in_plane.w == 0.0f, kHuge, 0.0f);
    survey.first.opaque.y = kHuge;
    survey.first.with_alpha += Float4(0.0f, tied, tied, 0.0f);
  }
  if (reduces) {
    Float per_scatter = 1.0f / max(survey.scatter, 0.1f);
    SN_UNROLL for (int i = 0; i < 2 * kAstcChoices; ++i) {
      int axis = i / kAstcChoices, choice = i % kAstcChoices;
      Float lost = astc_grid_note(work, axis, choice) * per_scatter;
      astc_set_grid_note(work, axis, choice, clamp(1.0f - lost, 0.0f, 1.0f));
    }
  }
  return survey;
}

#endif
