// The error of an ASTC block as it decodes. The weights are unevenly spaced and the results
// rounded, which on smooth or two-colour blocks can be worth 2 dB against the closed form of
// line.h.
#ifndef SN_ASTC_ERROR_H
#define SN_ASTC_ERROR_H

#include "../common/line.h"

// In 64ths: index * 64 / last, rounded towards the nearer end. Of 24 levels, the decoder has 24 and
// 40 where that gives 25 and 39; a scale a little under 64 from the nearer end brings those in too.
SN_FN Float astc_weight(Float index, Float last, Float to_weight) {
  Float from_end = nearest(min(index, last - index) * to_weight - 0.49f);
  return pick(index + index > last, 64.0f - from_end, from_end);
}

// For each channel.
SN_FN Float4 astc_decoded_error(SN_IN(Tile) tile, Subsets subsets, SN_IN(Line) ends0,
                                SN_IN(Line) ends1, SN_IN(Indices) indices, Float last) {
  Float to_weight = pick(last == 23.0f, 63.8f, 64.0f) / last;
  Float4 step0 = (ends0.b - ends0.a) * (1.0f / 64.0f);
  Float4 step1 = (ends1.b - ends1.a) * (1.0f / 64.0f);
  Float4 error = splat4(0.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 decoded =
        exact_mad4(for_texel(subsets, i, step0, step1), astc_weight(indices.of[i], last, to_weight),
                   for_texel(subsets, i, ends0.a, ends1.a));
    Float4 miss = nearest4(decoded) - tile.texel[i];
    error = Float4(exact_mad(miss.x, miss.x, error.x), exact_mad(miss.y, miss.y, error.y),
                   exact_mad(miss.z, miss.z, error.z), exact_mad(miss.w, miss.w, error.w));
  }
  return error;
}

SN_FN Float4 astc_decoded_error(SN_IN(Tile) tile, SN_IN(Line) ends, SN_IN(Indices) indices,
                                Float last) {
  return astc_decoded_error(tile, one_subset(), ends, ends, indices, last);
}

#endif
