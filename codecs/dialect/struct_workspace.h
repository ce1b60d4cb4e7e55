// The memory of a codec that streams its texels, for Metal and CUDA, which have references and no
// private globals.
#ifndef SN_DIALECT_STRUCT_WORKSPACE_H
#define SN_DIALECT_STRUCT_WORKSPACE_H

#include "gpu_workspace.h"

SN_CONST int sn_texel_words = !sn_rolls_rows ? 4 : (sn_wide_texels ? 2 : 1);

struct Workspace {
  UInt texels[sn_block_height][sn_block_width][sn_texel_words];
  Float layers[kLayers][sn_block_height][sn_block_width];
  UInt notes[kNotes];
};

SN_FN Float4 load_texel(SN_IN(Workspace) work, int x, int y) {
  UInt words[4] = {0u, 0u, 0u, 0u};
  SN_UNROLL for (int w = 0; w < sn_texel_words; ++w) words[w] = work.texels[y][x][w];
  if (sn_texel_words == 1) return unpack_bytes(words[0]);
  if (sn_texel_words == 2) return unpack_shorts(words[0], words[1]);
  return Float4(bits_to_float(words[0]), bits_to_float(words[1]), bits_to_float(words[2]),
                bits_to_float(words[3]));
}

SN_FN void store_texel(SN_INOUT(Workspace) work, int x, int y, Float4 texel) {
  UInt words[4] = {float_to_bits(texel.x), float_to_bits(texel.y), float_to_bits(texel.z),
                   float_to_bits(texel.w)};
  if (sn_texel_words == 1) words[0] = pack_bytes(texel);
  if (sn_texel_words == 2) {
    words[0] = pack_shorts(texel.x, texel.y);
    words[1] = pack_shorts(texel.z, texel.w);
  }
  SN_UNROLL for (int w = 0; w < sn_texel_words; ++w) work.texels[y][x][w] = words[w];
}

#include "member_workspace.h"

#endif
