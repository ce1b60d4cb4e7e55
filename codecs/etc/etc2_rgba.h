// ETC2 RGBA: an EAC block of alpha, then an ETC2 block of colour.
#ifndef SN_ETC_ETC2_RGBA_H
#define SN_ETC_ETC2_RGBA_H

#include "eac.h"
#include "etc2.h"

// Colour has most of the error. Alpha at the same level would gain about 0.1 dB, and double the
// time on a GPU.
SN_FN Block encode_etc2_rgba(SN_IN(Tile) tile, Settings settings) {
  return join_blocks(eac_encode_alpha(channel_tile(tile, 3), settings.level == 3 ? 1 : 0),
                     encode_etc2(tile, settings));
}

#endif
