// Endpoints stored in a few bits and widened to 8 by repeating the top ones, as in BC1 and BC7.
#ifndef SN_COMMON_GRID_H
#define SN_COMMON_GRID_H

#include "line.h"

struct Grid {
  Float top;     // The largest code, parity bit included.
  Float widen;   // value = floor(code * widen)
  Float stride;  // 2 if a parity bit is each code's lowest, else 1.
};

// Repeating the bits of an n-bit code multiplies it by 2^(8-n) + 2^(8-2n), rounded down.
SN_FN Grid make_grid(int bits, bool has_parity) {
  Grid grid;
  grid.top = float((1 << bits) - 1);
  grid.widen = float((1 << bits) + 1) * 256.0f / float(1 << (2 * bits));
  grid.stride = has_parity ? 2.0f : 1.0f;
  return grid;
}

SN_FN Grid make_varying_grid(UInt bits, Bool has_parity) {
  Float codes = Float(UInt(1u) << bits);
  Grid grid;
  grid.top = codes - 1.0f;
  grid.widen = (codes + 1.0f) * Float(UInt(65536u) >> (bits + bits)) * (1.0f / 256.0f);
  grid.stride = pick(has_parity, 2.0f, 1.0f);
  return grid;
}

SN_FN Grid pick(Bool c, SN_IN(Grid) a, SN_IN(Grid) b) {
  Grid grid;
  grid.top = pick(c, a.top, b.top);
  grid.widen = pick(c, a.widen, b.widen);
  grid.stride = pick(c, a.stride, b.stride);
  return grid;
}

// The nearest value on the grid. `parity` is 0 on a grid without one.
SN_FN Float4 snap(Float4 color, SN_IN(Grid) grid, Float parity) {
  Float per_stride = 1.5f - 0.5f * grid.stride;
  Float4 steps =
      color * (grid.top * per_stride * (1.0f / 255.0f)) - splat4(0.5f * parity - kTieBreak);
  steps = nearest4(clamp4(steps, 0.0f, (grid.top + 1.0f) * per_stride - 1.0f));
  return nearest4(
      exact_mad4(steps, grid.widen * grid.stride, splat4(parity * grid.widen + kRoundDown)));
}

// Positive if odd codes fit `color` better than even ones. A channel at distance d from an even
// code is at 1 - d from an odd one, and the difference of the squares is linear in d.
SN_FN Float odd_advantage(Float4 color, SN_IN(Grid) grid, Float4 weights, int channels) {
  Float4 pairs = clamp4(color, 0.0f, 255.0f) * (grid.top * (0.5f / 255.0f));
  return dot_of(abs4(pairs - nearest4(pairs)), weights, channels) -
         (0.25f * sum_of(weights, channels) - kTieBreak);
}

#endif
