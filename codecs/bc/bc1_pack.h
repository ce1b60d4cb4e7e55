// BC1's bit layout.
#ifndef SN_BC_BC1_PACK_H
#define SN_BC_BC1_PACK_H

#include "../common/block.h"
#include "../common/line.h"

SN_FN UInt bc1_color(Float4 c) {
  return ((UInt(c.x) << 8) & 0xf800u) | ((UInt(c.y) << 3) & 0x7e0u) | (UInt(c.z) >> 3);
}

// The larger colour first means four colours, and otherwise three. Equal ones count as three, so
// four-colour blocks leave their indices at 0.
SN_FN Bool bc1_needs_reversing(SN_IN(Line) ends, Bool three) {
  return (bc1_color(ends.a) < bc1_color(ends.b)) != three;
}

// `ends` are in order, and `indices` count steps from end a. With three colours, 3 is black.
SN_FN Block bc1_pack(SN_IN(Line) ends, SN_IN(Indices) indices, Bool three) {
  UInt steps = pack_indices(indices, 0, 8, 4.0f) | (pack_indices(indices, 8, 8, 4.0f) << 16);
  // Steps 0 to 3 have the codes 0, 2, 3, 1 with four colours, and 0, 2, 1, 3 with three.
  UInt high = pick(three, steps << 1, steps ^ (steps << 1));
  UInt codes = ((steps >> 1) & 0x55555555u) | (high & 0xaaaaaaaau);
  return make_block(bc1_color(ends.a) | (bc1_color(ends.b) << 16), codes, 0u, 0u);
}

#endif
