// BC4 and BC5.
#ifndef SN_BC_BC4_H
#define SN_BC_BC4_H
#include "../common/block.h"
#include "../common/tile.h"

struct Bc4Channel {
  Float value[16];
};

SN_FN UInt bc4_codes(UInt steps) {
  UInt changes = steps ^ (steps >> 1);
  UInt is_end = ~(changes | (changes >> 1)) & 0x249249u;
  return ((steps & 0x6db6dbu) + 0x249249u) ^ (steps & 0x924924u) ^ is_end;
}

SN_FN Block bc4_encode_channel(SN_IN(Bc4Channel) channel) {
  Float low = channel.value[0], high = low;
  SN_UNROLL for (int i = 1; i < 16; ++i) {
    low = min(low, channel.value[i]);
    high = max(high, channel.value[i]);
  }
  low = min(low, 248.0f);
  high = max(high, low + 7.0f);
  Float scale = 7.0f / (high - low);
  UInt codes[2];
  SN_UNROLL for (int h = 0; h < 2; ++h) {
    Float steps = 0.0f;
    SN_UNROLL for (int i = 7; i >= 0; --i) steps =
        exact_mad(steps, 8.0f, nearest((high - channel.value[8 * h + i]) * scale));
    codes[h] = bc4_codes(UInt(steps));
  }
  return make_block(UInt(exact_mad(low, 256.0f, high)) | (codes[0] << 16),
                    (codes[0] >> 16) | (codes[1] << 8), 0u, 0u);
}

SN_FN Block encode_bc4(SN_IN(Tile) tile, int level) {
  Bc4Channel red;
  if (level < 0) return make_block(0u, 0u, 0u, 0u);
  SN_UNROLL for (int i = 0; i < 16; ++i) red.value[i] = tile.texel[i].x;
  return bc4_encode_channel(red);
}
#endif
