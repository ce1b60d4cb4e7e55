// Levels 0 and 1 of an HDR 4x4 block. Level 0 has one mode, and level 1 also tries two planes and
// two partitions.
#ifndef SN_ASTC_HDR_QUICK_H
#define SN_ASTC_HDR_QUICK_H

#include "hdr_constant.h"
#include "hdr_error.h"
#include "profile.h"
#include "quick_block.h"
#include "quick_shapes.h"

SN_FN AstcEnds astc_quick_hdr_ends(SN_IN(AstcJob) job, SN_IN(LineFit) given, int levels) {
  LineFit fit = given;
  fit.ends = astc_storable(job, given.ends);
  AstcEnds ends =
      astc_hdr_rgb_ends(fit, 16.0f, astc_range(UInt(astc_quick_range(levels))), levels == 256);
  ends.decoded = astc_in_logs(ends.decoded, job.origin);
  return ends;
}

// Twelve weights are the most that leave whole bytes for the ends.
SN_CONST float kAstcLastOfTwelve = 11.0f;
SN_CONST int kAstcTwelveWeightsMode = 0x251;

struct AstcHdrLine {
  AstcEnds ends;
  Indices indices;
  Float4 shift;  // How far rounding has moved the line's middle.
};

SN_FN AstcHdrLine astc_hdr_line(SN_IN(Tile) tile, SN_IN(AstcJob) job, SN_IN(Spread) s) {
  LineFit fit = fit_one_line(tile, s.mean, main_axis(s, job.weights, 3), kAstcLastOfTwelve, 3);
  AstcHdrLine one;
  one.ends = astc_quick_hdr_ends(job, fit, 256);
  one.indices = astc_quick_indices(tile, one.ends.decoded, job.weights, kAstcLastOfTwelve, 3);
  one.shift = (one.ends.decoded.a + one.ends.decoded.b - fit.ends.a - fit.ends.b) * 0.5f;
  return one;
}

SN_FN Block astc_pack_hdr_line(SN_IN(AstcHdrLine) one) {
  AstcSequence weights = astc_empty_sequence();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    // The constants hold each index's trit and low bits, two bits apiece from the lowest up.
    UInt at = low_bits_of(one.indices.of[i] * 2.0f) & 31u;
    weights.value[i] = (((UInt(0x186924u) >> at) & 3u) << 8) | ((UInt(0x57fa80u) >> at) & 3u);
  }
  Block stream = make_block(0u, 0u, 0u, 0u);
  astc_put_sequence(stream, 0, 1, weights, 16,
                    astc_radix(UInt(astc_describe_range(3, 2, 0, 0.0f))));
  Block block = astc_pack_ends(one.ends.codes, one.ends.codes, false, Bool(false), 0u,
                               astc_radix(UInt(astc_quick_range(256))), 58u, 3);
  block.word[0] |= UInt(kAstcTwelveWeightsMode);
  astc_put_weights(block, stream);
  return block;
}

SN_STAGE Block astc_hdr_level0(SN_IN(Workspace) work, SN_IN(AstcJob) job) {
  Tile tile = astc_tile(work);
  Spread spread = spread_of(tile_moments(tile, 3));
  AstcHdrLine one = astc_hdr_line(tile, job, spread);
  Block block = astc_pack_hdr_line(one);
  Bool is_nearly_flat =
      dot_of(spread.squares - one.shift * one.shift * 16.0f, job.weights, 3) <= 0.0f;
  if (!any_lane(is_nearly_flat)) return block;
  return pick(is_nearly_flat, astc_hdr_mean_block(work, job, spread).block, block);
}

// They are unevenly spaced: see AstcSpacing.
SN_FN Float astc_weight_of_twelve(Float index) {
  return nearest(index * 5.75f + pick(index > 5.5f, 0.75f - kRoundDown, kRoundDown));
}

SN_FN Float astc_hdr_line_error(SN_IN(Tile) tile, SN_IN(AstcJob) job, SN_IN(AstcHdrLine) one) {
  Float4 step_size = astc_weight_step(one.ends.decoded);
  AstcMisses misses = astc_no_misses();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float weight = astc_weight_of_twelve(one.indices.of[i]);
    astc_add_miss(misses, job, tile.texel[i], step_size * weight + one.ends.decoded.a);
  }
  return astc_error_of(misses, job, false);
}

// The other two blocks have four weights. They keep their first indices, since looking again after
// the ends are rounded gains 0.05 dB.
SN_CONST float kAstcLastOfFour = 3.0f;

