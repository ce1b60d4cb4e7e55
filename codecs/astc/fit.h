// Encodes one candidate: finds weights for its lines and lines for its weights, in turn.
#ifndef SN_ASTC_FIT_H
#define SN_ASTC_FIT_H

#include "error.h"
#include "gauge.h"
#include "grid.h"
#include "layout.h"
#include "mode.h"

// The best encoding so far. Its weights follow from its ends, and are found again at the end.
struct AstcChoice {
  UInt candidate, layout_number;
  AstcEnds first, second;
  AstcError error;
  Bool found;
};

SN_FN void astc_project(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, SN_IN(AstcLayout) division,
                        SN_IN(Line) first_ends, SN_IN(Line) second_ends) {
  AstcGauge first = astc_gauge(first_ends, astc_side_weights(job, division, 0), job.channels);
  AstcGauge second = astc_gauge(second_ends, astc_side_weights(job, division, 1), job.channels);
  SN_EACH_ROW(y, job.height) {
    UInt members = astc_row_members(work, division, y);
    SN_EACH_COLUMN(x, job.width) {
      Float4 texel = load_texel(work, x, y);
      Float weight = astc_ideal_weight(texel, first, job.channels);
      if (division.splits || division.planes) {
        Float other = astc_ideal_weight(texel, second, job.channels);
        if (division.planes) store_layer(work, kAstcSecondPlane, x, y, other);
        weight = pick(has_bit(members, x), other, weight);
      }
      store_layer(work, kAstcFirstPlane, x, y, weight);
    }
  }
}

SN_FN void astc_fit_plane(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, SN_IN(AstcMode) mode,
                          int plane, bool decodes) {
  if (job.reduces && maybe_any_lane((mode.x_choice | mode.y_choice) != 0u)) {
    astc_shrink(work, job, plane, mode);
    if (decodes) astc_expand(work, job, plane, mode);
    return;
  }
  AstcSpacing spacing = astc_spacing(mode.last_weight, mode.weight_step);
  SN_EACH_ROW(y, job.height) {
    SN_EACH_COLUMN(x, job.width) {
      store_layer(work, plane, x, y, astc_nearest_weight(load_layer(work, plane, x, y), spacing));
    }
  }
}

// Leaves in the planes' layers the grids for these lines or, if `decodes`, what each texel gets
// from them.
SN_FN void astc_fit_weights(SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                            SN_IN(AstcLayout) division, SN_IN(AstcMode) mode, SN_IN(Line) first,
                            SN_IN(Line) second, bool decodes) {
  astc_project(work, job, division, first, second);
  astc_fit_plane(work, job, mode, kAstcFirstPlane, decodes);
  if (division.planes && any_lane(astc_is_dual(division.number))) {
    astc_fit_plane(work, job, mode, kAstcSecondPlane, decodes);
  }
}

SN_FN LineFit astc_regress(SN_IN(IndexSums) sums, SN_IN(Spread) s) {
  Float mean = sums.k / s.count;
  Float scatter = sums.kk - sums.k * mean;
  // Whole numbers that are not all alike scatter by at least a half.
  Float4 span =
      (sums.kc - s.mean * sums.k) * pick(scatter > 0.3f, 64.0f / max(scatter, 0.3f), 0.0f);
  LineFit fit;
  fit.mean_weight = mean * (1.0f / 64.0f);
  fit.weight_scatter = scatter * (1.0f / 4096.0f);
  fit.ends.a = s.mean - span * fit.mean_weight;
  fit.ends.b = fit.ends.a + span;
  return fit;
}

// The least-squares lines for the weights in the planes' layers.
SN_FN void astc_refit(SN_IN(Workspace) work, SN_IN(AstcJob) job, SN_IN(AstcLayout) division,
                      SN_INOUT(LineFit) first, SN_INOUT(LineFit) second) {
  Bool is_dual = astc_is_dual(division.number);
  IndexSums first_sums = no_index_sums(), second_sums = no_index_sums();
  SN_EACH_ROW(y, job.height) {
    UInt members = astc_row_members(work, division, y);
    SN_EACH_COLUMN(x, job.width) {
      Float4 texel = load_texel(work, x, y);
      Float weight = load_layer(work, kAstcFirstPlane, x, y);
      if (division.splits || division.planes) {
        Float other = pick(has_bit(members, x), weight, 0.0f);
        weight -= other;
        if (division.planes) other = pick(is_dual, load_layer(work, kAstcSecondPlane, x, y), other);
        add_index(second_sums, texel, other);
      }
      add_index(first_sums, texel, weight);
    }
  }
  first = astc_regress(first_sums, division.first);
  if (division.splits || division.planes) second = astc_regress(second_sums, division.second);
}

