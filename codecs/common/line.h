// Fits lines to a tile's one or two subsets: the steps that every endpoint format shares.
// Indices run from 0 at end `a` to `last` at end `b`.
#ifndef SN_COMMON_LINE_H
#define SN_COMMON_LINE_H

#include "spread.h"

struct Line {
  Float4 a, b;
};

// Which line each texel is on. With one subset, compilers drop all work on the second.
struct Subsets {
  int count;
  UInt mask;  // The texels of the second subset.
};

struct Indices {
  Float of[16];
#ifdef SINTER_HALF
  IndexPairs pairs;  // The same, if they come from a tile that has pairs.
#endif
};

#ifdef SINTER_HALF
SN_FN Indices indices_of(SN_IN(IndexPairs) pairs) {
  Indices indices;
  indices.pairs = pairs;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    indices.of[2 * i] = Float(pairs.of[i].x);
    indices.of[2 * i + 1] = Float(pairs.of[i].y);
  }
  return indices;
}
#endif

SN_FN void add_to_each(SN_INOUT(Indices) indices, Float amount) {
  SN_UNROLL for (int i = 0; i < 16; ++i) indices.of[i] += amount;
#ifdef SINTER_HALF
  SN_UNROLL for (int i = 0; i < 8; ++i) indices.pairs.of[i] += both(amount);
#endif
}

SN_FN Subsets one_subset() {
  Subsets subsets;
  subsets.count = 1;
  subsets.mask = 0u;
  return subsets;
}

SN_FN Subsets two_subsets(UInt mask) {
  Subsets subsets;
  subsets.count = 2;
  subsets.mask = mask;
  return subsets;
}

SN_FN Float for_texel(Subsets subsets, int i, Float first, Float second) {
  if (subsets.count == 1) return first;
  return pick(has_bit(subsets.mask, i), second, first);
}

SN_FN Float4 for_texel(Subsets subsets, int i, Float4 first, Float4 second) {
  if (subsets.count == 1) return first;
  return pick(has_bit(subsets.mask, i), second, first);
}

SN_FN Line make_line(Float4 a, Float4 b) {
  Line ends;
  ends.a = a;
  ends.b = b;
  return ends;
}

SN_FN Line pick(Bool c, SN_IN(Line) x, SN_IN(Line) y) {
  return make_line(pick(c, x.a, y.a), pick(c, x.b, y.b));
}

SN_FN Line reversed_if(Bool c, SN_IN(Line) ends) {
  return pick(c, make_line(ends.b, ends.a), ends);
}

// Zeroes the channels where `used` is 0 and not 1, so that projections ignore them.
SN_FN Line masked(SN_IN(Line) ends, Float4 used) { return make_line(ends.a * used, ends.b * used); }

// How far, in indices, the extremes first lie past a line's ends. Against none, this gains BC7 0.05
// to 0.1 dB.
SN_CONST float kOverhang = 0.15f;

// First indices: each subset's extremes along its axis get 0 and `last`.
SN_FN Indices index_along_axes(SN_IN(Tile) tile, Subsets subsets, Float4 axis0, Float4 axis1,
                               Float last, int channels) {
#ifdef SINTER_HALF
  if (tile.pairs.are_set)
    return indices_of(stretch_pairs(tile.pairs, axis0, last, kOverhang, channels));
#endif
  Indices k;
  Float low0 = kHuge, high0 = -kHuge, low1 = kHuge, high1 = -kHuge;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float t = exact_dot(tile.texel[i], for_texel(subsets, i, axis0, axis1), -0.0f, channels);
    low0 = for_texel(subsets, i, min(low0, t), low0);
    high0 = for_texel(subsets, i, max(high0, t), high0);
    low1 = for_texel(subsets, i, low1, min(low1, t));
    high1 = for_texel(subsets, i, high1, max(high1, t));
    k.of[i] = t;
  }
  Float scale0 = (last + 2.0f * kOverhang) / max(high0 - low0, 1.0f);
  Float scale1 = (last + 2.0f * kOverhang) / max(high1 - low1, 1.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    k.of[i] = nearest(k.of[i] * for_texel(subsets, i, scale0, scale1) -
                      for_texel(subsets, i, low0 * scale0 + (kOverhang - kTieBreak),
                                low1 * scale1 + (kOverhang - kTieBreak)));
  }
  return k;
}

// The positions of `texels` along an axis, from 0 at their first to 1 at their last.
SN_FN Indices positions_along(SN_IN(Tile) tile, UInt texels, Float4 axis, int channels) {
  Indices along;
  Float low = kHuge, high = -kHuge;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    along.of[i] = exact_dot(tile.texel[i], axis, -0.0f, channels);
    low = pick(has_bit(texels, i), min(low, along.of[i]), low);
    high = pick(has_bit(texels, i), max(high, along.of[i]), high);
  }
  Float scale = 1.0f / max(high - low, 1.0f);
  SN_UNROLL for (int i = 0; i < 16; ++i) along.of[i] = (along.of[i] - low) * scale;
  return along;
}

