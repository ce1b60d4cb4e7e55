// An ASTC block with one partition, and one plane or two.
#ifndef SN_ASTC_ONE_PARTITION_H
#define SN_ASTC_ONE_PARTITION_H

#include "error.h"
#include "plan.h"

// Puts a plane's own line into its channel of the others' line. Endpoint modes tell the ends apart
// by brightness, so both are made to rise.
SN_FN Line astc_merge_plane(SN_IN(Line) others, SN_IN(Line) plane, Float4 in_plane) {
  Line rest = masked(others, splat4(1.0f) - in_plane);
  rest = reversed_if(sum_of(rest.a, 3) > sum_of(rest.b, 3), rest);
  return make_line(rest.a + in_plane * plane.a.x, rest.b + in_plane * plane.b.x);
}

SN_FN Block astc_pack_whole(SN_IN(AstcPlan) plan, SN_IN(AstcEnds) ends, AstcRadix radix,
                            int channels) {
  AstcSequence values = astc_empty_sequence();
  SN_UNROLL for (int i = 0; i < 2 * channels; ++i) values.value[i] = astc_value(ends, i);
  Block block = make_block(astc_block_mode(plan) | (ends.mode << 13), 0u, 0u, 0u);
  astc_put_sequence(block, 17, 2, values, 2 * channels, radix);
  return block;
}

// `thorough` allows more ranges and endpoint modes. Compilers drop the error if it is unread.
SN_FN Trial astc_one_partition(SN_IN(Tile) tile, SN_IN(Moments) moments, SN_IN(Spread) spread,
                               bool thorough, int channels) {
  PlaneChoice choice = choose_plane(spread, channels);
  AstcPlan plan = astc_plan_whole(moments, spread, choice, thorough, channels);
  AstcRange weights = astc_weight_range(plan), range = astc_range(plan.endpoint_range);
  Bool two_planes = (plan.modes & UInt(kAstcTwoPlanes)) != 0u;
  Float4 in_plane = channel_mask(pick(two_planes, choice.channel, kNoPlane));
  Float4 on_line = splat4(1.0f) - in_plane;
  Tile plane = plane_tile(tile, in_plane, channels);

  Line ideal =
      fit_one_line(tile, spread.mean, main_axis(spread, on_line, channels), weights.last, channels)
          .ends;
  if (any_lane(two_planes)) {
    Line own = fit_plane(plane, spread, in_plane, weights.last, channels).ends;
    ideal = pick(two_planes, astc_merge_plane(ideal, own, in_plane), ideal);
  }
  AstcEnds ends =
      astc_ends(ideal, spread.mean, astc_endpoint_mode(plan), range, thorough, channels);
  Indices first =
      index_on_line(tile, masked(ends.decoded, on_line), weights.last, unweighted(), channels)
          .indices;

  Trial trial;
  trial.block = astc_pack_whole(plan, ends, range.radix, channels);
  trial.error =
      dot_of(astc_decoded_error(tile, ends.decoded, first, weights.last), on_line, channels);
  Block stream = astc_plain_weight_bits(first, weights);
  if (thorough) astc_recode_weights(stream, weights, 24, 1, first, first);
  if (any_lane(two_planes)) {
    Line own = make_line(splat4(dot_of(ends.decoded.a, in_plane, channels)),
                         splat4(dot_of(ends.decoded.b, in_plane, channels)));
    Indices second = index_on_line(plane, own, weights.last, unweighted(), 1).indices;
    trial.error += astc_decoded_error(plane, own, second, weights.last).x;
    Block both = astc_plain_weight_bits(first, second);
    if (thorough) astc_recode_weights(both, weights, 5, 2, first, second);
    if (thorough && channels == 4) astc_recode_weights(both, weights, 6, 2, first, second);
    // Below the weights, so after them in their reversed stream, comes the plane's channel.
    UInt count = thorough ? astc_weight_bit_count(weights.radix, 32) : UInt(64);
    put_bits_varying(both, count, reverse_bits(UInt(choice.channel)) >> 30, 2, 2);
    stream = pick(two_planes, both, stream);
  }
  astc_put_weights(trial.block, stream);
  return trial;
}

#endif
