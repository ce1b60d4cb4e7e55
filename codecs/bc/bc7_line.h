// Rounds a fitted line to a BC7 mode's endpoints, and chooses their parity bits.
#ifndef SN_BC_BC7_LINE_H
#define SN_BC_BC7_LINE_H

#include "../common/grid.h"

// What rounding its endpoints adds to a block's error, by mode. A step s adds about
// 16 * 3 * s^2 / 18: 11 for 7 bits and 180 for 5. Rounding the ends together leaves these, which
// chose modes best.
// clang-format off
SN_TABLE(kBc7Rounding, 8) 150u, 38u, 150u, 8u, 100u, 7u, 8u, 60u SN_TABLE_END
// clang-format on

SN_FN Float bc7_rounding(int mode, Float4 weights) {
  return sum_of(weights, 3) * (float(kBc7Rounding[mode]) * (1.0f / 3.0f));
}

// How a line's parity bits are chosen where rounding error does not have the last word.
struct Bc7Parity {
  Bool forced, odd;
  // Then an opaque end needs odd codes to reach 255, and a clear one even codes.
  Bool stores_alpha;
};

SN_FN Bc7Parity bc7_parity(Bool forced, Bool odd, Bool stores_alpha) {
  Bc7Parity parity;
  parity.forced = forced;
  parity.odd = odd;
  parity.stores_alpha = stores_alpha;
  return parity;
}

// The parity for both ends of a line in mode 1, which has one bit for them.
SN_FN Bool bc7_both_odd(SN_IN(Line) ends, SN_IN(Grid) grid, Float4 weights) {
  return odd_advantage(ends.a, grid, weights, 3) + odd_advantage(ends.b, grid, weights, 3) > 0.0f;
}

SN_FN Float4 bc7_snap_end(Float4 color, SN_IN(Grid) grid, Bc7Parity parity, Float4 weights,
                          int channels) {
  Float advantage = odd_advantage(color, grid, weights, channels);
  if (channels == 4) {
    advantage =
        pick(parity.stores_alpha && abs(color.w - 127.5f) > 126.5f, color.w - 127.5f, advantage);
  }
  Bool odd = (parity.forced && parity.odd) || (!parity.forced && advantage > 0.0f);
  return snap(color, grid, pick(odd, grid.stride - 1.0f, 0.0f));
}

// Rounds end a, moves b to make up for it, and rounds that.
SN_FN Line bc7_snap_line(SN_IN(LineFit) fit, Float count, SN_IN(Grid) grid, Bc7Parity parity,
                         Float4 weights, int channels) {
  Float4 a = bc7_snap_end(fit.ends.a, grid, parity, weights, channels);
  Float4 b = fit.ends.b + (a - fit.ends.a) * end_coupling(fit, count);
  return make_line(a, bc7_snap_end(b, grid, parity, weights, channels));
}

#endif
