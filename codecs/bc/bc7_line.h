// Rounds a fitted line to a BC7 mode's endpoints, and chooses their parity bits.
#ifndef SN_BC_BC7_LINE_H
#define SN_BC_BC7_LINE_H

#include "../common/grid.h"

// How a line's parity bits are chosen where rounding error does not have the last word.
struct Bc7Parity {
  Bool forced, odd;
  Bool
      stores_alpha;  // Then an opaque end needs odd codes to reach 255, and a clear one even codes.
};

SN_FN Bc7Parity bc7_parity(Bool forced, Bool odd, Bool stores_alpha) {
  Bc7Parity parity;
  parity.forced = forced;
  parity.odd = odd;
  parity.stores_alpha = stores_alpha;
  return parity;
}

SN_FN Float4 bc7_snap_end(Float4 color, SN_IN(Grid) grid, Bc7Parity parity, int channels) {
  Float advantage = odd_advantage(color, grid, channels);
  if (channels == 4) {
    advantage =
        pick(parity.stores_alpha && abs(color.w - 127.5f) > 126.5f, color.w - 127.5f, advantage);
  }
  Bool odd = (parity.forced && parity.odd) || (!parity.forced && advantage > 0.0f);
  return snap(color, grid, pick(odd, grid.stride - 1.0f, 0.0f));
}

// Rounds end a, moves b to make up for it, and rounds that.
SN_FN Line bc7_snap_line(SN_IN(LineFit) fit, Float count, SN_IN(Grid) grid, Bc7Parity parity,
                         int channels) {
  Float4 a = bc7_snap_end(fit.ends.a, grid, parity, channels);
  Float4 b = fit.ends.b + (a - fit.ends.a) * end_coupling(fit, count);
  return make_line(a, bc7_snap_end(b, grid, parity, channels));
}

#endif