SN_FN AstcQuickBlock astc_hdr_planes(SN_IN(Tile) tile, SN_IN(AstcJob) job, SN_IN(Spread) s) {
  float last = kAstcLastOfFour;
  Float channel = choose_plane(weighted_spread(s, job.weights), 3).channel;
  Float4 in_plane = channel_mask(channel), on_line = splat4(1.0f) - in_plane;
  Tile plane = plane_tile(tile, in_plane, 3);
  Float4 axis = main_axis(s, on_line * job.weights, 3);
  Indices first = index_along_axes(tile, one_subset(), axis, axis, last, 3);
  Indices second = index_along_axes(plane, one_subset(), unweighted(), unweighted(), last, 1);
  LineFit fit = regress_tile(tile, s.mean, first, last);
  Line own = regress_tile(plane, splat4(dot_of(s.mean, in_plane, 3)), second, last).ends;
  Line rest = masked(fit.ends, on_line);
  fit.ends = make_line(rest.a + in_plane * own.a.x, rest.b + in_plane * own.b.x);
  AstcEnds ends = astc_quick_hdr_ends(job, fit, 160);

  Bool reversed = astc_rgb_reverses(astc_storable(job, fit.ends));
  Line decoded = reversed_if(reversed, ends.decoded);
  Float4 step_size = (decoded.b - decoded.a) * (1.0f / last);
  AstcQuickBlock quick;
  AstcMisses misses = astc_no_misses();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 color =
        decoded.a + step_size * on_line * first.of[i] + step_size * in_plane * second.of[i];
    astc_add_miss(misses, job, tile.texel[i], color);
  }
  Float4 rows = exact_mad4(index_rows(second, 16.0f), 4.0f, index_rows(first, 16.0f));
  quick.rows = pick(reversed, splat4(65535.0f) - rows, rows);
  quick.modes = UInt(astc_quick_block_mode(2) | kAstcTwoPlanes | (4 << 17));
  quick.radix = astc_radix(UInt(astc_quick_range(160)));
  quick.seed = 0u;
  quick.plane = UInt(channel);
  quick.first = quick.second = ends.codes;
  quick.error = astc_error_of(misses, job, false);
  return quick;
}

// For the texels that `sums` counts, whose `kc.x` is of their brightness.
SN_FN AstcEnds astc_quick_scaled_ends(SN_IN(AstcJob) job, SN_IN(IndexSums) sums, Float count,
                                      Float4 mean) {
  Float4 shares = astc_shares(job.weights);
  Float brightness = dot_of(mean, shares, 3);
  LineFit fit = regress(sums, count, splat4(brightness), kAstcLastOfFour);
  Line ends = make_line(mean + splat4(fit.ends.a.x - brightness),
                        mean + splat4(max(fit.ends.b.x, fit.ends.a.x) - brightness));
  fit.ends = astc_in_end_steps(ends, job.origin);
  AstcEnds stored =
      astc_hdr_scaled_ends(fit, count, shares, astc_range(UInt(astc_quick_range(256))), true);
  stored.decoded = astc_in_logs(stored.decoded, job.origin);
  return stored;
}

// Two hues, each at four brightnesses.
SN_FN AstcQuickBlock astc_hdr_split(SN_IN(Tile) tile, SN_IN(AstcJob) job, SN_IN(Moments) whole,
                                    SN_IN(Spread) s) {
  float last = kAstcLastOfFour;
  Tile brightness = plane_tile(tile, astc_shares(job.weights), 3);
  RowSums sums =
      row_sums_along(brightness, unweighted(), -dot_of(s.mean, astc_shares(job.weights), 3), 1);
  Split split = make_split(tile, whole, astc_best_shape(sums, 32), 3);
  Subsets subsets = two_subsets(split.shape);
  Indices indices = index_along_axes(brightness, subsets, unweighted(), unweighted(), last, 1);
  IndexSums second_sums = index_sums(brightness, subsets, indices);
  IndexSums first_sums = without(index_sums(brightness, one_subset(), indices), second_sums);
  AstcEnds first = astc_quick_scaled_ends(job, first_sums, split.first.count, split.first.mean);
  AstcEnds second = astc_quick_scaled_ends(job, second_sums, split.second.count, split.second.mean);

  Float4 first_step = (first.decoded.b - first.decoded.a) * (1.0f / last);
  Float4 second_step = (second.decoded.b - second.decoded.a) * (1.0f / last);
  AstcMisses misses = astc_no_misses();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float index = indices.of[i];
    astc_add_miss(misses, job, tile.texel[i],
                  for_texel(subsets, i, first_step * index + first.decoded.a,
                            second_step * index + second.decoded.a));
  }
  AstcQuickBlock quick;
  quick.rows = index_rows(indices, last + 1.0f);
  quick.modes = UInt(astc_quick_block_mode(2) | kAstcTwoPartitions | (2 << 17));
  quick.radix = astc_radix(UInt(astc_quick_range(256)));
  quick.seed = split.shape >> 16;
  quick.plane = 0u;
  quick.first = first.codes;
  quick.second = second.codes;
  quick.error = astc_error_of(misses, job, false);
  return quick;
}

SN_STAGE Trial astc_hdr_level1(SN_IN(Workspace) work, SN_IN(AstcJob) job) {
  Tile tile = astc_tile(work);
  Moments moments = tile_moments(tile, 3);
  Spread spread = spread_of(moments);
  Trial best = astc_hdr_mean_block(work, job, spread);
  if (!any_lane(best.error > 0.0f)) return best;
  AstcHdrLine one = astc_hdr_line(tile, job, spread);
  keep_nearer(best, astc_pack_hdr_line(one), astc_hdr_line_error(tile, job, one));
  AstcQuickBlock planes = astc_hdr_planes(tile, job, spread);
  keep_nearer(best, astc_quick_pack(planes, false, 3), planes.error);
  AstcQuickBlock split = astc_hdr_split(tile, job, moments, spread);
  keep_nearer(best, astc_quick_pack(split, true, 3), split.error);
  return best;
}

#endif
