// Encodes a BC6H block in a given partition, or whole.
#ifndef SN_BC_BC6H_FIT_H
#define SN_BC_BC6H_FIT_H

#include "bc6h_ends.h"
#include "bc6h_pack.h"
#include "bptc_split.h"

struct Bc6hJob {
  Float4 origin;  // The tile is relative to its first texel, so that its moments keep their digits.
  Float4 weights;  // Of each channel, for the whole tile.
  int metric;
  bool is_signed;
  bool thorough;  // Rounds ends with more care, and measures as the metric really does.
};

SN_FN Subsets bc6h_subsets(UInt shape, int count) {
  if (count == 1) return one_subset();
  return two_subsets(shape);
}

SN_FN float bc6h_last_index(int subsets) { return subsets == 1 ? 15.0f : 7.0f; }

// An anchor's index must lie in the lower half.
SN_FN LineFit bc6h_starting_near(Float4 anchor, SN_IN(LineFit) fit, Float4 weights) {
  Float4 past_middle = anchor + anchor - fit.ends.a - fit.ends.b;
  Bool reverses = dot_of(past_middle, (fit.ends.b - fit.ends.a) * weights, 3) > 0.0f;
  LineFit turned = fit;
  turned.ends = reversed_if(reverses, fit.ends);
  turned.mean_weight = pick(reverses, 1.0f - fit.mean_weight, fit.mean_weight);
  return turned;
}

SN_FN Float4 bc6h_texel_weights(SN_IN(Bc6hJob) job, Float4 texel) {
  if (!job.thorough || job.metric == kMetricUniform) return job.weights;
  Float4 codes = texel + job.origin;
  return hdr_weights(below_brightest(job.is_signed ? abs4(codes) : codes), 1.0f / kCodesPerStop);
}

// Gives each texel its nearest index, and `blends` the 64ths that the decoder makes of it.
SN_FN void bc6h_assign(SN_INOUT(Bc6hEncoding) encoding, SN_INOUT(Indices) blends, SN_IN(Tile) tile,
                       SN_IN(Bc6hJob) job, int count, SN_IN(Line) first, SN_IN(Line) second) {
  Subsets subsets = bc6h_subsets(encoding.shape, count);
  float last = bc6h_last_index(count), lower_half = 0.5f * (last - 1.0f);
  UInt anchor = (encoding.shape >> 16) & 15u;
  Float4 span0 = first.b - first.a, span1 = second.b - second.a;
  Float4 gauge0 = span0 * job.weights, gauge1 = span1 * job.weights;
  gauge0 = gauge0 * (last / max(dot_of(gauge0, span0, 3), 1e-3f));
  gauge1 = gauge1 * (last / max(dot_of(gauge1, span1, 3), 1e-3f));
  Indices indices;
  Float4 squares = splat4(0.0f), sums = squares;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 offset = tile.texel[i] - for_texel(subsets, i, first.a, second.a);
    Float highest = i == 0 ? lower_half : last;
    if (count == 2 && (i == 2 || i == 8 || i == 15))
      highest = pick(anchor == UInt(i), lower_half, last);
    Float position = dot_of(offset, for_texel(subsets, i, gauge0, gauge1), 3) + kTieBreak;
    indices.of[i] = nearest(clamp(position, 0.0f, highest));
    blends.of[i] = indices.of[i] * (64.0f / last);
    if (job.thorough) blends.of[i] = nearest(blends.of[i]);
    Float4 miss = offset - for_texel(subsets, i, span0 * (1.0f / 64.0f), span1 * (1.0f / 64.0f)) *
                               blends.of[i];
    Float4 weights = bc6h_texel_weights(job, tile.texel[i]);
    squares += miss * miss * weights;
    sums += miss;
  }
  encoding.error = sum_of(squares, 3);
  if (job.thorough && job.metric != kMetricUniform)
    encoding.error += dot_of(sums * sums, job.weights, 3) * kHdrDriftWeight;
  encoding.upper = pack_indices(indices, 0, 4, last + 1.0f) |
                   (pack_indices(indices, 4, 4, last + 1.0f) << (count == 1 ? 16 : 12));
  encoding.lower = pack_indices(indices, 8, 4, last + 1.0f) |
                   (pack_indices(indices, 12, 4, last + 1.0f) << (count == 1 ? 16 : 12));
}