// Maps positions 0 and 1 to `low` and `high`. Indices need clamping only if one of those is half an
// index or more past its end.
SN_FN Indices indices_between(SN_IN(Indices) along, Float low, Float high, Float last,
                              bool clamps) {
  Indices indices;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float position = along.of[i] * (high - low) + (low + kTieBreak);
    indices.of[i] = nearest(clamps ? clamp(position, 0.0f, last) : position);
  }
  return indices;
}

// The least-squares line for fixed indices, with the statistics of the weights, index / last.
struct LineFit {
  Line ends;
  Float mean_weight, weight_scatter;
};

struct IndexSums {
  Float k, kk;
  Float4 kc;
};

SN_FN IndexSums no_index_sums() {
  IndexSums sums;
  sums.k = sums.kk = 0.0f;
  sums.kc = splat4(0.0f);
  return sums;
}

SN_FN void add_index(SN_INOUT(IndexSums) sums, Float4 texel, Float k) {
  sums.k += k;
  sums.kk = exact_mad(k, k, sums.kk);
  sums.kc = exact_mad4(texel, k, sums.kc);
}

#ifdef SINTER_HALF
// Squares about 16 stay exact for indices of up to five bits.
SN_FN IndexSums pair_index_sums(SN_IN(TexelPairs) pairs, SN_IN(IndexPairs) indices) {
  Half2 k = both(0.0f), kk = k, x = k, y = k, z = k, w = k;
  SN_UNROLL for (int i = 0; i < 8; ++i) {
    Half2 index = indices.of[i], centred = index - both(16.0f);
    k += index;
    kk += centred * centred;
    x += index * pairs.of[i];
    y += index * pairs.of[8 + i];
    z += index * pairs.of[16 + i];
    w += index * pairs.of[24 + i];
  }
  IndexSums sums;
  sums.k = pair_sum(k);
  sums.kk = pair_sum(kk) + 32.0f * sums.k - 4096.0f;
  sums.kc = Float4(pair_sum(x), pair_sum(y), pair_sum(z), pair_sum(w)) * kPairUnit +
            pairs.origin * sums.k;
  return sums;
}
#endif

// Over the texels of the last subset.
SN_FN IndexSums index_sums(SN_IN(Tile) tile, Subsets subsets, SN_IN(Indices) indices) {
#ifdef SINTER_HALF
  if (tile.pairs.are_set) return pair_index_sums(tile.pairs, indices.pairs);
#endif
  IndexSums sums = no_index_sums();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float k = indices.of[i];
    if (subsets.count == 2) k = pick(has_bit(subsets.mask, i), k, 0.0f);
    add_index(sums, tile.texel[i], k);
  }
  return sums;
}

SN_FN IndexSums without(SN_IN(IndexSums) whole, SN_IN(IndexSums) part) {
  IndexSums sums;
  sums.k = whole.k - part.k;
  sums.kk = whole.kk - part.kk;
  sums.kc = whole.kc - part.kc;
  return sums;
}

SN_FN LineFit regress(SN_IN(IndexSums) sums, Float count, Float4 mean, Float last) {
  // count times the indices' scatter: a whole number, and 0 if they are all alike.
  Float scatter = exact_mad(count, sums.kk, -(sums.k * sums.k));
  Float per_weight = 1.0f / (count * last);
  Float4 span = (sums.kc - mean * sums.k) * (count * last / max(scatter, 1.0f));
  LineFit fit;
  fit.mean_weight = sums.k * per_weight;
  fit.weight_scatter = scatter * count * per_weight * per_weight;
  fit.ends.a = mean - span * fit.mean_weight;
  fit.ends.b = fit.ends.a + span;
  return fit;
}

SN_FN LineFit regress_tile(SN_IN(Tile) tile, Float4 mean, SN_IN(Indices) indices, Float last) {
  return regress(index_sums(tile, one_subset(), indices), 16.0f, mean, last);
}

// The whole tile's line along `axis`, from one round of indices and least squares.
SN_FN LineFit fit_one_line(SN_IN(Tile) tile, Float4 mean, Float4 axis, Float last, int channels) {
  return regress_tile(tile, mean, index_along_axes(tile, one_subset(), axis, axis, last, channels),
                      last);
}

// What moving one channel's ends by `da` and `db` adds to the error of a fit to `count` texels.
SN_FN Float moving_error(SN_IN(LineFit) fit, Float count, Float da, Float db) {
  Float stretch = db - da;
  Float shift = da + fit.mean_weight * stretch;
  return count * shift * shift + fit.weight_scatter * stretch * stretch;
}

