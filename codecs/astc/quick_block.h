// A 4x4 block with a full grid, as levels 0 and 1 hold and pack it. They read no table.
#ifndef SN_ASTC_QUICK_BLOCK_H
#define SN_ASTC_QUICK_BLOCK_H

#include "gauge.h"
#include "header.h"
#include "range.h"

SN_CONST int kAstcTwoPlanes = 1 << 10;
SN_CONST int kAstcTwoPartitions = 1 << 11;

SN_FN Tile astc_tile(SN_IN(Workspace) work) {
  Tile tile;
  SN_UNROLL for (int i = 0; i < 16; ++i) tile.texel[i] = load_texel(work, i & 3, i >> 2);
  set_pairs(tile, false);
  return tile;
}

// The block mode of a 4x4 grid of weights with 2 to 5 bits.
SN_FN int astc_quick_block_mode(int bits) {
  return (bits % 2 == 0 ? 0x42 : 0x53) | (bits > 3 ? 0x200 : 0);
}

SN_FN int astc_quick_range(int levels) {
  if (levels == 256) return astc_describe_range(1, 8, 0, 4.0f);
  if (levels == 192) return astc_describe_range(3, 6, 5, 16.0625f);
  if (levels == 160) return astc_describe_range(5, 5, 6, 32.125f);
  if (levels == 80) return astc_describe_range(5, 4, 13, 64.5f);
  if (levels == 48) return astc_describe_range(3, 4, 22, 65.0f);
  if (levels == 40) return astc_describe_range(5, 3, 26, 130.5f);
  if (levels == 32) return astc_describe_range(1, 5, 0, 33.0f);
  if (levels == 24) return astc_describe_range(3, 3, 44, 133.0f);
  return astc_describe_range(1, 4, 0, 68.0f);  // 16
}

// Takes the weights as evenly spaced.
SN_FN Indices astc_quick_indices(SN_IN(Tile) tile, SN_IN(Line) ends, Float4 used, Float last,
                                 int channels) {
  AstcGauge gauge = astc_gauge(ends, used, channels);
  gauge.scale = gauge.scale * (last * (1.0f / 64.0f));
  gauge.start *= last * (1.0f / 64.0f);
#ifdef SINTER_HALF
  if (tile.pairs.are_set)
    return indices_of(index_pairs(tile.pairs, gauge.scale, gauge.start, last, channels));
#endif
  Indices indices;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    indices.of[i] = nearest(clamp(astc_ideal_weight(tile.texel[i], gauge, channels), 0.0f, last));
  }
  return indices;
}

SN_FN Block astc_quick_stream(Float4 rows, UInt bits) {
  Block stream = make_block(UInt(rows.x), 0u, 0u, 0u);
  put_bits_varying(stream, bits << 2, UInt(rows.y), 0, 1);
  put_bits_varying(stream, bits << 3, UInt(rows.z), 0, 1);
  put_bits_varying(stream, bits * 12u, UInt(rows.w), 0, 2);
  return stream;
}

// A block before it is packed.
struct AstcQuickBlock {
  UInt modes;  // As in the plan, but with the bits of both planes' weights.
  AstcRadix radix;
  UInt seed, plane;
  AstcCodes first, second;
  Float4 rows;  // Of indices. With two planes, each is first + 4 * second.
  Float error;
};

// `splits` is false if no lane has two partitions.
SN_FN Block astc_quick_pack(SN_IN(AstcQuickBlock) quick, bool splits, int channels) {
  UInt bits = (quick.modes >> 17) & 7u;
  Block block = astc_pack_ends(quick.first, quick.second, splits,
                               (quick.modes & UInt(kAstcTwoPartitions)) != 0u, quick.seed,
                               quick.radix, bits << 4, channels);
  block.word[0] |= quick.modes & 0x7ffu;
  block.word[1] |= quick.plane << 30;
  astc_put_weights(block, astc_quick_stream(quick.rows, bits));
  return block;
}

#endif