// `overhang` is how far, in steps of the weights, the extreme texels lie past each end.
SN_FN LineFit astc_first_line(SN_INOUT(Workspace) work, SN_IN(AstcJob) job,
                              SN_IN(AstcLayout) division, SN_IN(AstcMode) mode, int side,
                              float overhang) {
  Spread s = astc_side_spread(division, side);
  AstcAxis axis = astc_axis(s, astc_side_weights(job, division, side), job.channels);
  AstcExtent extent = astc_measure_side(work, job, division, side, s.mean, axis.projector, false);
  Float step_size = (extent.high - extent.low) / (mode.last_weight + 2.0f * overhang);
  LineFit fit;
  fit.ends.a = s.mean + axis.direction * (extent.low + overhang * step_size);
  fit.ends.b = s.mean + axis.direction * (extent.high - overhang * step_size);
  // As if the texels sat at the ends, so that each end is rounded on its own.
  fit.mean_weight = 0.5f;
  fit.weight_scatter = s.count * 0.25f;
  return fit;
}

struct AstcTry {
  UInt candidate, layout_number;
  Bool wanted;  // False in lanes that only run along.
  int refits;   // With none, the result is kept unseen.
  // Stores the first lines as they are, in candidate `opening` of the same layout, and refits from
  // there.
  bool opens;
  UInt opening;
};

SN_STAGE void astc_try(SN_INOUT(AstcChoice) best, SN_INOUT(Workspace) work, SN_IN(AstcJob) given,
                       SN_IN(Moments) whole, SN_IN(AstcTry) attempt, int channels) {
  AstcJob job = with_channels(given, channels);
  UInt number = attempt.layout_number;
  AstcLayout division = astc_open_any_layout(work, job, whole, number);
  UInt candidate = attempt.opens ? attempt.opening : attempt.candidate;
  AstcMode mode = astc_mode(work, candidate, astc_is_split(number));
  float overhang = attempt.opens ? 0.0f : kOverhang;
  LineFit first = astc_first_line(work, job, division, mode, 0, overhang), second = first;
  if (division.splits || division.planes) {
    second = astc_first_line(work, job, division, mode, 1, overhang);
  }

  // One copy of the turn suits an instruction cache better than two.
  int last_turn = attempt.refits > 0 ? SN_UNCOUNTED(attempt.refits) : 0;
  for (int turn = 0; turn <= last_turn; ++turn) {
    AstcEnds first_ends = best.first, second_ends = best.second;
    if (turn == 1 && attempt.opens) {
      candidate = attempt.candidate;
      mode = astc_mode(work, candidate, astc_is_split(number));
    }
    bool stores_ends = turn > 0 || attempt.opens;
    if (stores_ends) {
      if (division.planes) {
        first.ends =
            make_line(pick_less(splat4(0.0f), division.in_plane, second.ends.a, first.ends.a),
                      pick_less(splat4(0.0f), division.in_plane, second.ends.b, first.ends.b));
      }
      first_ends =
          astc_side_ends(job, first, division.first, mode.first_ends, mode.end_range, turn > 0);
      second_ends = first_ends;
      if (division.splits && any_lane(astc_is_split(number))) {
        second_ends = pick(astc_is_split(number),
                           astc_side_ends(job, second, division.second, mode.second_ends,
                                          mode.end_range, turn > 0),
                           first_ends);
      }
      first.ends = first_ends.decoded;
      second.ends = second_ends.decoded;
    }
    if (attempt.refits > 0)
      astc_fit_weights(work, job, division, mode, first.ends, second.ends, true);
    if (stores_ends) {
      Bool better = attempt.wanted;
      if (attempt.refits > 0) {
        AstcError error = astc_error(work, job, division, first.ends, second.ends);
        better = better && astc_is_nearer(error, best.error);
        best.error.of_linear = pick(better, error.of_linear, best.error.of_linear);
        best.error.of_srgb = pick(better, error.of_srgb, best.error.of_srgb);
      }
      best.candidate = pick(better, candidate, best.candidate);
      best.layout_number = pick(better, number, best.layout_number);
      best.first = pick(better, first_ends, best.first);
      best.second = pick(better, second_ends, best.second);
      best.found = best.found || better;
    }
    if (turn < attempt.refits) astc_refit(work, job, division, first, second);
  }
}

#endif
