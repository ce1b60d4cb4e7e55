// A tile of bytes as pairs of 16-bit floats. With SINTER_HALF, level 0 does its work on each texel
// in these, two at a time and in half of the registers; its work on each block stays in 32 bits.
// The code is also right where a Half2 has more than 16 bits.
#ifndef SN_COMMON_PAIRS_H
#define SN_COMMON_PAIRS_H

#include "vector.h"

#ifdef SINTER_HALF
// In this unit, eight products of two texels sum to under 2048.
SN_CONST float kPairUnit = 16.0f;

struct TexelPairs {
  bool are_set;
  Float4 sum;     // Exact.
  Float4 origin;  // The rounded mean, which leaves a smooth block all of its digits.
  Half2 of[32];   // Eight for each channel: (texel - origin) / kPairUnit.
};

struct IndexPairs {
  Half2 of[8];
};

SN_FN Half2 both(Float v) { return half_pair(v, v); }
SN_FN Float pair_sum(Half2 v) { return Float(v.x) + Float(v.y); }

// Over all texels, of the product of two channels about the origin. It is a whole number.
SN_FN Float pair_products(SN_IN(TexelPairs) pairs, int first, int second) {
  Half2 sum = pairs.of[8 * first] * pairs.of[8 * second];
  SN_UNROLL for (int i = 1; i < 8; ++i) sum += pairs.of[8 * first + i] * pairs.of[8 * second + i];
  return pair_sum(sum) * (kPairUnit * kPairUnit);
}

// The same about 0.
SN_FN Float texel_products(SN_IN(TexelPairs) pairs, int first, int second) {
  Float first_origin = component(pairs.origin, first);
  return pair_products(pairs, first, second) + first_origin * component(pairs.sum, second) +
         component(pairs.origin, second) * (component(pairs.sum, first) - 16.0f * first_origin);
}

// For each texel: `start` plus the dot product of `scale` and its distance from the origin.
SN_FN IndexPairs project_pairs(SN_IN(TexelPairs) pairs, Float4 scale, Float start, int channels) {
  IndexPairs along;
  SN_UNROLL for (int i = 0; i < 8; ++i) along.of[i] = both(start);
  SN_UNROLL for (int c = 0; c < 4; ++c) {
    Half2 factor = both(component(scale, c) * kPairUnit);
    SN_UNROLL for (int i = 0; i < 8; ++i) {
      if (c < channels) along.of[i] += pairs.of[8 * c + i] * factor;
    }
  }
  return along;
}

// The same, rounded to indices from 0 to `last`. `start` is the value at black.
SN_FN IndexPairs index_pairs(SN_IN(TexelPairs) pairs, Float4 scale, Float start, Float last,
                             int channels) {
  IndexPairs k =
      project_pairs(pairs, scale, start + dot_of(pairs.origin, scale, channels), channels);
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    k.of[i] = half_nearest(half_min(half_max(k.of[i], both(0.0f)), both(last)));
  }
  return k;
}

// The least is in x, and the greatest in y.
SN_FN Float4 pair_extremes(SN_IN(IndexPairs) values) {
  Half2 lows = values.of[0], highs = values.of[0];
  SN_UNROLL for (int i = 1; i < 8; ++i) {
    lows = half_min(lows, values.of[i]);
    highs = half_max(highs, values.of[i]);
  }
  return Float4(min(Float(lows.x), Float(lows.y)), max(Float(highs.x), Float(highs.y)), 0.0f, 0.0f);
}

// The extremes along `axis` get -overhang and last + overhang, before rounding.
SN_FN IndexPairs stretch_pairs(SN_IN(TexelPairs) pairs, Float4 axis, Float last, float overhang,
                               int channels) {
  Float to_unit = 1.0f / max(max_of(abs4(axis), channels), 1.0f);
  IndexPairs k = project_pairs(pairs, axis * to_unit, 0.0f, channels);
  Float4 extremes = pair_extremes(k);
  Float low = extremes.x, high = extremes.y;
  Float scale = (last + 2.0f * overhang) / max(high - low, 0.25f);
  Half2 factor = both(scale), start = both(kTieBreak - overhang - low * scale);
  SN_UNROLL for (int i = 0; i < 8; ++i) k.of[i] = half_nearest(k.of[i] * factor + start);
  return k;
}
#endif

#endif