SN_FN Bc6hEncoding bc6h_encode_lines(SN_INOUT(Indices) blends, SN_IN(Tile) tile, SN_IN(Bc6hJob) job,
                                     SN_IN(Split) split, SN_IN(SplitFit) fit, int subsets) {
  LineFit first = bc6h_starting_near(splat4(0.0f), fit.first, job.weights), second = first;
  Float4 reach = abs4(first.ends.b - first.ends.a);
  if (subsets == 2) {
    UInt anchor = (split.shape >> 16) & 15u;
    second = bc6h_starting_near(bptc_anchor_texel(tile, anchor), fit.second, job.weights);
    reach =
        max4(reach, max4(abs4(second.ends.a - first.ends.a), abs4(second.ends.b - first.ends.a)));
  }
  Bc6hEncoding encoding;
  encoding.shape = split.shape;
  encoding.mode = bc6h_choose_mode(reach, job.weights, subsets, job.is_signed);
  Bc6hGrid grid = bc6h_grid(encoding.mode, job.is_signed);
  Bc6hEnds first_ends =
      bc6h_round_line(first, split.first.count, job.origin, true, reach, grid, job.thorough);
  Bc6hEnds second_ends = first_ends;
  if (subsets == 2) {
    second_ends = bc6h_round_line(second, split.second.count, job.origin, false, first_ends.steps.a,
                                  grid, job.thorough);
  }
  encoding.first = first_ends.steps;
  encoding.second = second_ends.steps;
  bc6h_assign(encoding, blends, tile, job, subsets, first_ends.decoded, second_ends.decoded);
  return encoding;
}

SN_FN SplitFit bc6h_regress(SN_IN(Tile) tile, SN_IN(Split) split, SN_IN(Indices) indices,
                            float last, int subsets) {
  IndexSums all = index_sums(tile, one_subset(), indices);
  IndexSums second = index_sums(tile, two_subsets(split.shape), indices);
  SplitFit fit;
  IndexSums first = all;
  if (subsets != 1) first = without(all, second);
  fit.first = fit.second = regress(first, split.first.count, split.first.mean, last);
  if (subsets != 1) fit.second = regress(second, split.second.count, split.second.mean, last);
  return fit;
}

// Each texel's place between its subset's extremes along that subset's axis, from 0 to 1.
SN_FN Indices bc6h_positions(SN_IN(Tile) tile, SN_IN(Split) split, Float4 weights, int count) {
  Subsets subsets = bc6h_subsets(split.shape, count);
  Float4 axis0 = main_axis(split.first, weights, 3), axis1 = main_axis(split.second, weights, 3);
  Indices along;
  Float low0 = kHuge, high0 = -kHuge, low1 = kHuge, high1 = -kHuge;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float t = dot_of(tile.texel[i], for_texel(subsets, i, axis0, axis1), 3);
    low0 = for_texel(subsets, i, min(low0, t), low0);
    high0 = for_texel(subsets, i, max(high0, t), high0);
    low1 = for_texel(subsets, i, low1, min(low1, t));
    high1 = for_texel(subsets, i, high1, max(high1, t));
    along.of[i] = t;
  }
  Float scale0 = 1.0f / max(high0 - low0, 1.0f), scale1 = 1.0f / max(high1 - low1, 1.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    along.of[i] =
        (along.of[i] - for_texel(subsets, i, low0, low1)) * for_texel(subsets, i, scale0, scale1);
  }
  return along;
}

SN_CONST int kBc6hMostStarts = 8;

// Least squares only polishes the indices that it is given. Each start puts the extremes at other
// indices: this far past the first, and past the last.
SN_FN float bc6h_overhang(int start, int end) {
  if (start == 0) return kOverhang;
  int step_count = end == 0 ? (0x20102120 >> (4 * start)) & 3 : (0x02012210 >> (4 * start)) & 3;
  return step_count == 0 ? kOverhang : (step_count == 1 ? -0.4f : 0.7f);
}

SN_FN Bc6hEncoding bc6h_fit(SN_IN(Tile) tile, SN_IN(Bc6hJob) job, SN_IN(Split) split, int subsets,
                            int starts, int refits) {
  float last = bc6h_last_index(subsets);
  Indices along = bc6h_positions(tile, split, job.weights, subsets);
  Bc6hEncoding best;
  for (int start = 0; start < starts; ++start) {
    Indices blends = indices_between(along, -bc6h_overhang(start, 0),
                                     last + bc6h_overhang(start, 1), last, job.thorough);
    if (job.thorough) {
      SN_UNROLL for (int i = 0; i < 16; ++i) blends.of[i] = nearest(blends.of[i] * (64.0f / last));
    }
    for (int turn = 0; turn <= refits; ++turn) {
      SplitFit fit = bc6h_regress(tile, split, blends, job.thorough ? 64.0f : last, subsets);
      Bc6hEncoding encoding = bc6h_encode_lines(blends, tile, job, split, fit, subsets);
      if (start + turn == 0) best = encoding;
      best = pick(encoding.error < best.error, encoding, best);
    }
  }
  return best;
}

#endif
