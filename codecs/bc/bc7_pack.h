// BC7's bit layouts, for the modes that the encoder writes.
#ifndef SN_BC_BC7_PACK_H
#define SN_BC_BC7_PACK_H

#include "../common/block.h"
#include "../common/line.h"

// Each channel's two widened endpoints, a in the low byte and b in the next.
struct Bc7Ends {
  UInt channel[4];
};

// The indices of each row of four texels, the first lowest.
struct Bc7Rows {
  UInt row[4];
};

SN_FN Bc7Ends bc7_ends(SN_IN(Line) ends) {
  Float4 both = exact_mad4(ends.b, 256.0f, ends.a);
  Bc7Ends result;
  result.channel[0] = UInt(both.x);
  result.channel[1] = UInt(both.y);
  result.channel[2] = UInt(both.z);
  result.channel[3] = UInt(both.w);
  return result;
}

SN_FN Bc7Rows bc7_rows(SN_IN(Indices) indices, Float last) {
  Bc7Rows rows;
  SN_UNROLL for (int y = 0; y < 4; ++y) rows.row[y] = pack_indices(indices, 4 * y, 4, last + 1.0f);
  return rows;
}

// The top `bits` of both endpoints of one channel, side by side.
SN_FN void bc7_put_pair(SN_INOUT(Block) block, int position, int bits, UInt both) {
  UInt field = UInt((1 << bits) - 1);
  UInt a = (both >> (8 - bits)) & field;
  UInt b = (both >> (16 - 2 * bits)) & (field << bits);
  put_bits(block, position, 2 * bits, a | b);
}

// The parity bits of a and b: the bit below the top `bits` of any channel.
SN_FN UInt bc7_parities(SN_IN(Bc7Ends) ends, int bits) {
  return ((ends.channel[0] >> (7 - bits)) & 1u) | ((ends.channel[0] >> (14 - bits)) & 2u);
}

// Texel 0 is an anchor: its index's top bit is 0 and is not stored.
SN_FN UInt bc7_drop_first_anchor(UInt indices, int bits) {
  UInt first = UInt((1 << bits) - 1);
  return (indices & first) | ((indices & ~first) >> 1);
}

SN_FN void bc7_put_indices(SN_INOUT(Block) block, int position, int bits, SN_IN(Bc7Rows) rows) {
  UInt upper = rows.row[0] | (rows.row[1] << (4 * bits));
  UInt lower = rows.row[2] | (rows.row[3] << (4 * bits));
  put_bits(block, position, 8 * bits - 1, bc7_drop_first_anchor(upper, bits));
  put_bits(block, position + 8 * bits - 1, 8 * bits, lower);
}

SN_FN Block bc7_start(int mode) { return make_block(UInt(1 << mode), 0u, 0u, 0u); }

SN_FN Block bc7_pack_mode6(SN_IN(Bc7Ends) ends, SN_IN(Bc7Rows) indices) {
  Block block = bc7_start(6);
  SN_UNROLL for (int c = 0; c < 4; ++c) bc7_put_pair(block, 7 + 14 * c, 7, ends.channel[c]);
  put_bits(block, 63, 2, bc7_parities(ends, 7));
  bc7_put_indices(block, 65, 4, indices);
  return block;
}

// In modes 4 and 5, `ends` are rotated already: the last channel is the plane's.
SN_FN Block bc7_pack_mode5(UInt rotation, SN_IN(Bc7Ends) ends, SN_IN(Bc7Rows) color,
                           SN_IN(Bc7Rows) plane) {
  Block block = bc7_start(5);
  put_bits(block, 6, 2, rotation);
  SN_UNROLL for (int c = 0; c < 3; ++c) bc7_put_pair(block, 8 + 14 * c, 7, ends.channel[c]);
  put_bits(block, 50, 16, ends.channel[3]);
  bc7_put_indices(block, 66, 2, color);
  bc7_put_indices(block, 97, 2, plane);
  return block;
}

