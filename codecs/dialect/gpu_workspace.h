// What both of the GPUs' workspaces share. Before including either, define SN_TABLE_WORD(index),
// which reads the block size's table, and these constants:
//   int  sn_block_width, sn_block_height
//   bool sn_rolls_rows, which keeps the code short, but the texels and layers out of registers
//   bool sn_wide_texels, for signed channels of 16 bits and not unsigned ones of 8
#ifndef SN_DIALECT_GPU_WORKSPACE_H
#define SN_DIALECT_GPU_WORKSPACE_H

// NVIDIA's compiler unrolls any short loop that it can count, whatever its attributes say. This
// hides the count: word 0 of a table is 0.
#ifndef SN_UNCOUNTED
#define SN_UNCOUNTED(count) ((count) + int(SN_TABLE_WORD(0)))
#endif
#define SN_EACH_ROW(y, height) \
  for (int y = 0; y < (sn_rolls_rows ? SN_UNCOUNTED(height) : (height)); ++y)
#define SN_EACH_COLUMN(x, width) SN_UNROLL for (int x = 0; x < (width); ++x)
#define SN_WITH_SIDE(function, side, work, runs) function(side, work, runs)

#define table_int(work, i) int(SN_TABLE_WORD(i))
#define table_lookup(work, i) SN_TABLE_WORD(i)
#define table_float(work, i) bits_to_float(SN_TABLE_WORD(i))
#define table_choice(work, first, choice) bits_to_float(SN_TABLE_WORD(UInt(first) + (choice)))

SN_CONST int kLayers = 2;
SN_CONST int kNotes = 48;
SN_CONST int sn_texel_count = sn_block_width * sn_block_height;

// Rolled loops keep texels in private memory, where bytes take a quarter as much room as floats.
SN_FN UInt pack_bytes(Float4 texel) {
  return UInt(texel.x) | (UInt(texel.y) << 8) | (UInt(texel.z) << 16) | (UInt(texel.w) << 24);
}

SN_FN Float4 unpack_bytes(UInt bytes) {
  return Float4(byte_to_float(bytes, 0), byte_to_float(bytes, 1), byte_to_float(bytes, 2),
                byte_to_float(bytes, 3));
}

SN_FN UInt pack_shorts(Float low, Float high) {
  return (UInt(int(low)) & 0xffffu) | (UInt(int(high)) << 16);
}

SN_FN Float4 unpack_shorts(UInt first, UInt second) {
  return Float4(Float(int(first << 16) >> 16), Float(int(first) >> 16),
                Float(int(second << 16) >> 16), Float(int(second) >> 16));
}

#endif
