// Between texels and a smaller grid of weights. Each block has a grid size of its own, so the
// matrices are looked up, and every block runs over all of them.
#ifndef SN_ASTC_GRID_H
#define SN_ASTC_GRID_H

#include "gauge.h"
#include "job.h"
#include "mode.h"

// One axis of a layer, as parallel runs of values.
struct AstcRuns {
  int layer, count;
  int axis;
  bool expands;
  UInt choice;
  AstcSpacing spacing;  // Of the weights that shrinking along y rounds to.
};

SN_FN AstcRuns astc_runs(SN_IN(AstcJob) job, int layer, int axis, UInt choice) {
  AstcRuns runs;
  runs.layer = layer;
  runs.count = axis == 0 ? job.height : job.width;
  runs.axis = axis;
  runs.expands = false;
  runs.choice = choice;
  runs.spacing = astc_spacing(1.0f, 64.0f);
  return runs;
}

SN_FN Float astc_load_in_run(SN_IN(Workspace) work, SN_IN(AstcRuns) runs, int run, int i) {
  return load_layer(work, runs.layer, runs.axis == 0 ? i : run, runs.axis == 0 ? run : i);
}

SN_FN void astc_store_in_run(SN_INOUT(Workspace) work, SN_IN(AstcRuns) runs, int run, int i,
                             Float v) {
  store_layer(work, runs.layer, runs.axis == 0 ? i : run, runs.axis == 0 ? run : i, v);
}

// A texel never lies before the grid points that it blends, so an expanding matrix is triangular.
SN_FN void astc_resample_runs(int side, SN_INOUT(Workspace) work, SN_IN(AstcRuns) runs) {
  int at = kAstcMatricesAt + (2 * runs.axis + (runs.expands ? 1 : 0)) * kAstcMatrixWords;
  Float factors[144];
  SN_UNROLL for (int to = 0; to < side; ++to) {
    SN_UNROLL for (int i = 0; i < side; ++i) {
      if (runs.expands && i > to) continue;
      factors[to * side + i] = table_choice(work, at + (to * side + i) * kAstcChoices, runs.choice);
    }
  }
  SN_EACH_ROW(run, runs.count) {
    Float values[12];
    SN_UNROLL for (int i = 0; i < side; ++i) values[i] = astc_load_in_run(work, runs, run, i);
    SN_UNROLL for (int to = 0; to < side; ++to) {
      Float sum = factors[to * side] * values[0];
      SN_UNROLL for (int i = 1; i < side; ++i) {
        if (!runs.expands) sum += factors[to * side + i] * values[i];
        if (runs.expands && i <= to) sum = exact_mad(factors[to * side + i], values[i], sum);
      }
      if (runs.axis == 1) {
        sum = runs.expands ? nearest(sum + 1.0f / 512.0f) : astc_nearest_weight(sum, runs.spacing);
      }
      astc_store_in_run(work, runs, run, to, sum);
    }
  }
}

SN_STAGE void astc_shrink_axis(SN_INOUT(Workspace) work, int side, SN_IN(AstcRuns) given) {
  AstcRuns runs = given;
  runs.expands = false;
  SN_WITH_SIDE(astc_resample_runs, side, work, runs);
}

SN_STAGE void astc_expand_axis(SN_INOUT(Workspace) work, int side, SN_IN(AstcRuns) given) {
  AstcRuns runs = given;
  runs.expands = true;
  SN_WITH_SIDE(astc_resample_runs, side, work, runs);
}

// Replaces a layer's ideal weights with the stored grid that comes nearest to them.
SN_FN void astc_shrink(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, int layer,
                       SN_IN(AstcMode) mode) {
  if (maybe_any_lane(mode.x_choice != 0u))
    astc_shrink_axis(work, job.width, astc_runs(job, layer, 0, mode.x_choice));
  AstcRuns columns = astc_runs(job, layer, 1, mode.y_choice);
  columns.spacing = astc_spacing(mode.last_weight, mode.weight_step);
  astc_shrink_axis(work, job.height, columns);
}

// The decoder's infill, but for its rounding of the product of two sixteenths, which matters only
// where a grid is so rough that the error is large anyway.
SN_FN void astc_expand(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, int layer,
                       SN_IN(AstcMode) mode) {
  if (maybe_any_lane(mode.x_choice != 0u))
    astc_expand_axis(work, job.width, astc_runs(job, layer, 0, mode.x_choice));
  astc_expand_axis(work, job.height, astc_runs(job, layer, 1, mode.y_choice));
}

// For each choice, a survey notes the error, and then the share of the scatter that is kept.
SN_FN Float astc_grid_note(SN_IN(Workspace) work, int axis, int choice) {
  return bits_to_float(load_note(work, kAstcGridNotes + axis * kAstcChoices + choice));
}

SN_FN void astc_set_grid_note(SN_INOUT(Workspace) work, int axis, int choice, Float loss) {
  store_note(work, kAstcGridNotes + axis * kAstcChoices + choice, float_to_bits(loss));
}

SN_FN int astc_choice_count(int side) { return side > kAstcChoices ? kAstcChoices : side - 1; }

// No loop's bounds depend on another's counter, so that each can be unrolled on its own.
SN_FN void astc_add_run_losses(int side, SN_INOUT(Workspace) work, SN_IN(AstcRuns) runs) {
  int terms = side * (side - 1) / 2;
  Float products[66];
  SN_UNROLL for (int i = 0; i < terms; ++i) products[i] = -0.0f;
  SN_EACH_ROW(run, runs.count) {
    Float rises[11];
    SN_UNROLL for (int i = 0; i < side - 1; ++i) {
      rises[i] = astc_load_in_run(work, runs, run, i + 1) - astc_load_in_run(work, runs, run, i);
    }
    SN_UNROLL for (int i = 0; i < side - 1; ++i) {
      SN_UNROLL for (int j = 0; j < side - 1; ++j) {
        if (j <= i) products[i * (i + 1) / 2 + j] += rises[i] * rises[j];
      }
    }
  }
  SN_EACH_ROW(coarser, astc_choice_count(side) - 1) {
    int at = kAstcLossesAt + runs.axis * kAstcLossWords + (coarser + 1) * kAstcLossTerms;
    // Three sums, so that no addition waits for the one before.
    Float4 parts = Float4(astc_grid_note(work, runs.axis, coarser + 1), -0.0f, -0.0f, -0.0f);
    SN_UNROLL for (int i = 0; i < terms; ++i) {
      parts = Float4(parts.y, parts.z, parts.x + products[i] * table_float(work, at + i), -0.0f);
    }
    astc_set_grid_note(work, runs.axis, coarser + 1, sum_of(parts, 3));
  }
}

SN_STAGE void astc_add_axis_losses(SN_INOUT(Workspace) work, int side, SN_IN(AstcRuns) runs) {
  SN_WITH_SIDE(astc_add_run_losses, side, work, runs);
}

// Adds to the notes the squared error of each choice along each axis, if the other kept every
// texel.
SN_FN void astc_add_grid_losses(SN_INOUT(Workspace) work, SN_IN(AstcJob) job, int layer) {
  astc_add_axis_losses(work, job.width, astc_runs(job, layer, 0, 0u));
  astc_add_axis_losses(work, job.height, astc_runs(job, layer, 1, 0u));
}

#endif