// `fine_color` gives the 3-bit indices to the colour, and the 2-bit ones to the plane.
SN_FN Block bc7_pack_mode4(UInt rotation, Bool fine_color, SN_IN(Bc7Ends) ends,
                           SN_IN(Bc7Rows) color, SN_IN(Bc7Rows) plane) {
  Block block = bc7_start(4);
  put_bits(block, 5, 3, rotation | pick(fine_color, 4u, 0u));
  SN_UNROLL for (int c = 0; c < 3; ++c) bc7_put_pair(block, 8 + 10 * c, 5, ends.channel[c]);
  bc7_put_pair(block, 38, 6, ends.channel[3]);
  Bc7Rows coarse, fine;
  SN_UNROLL for (int y = 0; y < 4; ++y) {
    coarse.row[y] = pick(fine_color, plane.row[y], color.row[y]);
    fine.row[y] = pick(fine_color, color.row[y], plane.row[y]);
  }
  bc7_put_indices(block, 50, 2, coarse);
  bc7_put_indices(block, 81, 3, fine);
  return block;
}

// Mode 5 holds any colour exactly. Alpha has 8 bits. The 7-bit codes of the other channels miss a
// value by at most 1, and index 1 goes a third of the way to the next code on its other side.
SN_FN Block bc7_pack_flat(Float4 color) {
  Float4 a = nearest4(color * 0.5f + splat4(kRoundDown));
  Float4 widened = nearest4(exact_mad4(a, 129.0f / 64.0f, splat4(kRoundDown)));
  Float4 pairs = exact_mad4(a + color - widened, 128.0f, a);
  Block block = bc7_start(5);
  put_bits(block, 8, 14, UInt(pairs.x));
  put_bits(block, 22, 14, UInt(pairs.y));
  put_bits(block, 36, 14, UInt(pairs.z));
  put_bits(block, 50, 16, UInt(color.w * 257.0f));
  put_bits(block, 66, 31, 0x2aaaaaabu);
  return block;
}

// Removes bit `position`, which is 0, and closes the gap.
SN_FN UInt bc7_drop_bit(UInt bits, UInt position) {
  UInt below = (UInt(1u) << position) - 1u;
  return (bits & below) | ((bits & ~below) >> 1);
}

// The indices of two subsets end the block. Both anchors' top bits are dropped.
SN_FN void bc7_put_split_indices(SN_INOUT(Block) block, int bits, UInt anchor,
                                 SN_IN(Bc7Rows) rows) {
  UInt upper = rows.row[0] | (rows.row[1] << (4 * bits));
  UInt lower = rows.row[2] | (rows.row[3] << (4 * bits));
  UInt top_bit = (anchor & 7u) * UInt(bits) + UInt(bits - 1);
  // With the anchor in the upper half, the lower half's first bit moves up to fill it.
  Bool in_upper = anchor < 8u;
  UInt dropped = bc7_drop_bit(pick(in_upper, upper | (lower << (8 * bits)), lower), top_bit);
  upper = pick(in_upper, dropped & UInt((1 << (8 * bits)) - 1), upper);
  lower = pick(in_upper, lower >> 1, dropped);
  put_bits(block, 130 - 16 * bits, 8 * bits - 1, bc7_drop_first_anchor(upper, bits));
  put_bits(block, 129 - 8 * bits, 8 * bits - 1, lower);
}

struct Bc7Split {
  UInt shape, anchor;
  Bc7Ends first, second;
  Bc7Rows indices;
};

// `mode` is 1, 3 or 7.
SN_FN Block bc7_pack_split(int mode, SN_IN(Bc7Split) split) {
  int bits = mode == 1 ? 6 : (mode == 3 ? 7 : 5);
  int channels = mode == 7 ? 4 : 3;
  Block block = bc7_start(mode);
  put_bits(block, mode + 1, 6, split.shape);
  SN_UNROLL for (int c = 0; c < channels; ++c) {
    bc7_put_pair(block, mode + 7 + 4 * bits * c, bits, split.first.channel[c]);
    bc7_put_pair(block, mode + 7 + 4 * bits * c + 2 * bits, bits, split.second.channel[c]);
  }
  UInt parities = bc7_parities(split.first, bits) | (bc7_parities(split.second, bits) << 2);
  // In mode 1 the ends of a subset share their parity bit.
  if (mode == 1) put_bits(block, 80, 2, (parities >> 1) & 3u);
  if (mode != 1) put_bits(block, 94, 4, parities);
  bc7_put_split_indices(block, mode == 1 ? 3 : 2, split.anchor, split.indices);
  return block;
}

#endif
