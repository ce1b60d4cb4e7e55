// The memory of a codec that streams its texels, for GLSL and HLSL. They copy arguments, so the
// arrays are global and the argument carries nothing.
#ifndef SN_DIALECT_GLOBAL_WORKSPACE_H
#define SN_DIALECT_GLOBAL_WORKSPACE_H

#include "gpu_workspace.h"

#define Workspace int

SN_CONST int sn_row_quads = (sn_block_width * (1 + int(sn_wide_texels)) + 3) / 4;

// GLSL ES 3.00 has no arrays of arrays.
struct LayerRow {
  Float of[sn_block_width];
};

SN_PRIVATE Float4 sn_texels[sn_texel_count];
SN_PRIVATE UInt4 sn_packed_texels[sn_block_height * sn_row_quads];  // Four words load at once.
SN_PRIVATE LayerRow sn_layers[kLayers * sn_block_height];
// NVIDIA's driver may keep a shorter array in registers, where each variable index costs a
// comparison for every element.
SN_PRIVATE UInt sn_notes[64];

Float4 load_texel(Workspace work, int x, int y) {
  if (!sn_rolls_rows) return sn_texels[y * sn_block_width + x];
  if (!sn_wide_texels) return unpack_bytes(sn_packed_texels[y * sn_row_quads + (x >> 2)][x & 3]);
  UInt4 quad = sn_packed_texels[y * sn_row_quads + (x >> 1)];
  return (x & 1) == 0 ? unpack_shorts(quad.x, quad.y) : unpack_shorts(quad.z, quad.w);
}

void store_texel(Workspace work, int x, int y, Float4 texel) {
  if (sn_rolls_rows && sn_wide_texels) {
    int quad = y * sn_row_quads + (x >> 1);
    store_word(sn_packed_texels[quad], 2 * (x & 1), pack_shorts(texel.x, texel.y));
    store_word(sn_packed_texels[quad], 2 * (x & 1) + 1, pack_shorts(texel.z, texel.w));
  } else if (sn_rolls_rows) {
    store_word(sn_packed_texels[y * sn_row_quads + (x >> 2)], x & 3, pack_bytes(texel));
  } else {
    sn_texels[y * sn_block_width + x] = texel;
  }
}

Float load_layer(Workspace work, int layer, int x, int y) {
  return sn_layers[layer * sn_block_height + y].of[x];
}

void store_layer(Workspace work, int layer, int x, int y, Float v) {
  sn_layers[layer * sn_block_height + y].of[x] = v;
}

UInt load_note(Workspace work, int i) { return sn_notes[i]; }
void store_note(Workspace work, int i, UInt v) { sn_notes[i] = v; }

#endif