SN_FN Float moving_error(SN_IN(LineFit) fit, Float da, Float db) {
  return moving_error(fit, 16.0f, da, db);
}

// The part of the tile's scatter that the fit removes.
SN_FN Float explained_scatter(SN_IN(LineFit) fit, int channels) {
  Float4 span = fit.ends.b - fit.ends.a;
  return fit.weight_scatter * dot_of(span, span, channels);
}

// How far end b should move for each step that rounding has moved end a.
SN_FN Float end_coupling(SN_IN(LineFit) fit, Float count) {
  Float w = fit.mean_weight;
  return (fit.weight_scatter - count * w * (1.0f - w)) /
         max(fit.weight_scatter + count * w * w, 1e-3f);
}

// A line with whole-number ends, ready to have texels projected on it.
struct Projection {
  Float4 span;  // Times the channels' weights.
  Float start, length_squared;
};

SN_FN Projection projection_on(SN_IN(Line) ends, Float4 weights, int channels) {
  Projection p;
  p.span = (ends.b - ends.a) * weights;
  p.start = -exact_dot(ends.a, p.span, -0.0f, channels);
  p.length_squared = exact_dot(ends.b - ends.a, p.span, -0.0f, channels);
  return p;
}

// Turns a projection into an index. A hair under 1 sends ties to the lower index, which anchors
// rely on, however a GPU divides.
SN_FN Float index_scale(SN_IN(Projection) p, Float last) {
  return last * 0.99999f / max(p.length_squared, 1.0f);
}

struct Indexing {
  Indices indices;
  // How much less the squared error is than if every texel took end a. Compilers drop it if unread.
  Float gain;
};

// Each texel's nearest index on its subset's line. The gain takes the indices as evenly spaced and
// the decoder as exact: following BC7's rounding chooses blocks only 0.03 dB better.
SN_FN Indexing index_on_lines(SN_IN(Tile) tile, Subsets subsets, SN_IN(Line) ends0,
                              SN_IN(Line) ends1, Float last, Float4 weights, int channels) {
  Projection p0 = projection_on(ends0, weights, channels);
  Projection p1 = projection_on(ends1, weights, channels);
  Float scale0 = index_scale(p0, last), scale1 = index_scale(p1, last);
  Float per_index = 1.0f / last;
  Float half_step0 = p0.length_squared * (0.5f * per_index);
  Float half_step1 = p1.length_squared * (0.5f * per_index);
  Indexing result;
  result.gain = 0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float t = exact_dot(tile.texel[i], for_texel(subsets, i, p0.span, p1.span),
                        for_texel(subsets, i, p0.start, p1.start), channels);
    Float k = nearest(clamp(t * for_texel(subsets, i, scale0, scale1), 0.0f, last));
    // With w = k / last: |c - a|^2 - |c - a - w * span|^2 = 2 * w * (t - w * |span|^2 / 2).
    result.gain += k * (t - k * for_texel(subsets, i, half_step0, half_step1));
    result.indices.of[i] = k;
  }
  result.gain *= 2.0f * per_index;
#ifdef SINTER_HALF
  if (tile.pairs.are_set) {
    result.indices =
        indices_of(index_pairs(tile.pairs, p0.span * scale0, p0.start * scale0, last, channels));
  }
#endif
  return result;
}

SN_FN Indexing index_on_line(SN_IN(Tile) tile, SN_IN(Line) ends, Float last, Float4 weights,
                             int channels) {
  return index_on_lines(tile, one_subset(), ends, ends, last, weights, channels);
}

// Reverses the line if that brings `texel` into its lower half.
SN_FN Line starting_near(Float4 texel, SN_IN(Line) ends, Float4 weights, int channels) {
  Float4 past_middle = texel + texel - ends.a - ends.b;
  return reversed_if(exact_dot(past_middle, (ends.b - ends.a) * weights, -0.0f, channels) > 0.0f,
                     ends);
}

// Indices `first` to `first + count - 1` as the digits of one number, which must stay below 2^24.
SN_FN Float as_digits(SN_IN(Indices) indices, int first, int count, Float base) {
  Float packed_digits = indices.of[first + count - 1];
  SN_UNROLL for (int i = count - 2; i >= 0; --i) {
    packed_digits = exact_mad(packed_digits, base, indices.of[first + i]);
  }
  return packed_digits;
}

SN_FN UInt pack_indices(SN_IN(Indices) indices, int first, int count, Float base) {
  return UInt(as_digits(indices, first, count, base));
}

// Each row as one number, which takes a quarter of the registers.
SN_FN Float4 index_rows(SN_IN(Indices) indices, Float base) {
  return Float4(as_digits(indices, 0, 4, base), as_digits(indices, 4, 4, base),
                as_digits(indices, 8, 4, base), as_digits(indices, 12, 4, base));
}

#endif
