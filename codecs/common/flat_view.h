// A tile seen along its two main axes, where pricing a line through any subset is cheap.
#ifndef SN_COMMON_FLAT_VIEW_H
#define SN_COMMON_FLAT_VIEW_H

#include "shape.h"

// Sums over texels of their coordinates and of the products of those.
struct ViewSums {
  Float u, v, uu, uv, vv;
};

struct FlatView {
  Float u[16], v[16];
  ViewSums whole;
  Float unseen;  // The scatter that the two axes miss.
};

SN_FN Float4 unit_vector(Float4 v, int channels) {
  return v * (1.0f / sqrt(max(dot_of(v, v, channels), 1e-20f)));
}

SN_FN Float4 principal_axis(SN_IN(Spread) s, int channels) {
  // Uneven weights settle ties between channels the same way on every device.
  Float4 axis = main_axis(s, Float4(1.0037f, 1.0071f, 1.0f, 1.0113f), channels);
  return unit_vector(scatter_times(s, axis, channels), channels);
}

// What is left of the scatter once its part along the unit vector `axis` is gone.
SN_FN Spread deflated(SN_IN(Spread) s, Float4 axis, int channels) {
  Float4 pull = scatter_times(s, axis, channels);
  Float4 share = pull * (1.0f / max(dot_of(pull, axis, channels), 1e-3f));
  return without_product(s, pull, share);
}

SN_FN ViewSums no_view_sums() {
  ViewSums sums;
  sums.u = sums.v = sums.uu = sums.uv = sums.vv = 0.0f;
  return sums;
}

SN_FN void add_point(SN_INOUT(ViewSums) sums, Float u, Float v) {
  sums.u += u;
  sums.v += v;
  sums.uu = exact_mad(u, u, sums.uu);
  sums.uv = exact_mad(u, v, sums.uv);
  sums.vv = exact_mad(v, v, sums.vv);
}

SN_FN FlatView flat_view(SN_IN(Tile) tile, SN_IN(Spread) spread, Float4 weights, int channels) {
  Spread scaled = weighted_spread(spread, weights);
  Float4 scales = sqrt4(weights);
  Float4 first = principal_axis(scaled, channels);
  Float4 second = principal_axis(deflated(scaled, first, channels), channels);
  // Where the texels lie on one line, `second` is noise, and may repeat `first`.
  second -= first * dot_of(first, second, channels);
  FlatView view;
  view.whole = no_view_sums();
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 offset = tile.texel[i] - spread.mean;
    view.u[i] = shortened(dot_of(offset, first * scales, channels), 12);
    view.v[i] = shortened(dot_of(offset, second * scales, channels), 12);
    add_point(view.whole, view.u[i], view.v[i]);
  }
  view.unseen = max(sum_of(scaled.squares, channels) - view.whole.uu - view.whole.vv, 0.0f);
  return view;
}

SN_FN ViewSums without(SN_IN(ViewSums) whole, SN_IN(ViewSums) part) {
  ViewSums sums;
  sums.u = whole.u - part.u;
  sums.v = whole.v - part.v;
  sums.uu = whole.uu - part.uu;
  sums.uv = whole.uv - part.uv;
  sums.vv = whole.vv - part.vv;
  return sums;
}

// The eigenvalues of the 2x2 scatter matrix.
SN_FN void add_share(SN_INOUT(LineShare) share, SN_IN(ViewSums) sums, int count) {
  float per_texel = 1.0f / float(count);
  Float mean_u = sums.u * per_texel;
  Float uu = sums.uu - mean_u * sums.u;
  Float uv = sums.uv - mean_u * sums.v;
  Float vv = sums.vv - sums.v * per_texel * sums.v;
  Float middle = 0.5f * (uu + vv);
  Float radius = sqrt((uu - middle) * (uu - middle) + uv * uv);
  share.along += middle + radius;
  share.off += middle - radius;
}

// Of lines through the texels of `first`, of `second` if there are any, and of the others.
SN_FN LineShare shape_share(SN_IN(FlatView) view, int first, int second) {
  LineShare share;
  share.along = 0.0f;
  share.off = view.unseen;
  ViewSums rest = view.whole;
  int left = 16;
  SN_UNROLL for (int subset = 0; subset < 2; ++subset) {
    int mask = subset == 0 ? first : second;
    if (mask == 0) continue;
    // Of two sides, summing the smaller is quicker.
    if (second == 0 && count_bits16(mask) > 8) mask ^= 0xffff;
    ViewSums sums = no_view_sums();
    SN_UNROLL for (int i = 0; i < 16; ++i) {
      if (((mask >> i) & 1) != 0) add_point(sums, view.u[i], view.v[i]);
    }
    int count = count_bits16(mask);
    add_share(share, sums, count);
    rest = without(rest, sums);
    left -= count;
  }
  add_share(share, rest, left);
  return share;
}

#endif
