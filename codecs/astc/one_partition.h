// An ASTC block with one partition, and one plane or two.
#ifndef SN_ASTC_ONE_PARTITION_H
#define SN_ASTC_ONE_PARTITION_H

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

// `thorough` allows every range and endpoint mode, and measures the error.
SN_FN Trial astc_one_partition(SN_IN(Tile) tile, SN_IN(Moments) moments, SN_IN(Spread) spread,
                               bool thorough, int channels) {
  PlaneChoice choice = choose_plane(spread, channels);
  AstcPlan plan = astc_plan_whole(moments, spread, choice, thorough, channels);
  AstcRange weights = astc_weight_range(plan), range = astc_range(plan.endpoint_range);
  Bool two_planes = (plan.modes & UInt(kAstcTwoPlanes)) != 0u;
  Float4 in_plane = channel_mask(pick(two_planes, choice.channel, kNoPlane));
  Float4 on_line = splat4(1.0f) - in_plane;

  Line ideal =
      fit_one_line(tile, spread.mean, main_axis(spread, on_line, channels), weights.last, channels)
          .ends;
  if (any_lane(two_planes)) {
    Line own =
        fit_plane(plane_tile(tile, in_plane, channels), spread, in_plane, weights.last, channels)
            .ends;
    ideal = pick(two_planes, astc_merge_plane(ideal, own, in_plane), ideal);
  }
  AstcEnds ends =
      astc_ends(ideal, spread.mean, astc_endpoint_mode(plan), range, thorough, channels);
  Line first = masked(ends.decoded, on_line);
  Indices indices = index_on_lines(tile, one_subset(), first, first, weights.last, channels);

  Trial trial;
  trial.block = astc_pack_whole(plan, ends, range.radix, channels);
  trial.error = 0.0f;
  Block stream = make_block(0u, 0u, 0u, 0u);
  if (thorough) {
    trial.error = decoded_error(tile, one_subset(), first, first,
                                astc_weights(indices, weights.last), on_line, channels);
    stream = astc_weight_bits(indices, weights);
  }
  if (any_lane(two_planes)) {
    Tile plane = plane_tile(tile, in_plane, channels);
    Line second = make_line(splat4(dot_of(ends.decoded.a, in_plane, channels)),
                            splat4(dot_of(ends.decoded.b, in_plane, channels)));
    Indices plane_indices = index_on_lines(plane, one_subset(), second, second, weights.last, 1);
    if (thorough) {
      trial.error += decoded_error(plane, one_subset(), second, second,
                                   astc_weights(plane_indices, weights.last), splat4(1.0f), 1);
      stream =
          pick(two_planes, astc_two_plane_weight_bits(indices, plane_indices, weights), stream);
    }
    // Two planes of 2 bits interleave like one of 4. With one plane, the second's indices are 0.
    SN_UNROLL for (int i = 0; i < 16; ++i) indices.of[i] =
        exact_mad(plane_indices.of[i], 4.0f, indices.of[i]);
    UInt below_weights = 126u - (thorough ? astc_weight_bit_count(weights.radix, 32) : UInt(64));
    put_bits_varying(trial.block, pick(two_planes, below_weights, 62u),
                     pick(two_planes, UInt(choice.channel), 0u), 1, 1);
  }
  if (!thorough) stream = astc_plain_weight_bits(indices, pick(two_planes, 4u, weights.radix.bits));
  astc_put_weights(trial.block, stream);
  return trial;
}

#endif
