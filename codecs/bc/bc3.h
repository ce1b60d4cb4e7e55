// BC3: a BC4 block of alpha, then a BC1 block that is always read as four colours.
#ifndef SN_BC_BC3_H
#define SN_BC_BC3_H

#include "bc1.h"
#include "bc4.h"

SN_FN Block encode_bc3(SN_IN(Tile) tile, Settings settings) {
  return join_blocks(bc4_encode(channel_tile(tile, 3), settings.level),
                     bc1_encode(tile, kBc1FourColors, settings));
}

#endif
