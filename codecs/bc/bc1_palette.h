// Prices a pair of BC1 ends by giving each texel its nearest colour.
#ifndef SN_BC_BC1_PALETTE_H
#define SN_BC_BC1_PALETTE_H

#include "../common/block.h"
#include "../common/metric.h"
#include "bc1_fit.h"

// What a block must hold, and how its error is counted.
struct Bc1Goal {
  UInt texels;  // The others are transparent.
  Spread spread;
  Float4 weights;
  Float tint_weight;  // Of green against purple, on top of `weights`.
  float drift_weight;
};

// Some decoders keep an interpolant's fraction, as the specification does, and others cut it off.
// This is the second kind's share of the error. At 3/4, either kind loses under 0.05 dB against
// aiming at it alone; at 0 or 1, the other kind loses 0.1 dB.
SN_CONST float kBc1Truncation = 0.75f;
// What that takes off a block's mean, roughly.
SN_CONST float kBc1MeanCut = 0.15f;

// For halves and thirds.
SN_FN Float4 bc1_truncated(Float4 color) { return nearest4(color - splat4(0.4f)); }

// A mix of the two squared errors is that of a colour between them, plus a constant.
struct Bc1Color {
  Float4 value, doubt;
};

SN_FN Bc1Color bc1_interpolant(SN_IN(Line) ends, Float weight) {
  Float4 exact = ends.a + (ends.b - ends.a) * weight;
  Float4 cut = exact - bc1_truncated(exact);
  Bc1Color color;
  color.value = exact - cut * kBc1Truncation;
  color.doubt = cut * cut * (kBc1Truncation * (1.0f - kBc1Truncation));
  return color;
}

SN_FN Float bc1_greenness(Float4 color) { return color.y - 0.5f * (color.x + color.z); }

// A texel's error with a colour, less its error with end a, is linear in the texel.
struct Bc1Offer {
  Float4 slope;
  Float start;
};

SN_FN Bc1Offer bc1_offer(SN_IN(Bc1Goal) goal, Float4 a, Float4 color, Float4 doubt) {
  Float4 back = a - color;
  Float4 pull = back * goal.weights +
                Float4(-0.5f, 1.0f, -0.5f, 0.0f) * (bc1_greenness(back) * goal.tint_weight);
  pull = Float4(shortened(pull.x, 16), shortened(pull.y, 16), shortened(pull.z, 16), 0.0f);
  Bc1Offer offer;
  offer.slope = pull + pull;
  offer.start = dot_of(doubt, goal.weights, 3) - dot_of(a + color, pull, 3);
  return offer;
}

// The sum of the texels' errors.
SN_FN Float4 bc1_drift(SN_IN(Bc1Goal) goal, SN_IN(Line) ends, SN_IN(Indices) indices, Bool three) {
  Float last = pick(three, 2.0f, 3.0f);
  Float steps = 0.0f, on_line = 0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Bool counts = has_bit(goal.texels, i) && indices.of[i] <= last;
    steps = pick(counts, steps + indices.of[i], steps);
    on_line = pick(counts, on_line + 1.0f, on_line);
  }
  return (ends.a - splat4(kBc1MeanCut)) * on_line + (ends.b - ends.a) * (steps / last) -
         goal.spread.mean * goal.spread.count;
}

struct Bc1Match {
  Indices indices;
  Float error;
};

// With `three` colours, index 3 is offered only if `black`.
SN_STAGE Bc1Match bc1_match(SN_IN(Tile) tile, SN_IN(Bc1Goal) goal, SN_IN(Line) ends, Bool three,
                            Bool black) {
  Float per_index = pick(three, 0.5f, 1.0f / 3.0f);
  Bc1Color first = bc1_interpolant(ends, per_index);
  Bc1Color second = bc1_interpolant(ends, per_index + per_index);
  Bc1Offer offers[3];
  offers[0] = bc1_offer(goal, ends.a, first.value, first.doubt);
  offers[1] = bc1_offer(goal, ends.a, second.value, second.doubt);
  offers[2] = bc1_offer(goal, ends.a, pick(three, splat4(0.0f), ends.b), splat4(0.0f));
  offers[2].start += pick(three && !black, kHuge, 0.0f);

  Bc1Match match;
  Float gain = 0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float least = 0.0f, index = 0.0f;
    SN_UNROLL for (int k = 0; k < 3; ++k) {
      Float cost =
          exact_dot(tile.texel[i], offers[k].slope, offers[k].start + kTieBreak * float(k + 1), 3);
      index = pick(cost < least, float(k + 1), index);
      least = min(cost, least);
    }
    gain = pick(has_bit(goal.texels, i), gain - least, gain);
    match.indices.of[i] = index;
  }
  Float count = goal.spread.count;
  Float tint = bc1_greenness(ends.a - goal.spread.mean);
  match.error = error_from(goal.spread, ends.a, goal.weights, 3) +
                tint * tint * count * goal.tint_weight - gain;
  if (goal.drift_weight > 0.0f) {
    Float4 drift = bc1_drift(goal, ends, match.indices, three);
    match.error += dot_of(drift * drift, goal.weights, 3) * goal.drift_weight;
  }
  return match;
}

#endif
