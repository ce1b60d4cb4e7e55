// BC2: four bits of alpha a texel, then a BC1 block that is always read as four colours.
#ifndef SN_BC_BC2_H
#define SN_BC_BC2_H

#include "bc1.h"

SN_FN Block bc2_alpha(SN_IN(Tile) tile) {
  Indices codes;
  SN_UNROLL for (int i = 0; i < 16; ++i) codes.of[i] = nearest(tile.texel[i].w * (15.0f / 255.0f));
  return make_block(pack_indices(codes, 0, 4, 16.0f) | (pack_indices(codes, 4, 4, 16.0f) << 16),
                    pack_indices(codes, 8, 4, 16.0f) | (pack_indices(codes, 12, 4, 16.0f) << 16),
                    0u, 0u);
}

SN_FN Block encode_bc2(SN_IN(Tile) tile, Settings settings) {
  return join_blocks(bc2_alpha(tile), bc1_encode(tile, kBc1FourColors, settings));
}

#endif
