// Rounds a fitted line to a BC7 mode's endpoints, and chooses their parity bits.
#ifndef SN_BC_BC7_LINE_H
#define SN_BC_BC7_LINE_H

#include "../common/grid.h"

// A bias that overrules the rounding error in the choice of parity bits.
SN_FN Float bc7_force_parity(Bool odd) { return pick(odd, kHuge, -kHuge); }

// A wholly opaque block needs odd codes to reach 255, and a wholly transparent one even codes.
SN_FN Float bc7_alpha_parity(Float mean_alpha) {
  return pick(mean_alpha == 255.0f || mean_alpha == 0.0f, bc7_force_parity(mean_alpha > 0.0f),
              0.0f);
}

SN_FN Float4 bc7_snap_end(Float4 color, SN_IN(Grid) grid, Float parity_bias, int channels) {
  Bool odd = grid.stride == 2.0f;
  if (channels > 0) odd = odd && odd_advantage(color, grid, channels) + parity_bias > 0.0f;
  return snap(color, grid, pick(odd, 1.0f, 0.0f));
}

// Rounds end a, moves b to make up for it, and rounds that. The first `parity_channels` choose the
// parity bits; with none, they are odd.
SN_FN Line bc7_snap_line(SN_IN(LineFit) fit, Float count, SN_IN(Grid) grid, Float parity_bias,
                         int parity_channels) {
  Float4 a = bc7_snap_end(fit.ends.a, grid, parity_bias, parity_channels);
  Float4 b = fit.ends.b + (a - fit.ends.a) * end_coupling(fit, count);
  return make_line(a, bc7_snap_end(b, grid, parity_bias, parity_channels));
}

#endif
