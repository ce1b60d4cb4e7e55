// BC7 with two subsets: mode 1 or 3 for an opaque tile, and mode 7 for any other.
#ifndef SN_BC_BC7_TWO_SUBSETS_H
#define SN_BC_BC7_TWO_SUBSETS_H

#include "bc7_line.h"
#include "bc7_pack.h"
#include "bptc_split.h"

SN_FN Line bc7_snap_subset(SN_IN(LineFit) fit, Float count, Bool mode1, Bool mode7, Float4 weights,
                           int channels) {
  Grid grid = pick(mode1, make_grid(7, true), pick(mode7, make_grid(6, true), make_grid(8, true)));
  Bool both_odd = bc7_both_odd(fit.ends, grid, weights);
  Line ends =
      bc7_snap_line(fit, count, grid, bc7_parity(mode1, both_odd, mode7), weights, channels);
  ends.a.w = pick(mode7, ends.a.w, 255.0f);
  ends.b.w = pick(mode7, ends.b.w, 255.0f);
  return ends;
}

SN_FN Trial bc7_two_subsets(SN_IN(Tile) tile, SN_IN(Moments) moments, SN_IN(Spread) spread,
                            Float4 weights, int channels) {
  Split split =
      make_split(tile, moments, bptc_best_shape(tile, spread, weights, channels), channels);
  Float along = split_share(split, channels).along;
  Bool mode7 = Bool(channels == 4) && spread.mean.w != 255.0f;
  Bool mode1 = !mode7 && index_error(along, 8) + bc7_rounding(1, weights) <
                             index_error(along, 4) + bc7_rounding(3, weights);
  Float last = pick(mode1, 7.0f, 3.0f);

  SplitFit fit = fit_split(tile, split, last, weights, channels);
  UInt anchor = (split.shape >> 16) & 15u;
  Line first = bc7_snap_subset(fit.first, split.first.count, mode1, mode7, weights, channels);
  Line second = bc7_snap_subset(fit.second, split.second.count, mode1, mode7, weights, channels);
  first = starting_near(tile.texel[0], first, weights, channels);
  second = starting_near(bptc_anchor_texel(tile, anchor), second, weights, channels);
  Subsets subsets = two_subsets(split.shape);
  Indexing indexing = index_on_lines(tile, subsets, first, second, last, weights, channels);

  Bc7Split fields;
  fields.shape = split.shape >> 20;
  fields.anchor = fields.third_anchor = anchor;
  fields.ends[0] = bc7_ends(first);
  fields.ends[1] = fields.ends[2] = bc7_ends(second);
  fields.indices = bc7_rows(indexing.indices, last);
  Trial trial;
  trial.block = pick(mode1, bc7_pack_split(1, fields), bc7_pack_split(3, fields));
  if (channels == 4) trial.block = pick(mode7, bc7_pack_split(7, fields), trial.block);
  trial.error = error_from(split.first, first.a, weights, channels) +
                error_from(split.second, second.a, weights, channels) - indexing.gain;
  // Between mode 7's coarse ends, a smooth block can miss by 2/3 throughout, which rounds to 1.
  trial.error += pick(mode7, 28.0f, 0.0f);
  return trial;
}

#endif
