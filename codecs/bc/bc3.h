// BC3: a BC4 block of alpha, then a BC1 block that is always read as four colours.
#ifndef SN_BC_BC3_H
#define SN_BC_BC3_H

#include "bc1.h"
#include "bc4.h"

// Colour has most of the error, so alpha works a level lower. Level 2 adds the one pass that pays,
// for six values between an exact 0 and 255. The full effort gains under 0.02 dB.
SN_FN Block bc3_alpha(SN_IN(Tile) tile, int level) {
  Bc4Effort effort = bc4_effort(level < 2 ? 0 : 2);
  if (level == 2) effort.first_pass = 1;
  return bc4_encode_channel(channel_tile(tile, 3), bc4_kind(false, true), effort, false);
}

SN_FN Block encode_bc3(SN_IN(Tile) tile, Settings settings) {
  return join_blocks(bc3_alpha(tile, settings.level), bc1_encode(tile, kBc1FourColors, settings));
}

#endif
