// BC7's bit layouts.
#ifndef SN_BC_BC7_PACK_H
#define SN_BC_BC7_PACK_H

#include "../common/block.h"
#include "../common/plane.h"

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

SN_FN UInt bc7_rotation(Float plane) { return UInt(plane + 1.0f) & 3u; }

// Alpha takes the place that the plane's channel left, and the plane takes alpha's.
SN_FN Bc7Ends bc7_rotated_ends(SN_IN(Line) color, Float plane_a, Float plane_b, Float plane) {
  Float4 a = exact_mad4(channel_mask(plane), color.a.w, color.a);
  Float4 b = exact_mad4(channel_mask(plane), color.b.w, color.b);
  return bc7_ends(make_line(Float4(a.x, a.y, a.z, plane_a), Float4(b.x, b.y, b.z, plane_b)));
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

// The indices of the upper and lower eight texels.
struct Bc7Halves {
  UInt upper, lower;
};

// Drops the top bit of an anchor's index. Anchors after it must have been dropped already.
SN_FN void bc7_drop_anchor(SN_INOUT(Bc7Halves) halves, int bits, UInt anchor) {
  UInt top_bit = (anchor & 7u) * UInt(bits) + UInt(bits - 1);
  // With the anchor in the upper half, the lower half's first bit moves up to fill it.
  Bool in_upper = anchor < 8u;
  UInt dropped =
      drop_bit(pick(in_upper, halves.upper | (halves.lower << (8 * bits)), halves.lower), top_bit);
  halves.upper = pick(in_upper, dropped & UInt((1 << (8 * bits)) - 1), halves.upper);
  halves.lower = pick(in_upper, halves.lower >> 1, dropped);
}

struct Bc7Split {
  UInt shape;
  UInt anchor, third_anchor;
  Bc7Ends ends[3];
  Bc7Rows indices;
};

// The indices of two or three subsets end the block.
SN_FN void bc7_put_split_indices(SN_INOUT(Block) block, int bits, int subsets,
                                 SN_IN(Bc7Split) split) {
  Bc7Halves halves;
  halves.upper = split.indices.row[0] | (split.indices.row[1] << (4 * bits));
  halves.lower = split.indices.row[2] | (split.indices.row[3] << (4 * bits));
  Bool third_is_later = Bool(subsets == 3) && split.third_anchor > split.anchor;
  bc7_drop_anchor(halves, bits, pick(third_is_later, split.third_anchor, split.anchor));
  if (subsets == 3) {
    bc7_drop_anchor(halves, bits, pick(third_is_later, split.anchor, split.third_anchor));
  }
  int start = 128 + subsets - 16 * bits;
  put_bits(block, start, 8 * bits - 1, bc7_drop_first_anchor(halves.upper, bits));
  put_bits(block, start + 8 * bits - 1, 8 * bits + 1 - subsets, halves.lower);
}

// `mode` is 0, 1, 2, 3 or 7.
SN_FN Block bc7_pack_split(int mode, SN_IN(Bc7Split) split) {
  int subsets = mode == 0 || mode == 2 ? 3 : 2;
  int bits = mode == 0 ? 4 : (mode == 1 ? 6 : (mode == 3 ? 7 : 5));
  int channels = mode == 7 ? 4 : 3;
  int shape_bits = mode == 0 ? 4 : 6;
  int ends_start = mode + 1 + shape_bits;
  int parities_start = ends_start + 2 * bits * subsets * channels;
  Block block = bc7_start(mode);
  put_bits(block, mode + 1, shape_bits, split.shape);
  SN_UNROLL for (int s = 0; s < subsets; ++s) {
    SN_UNROLL for (int c = 0; c < channels; ++c) {
      bc7_put_pair(block, ends_start + 2 * bits * (subsets * c + s), bits,
                   split.ends[s].channel[c]);
    }
    // In mode 1 the ends of a subset share their parity bit, and mode 2 has none.
    UInt parities = bc7_parities(split.ends[s], bits);
    if (mode == 1) put_bits(block, parities_start + s, 1, parities & 1u);
    if (mode != 1 && mode != 2) put_bits(block, parities_start + 2 * s, 2, parities);
  }
  bc7_put_split_indices(block, mode < 2 ? 3 : 2, subsets, split);
  return block;
}

#endif
