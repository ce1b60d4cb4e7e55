// An ASTC block with two partitions.
#ifndef SN_ASTC_TWO_PARTITIONS_H
#define SN_ASTC_TWO_PARTITIONS_H

#include "error.h"
#include "plan.h"
#include "shapes.h"

SN_FN UInt astc_best_shape(SN_IN(Tile) tile, SN_IN(Spread) spread, int channels) {
  RowSums sums = row_sums(tile, spread, unweighted(), channels);
  ShapeSearch search = start_shape_search();
  SN_UNROLL for (int p = 0; p < 64; ++p) consider_shape(search, sums, int(kAstcShapes[p]));
  return search.shape;
}

SN_STAGE AstcEnds astc_partition_ends(SN_IN(Line) fitted, Float4 mean, SN_IN(AstcPlan) plan,
                                      int channels) {
  return astc_ends(fitted, mean, astc_endpoint_mode(plan), astc_range(plan.endpoint_range), true,
                   channels);
}

// Everything but the weights.
SN_FN Block astc_pack_split(SN_IN(AstcPlan) plan, UInt seed, SN_IN(AstcEnds) first,
                            SN_IN(AstcEnds) second, int channels) {
  // RGB and RGBA name a mode for each partition, direct or base and offset: selector 3 for classes
  // 2 and 3, a class bit each, and two mode bits each. The second's lie below the weights.
  UInt mode = astc_endpoint_mode(plan);
  UInt each_its_own = 3u | pick(mode == UInt(kAstcRgba), 12u, 0u) | ((first.mode & 1u) << 4);
  UInt mode_field = pick(mode >= UInt(kAstcRgb), each_its_own, mode << 2);
  Block block = make_block(astc_block_mode(plan) | (1u << 11) | (seed << 13) | (mode_field << 23),
                           0u, 0u, 0u);
  put_bits_varying(block, 126u - astc_weight_bit_count(astc_weight_range(plan).radix, 16),
                   second.mode & 1u, 1, 2);

  AstcSequence values = astc_empty_sequence();
  SN_UNROLL for (int i = 0; i < 2 * channels; ++i) values.value[i] = astc_value(first, i);
  SN_UNROLL for (int pairs = 1; pairs <= channels; ++pairs) {
    SN_UNROLL for (int i = 0; i < 2 * pairs; ++i) {
      values.value[2 * pairs + i] |=
          pick((mode >> 2) == UInt(pairs - 1), astc_value(second, i), 0u);
    }
  }
  astc_put_sequence(block, 29, 2, values, 4 * channels, astc_range(plan.endpoint_range).radix);
  return block;
}

SN_FN Trial astc_two_partitions(SN_IN(Tile) tile, SN_IN(Moments) moments, SN_IN(Spread) spread,
                                int channels) {
  Split split = make_split(tile, moments, astc_best_shape(tile, spread, channels), channels);
  AstcPlan plan = astc_plan_split(moments, split, channels);
  AstcRange weights = astc_weight_range(plan);

  SplitFit fit = fit_split(tile, split, weights.last, unweighted(), channels);
  AstcEnds first = astc_partition_ends(fit.first.ends, split.first.mean, plan, channels);
  AstcEnds second = astc_partition_ends(fit.second.ends, split.second.mean, plan, channels);
  Subsets subsets = two_subsets(split.shape);
  Indices indices = index_on_lines(tile, subsets, first.decoded, second.decoded, weights.last,
                                   unweighted(), channels)
                        .indices;

  Trial trial;
  trial.block = astc_pack_split(plan, split.shape >> 16, first, second, channels);
  Block stream = astc_plain_weight_bits(indices, weights);
  astc_recode_weights(stream, weights, 6, 1, indices, indices);
  astc_put_weights(trial.block, stream);
  trial.error = sum_of(
      astc_decoded_error(tile, subsets, first.decoded, second.decoded, indices, weights.last),
      channels);
  return trial;
}

#endif
