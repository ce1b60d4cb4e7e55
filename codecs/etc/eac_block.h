// An EAC block: its three kinds, its tables and its bits.
//
// A texel decodes to base + multiplier * modifier, clamped. Everything here is in units of the
// base, in which the 11-bit kinds' multiplier 0 is 1/8.
#ifndef SN_ETC_EAC_BLOCK_H
#define SN_ETC_EAC_BLOCK_H

#include "../common/block.h"
#include "../common/line.h"

// Each table's four modifiers from 0 up, lowest digit first. With each m comes -1 - m, so the eight
// values lie in pairs, m + 1/2 multipliers either side of the centre, base - multiplier / 2.
// clang-format off
SN_TABLE(kEacModifiers, 16)
  0xe852u, 0xc962u, 0xc741u, 0xc531u, 0xb752u, 0xa862u, 0xa763u, 0xa742u,
  0x9751u, 0x9741u, 0x9731u, 0x9641u, 0x9632u, 0x9210u, 0x8753u, 0x8642u
SN_TABLE_END
// clang-format on

SN_FN int eac_modifier(int table, int rank) { return int(kEacModifiers[table] >> (4 * rank)) & 15; }

// A table's number above its modifiers, so that a lane which chooses it has nothing to look up.
SN_FN UInt eac_table(int table) { return UInt(table << 16) | kEacModifiers[table]; }

struct EacFit {
  Float base, multiplier;
  UInt table;  // From eac_table().
  Float error;
};

struct EacTexels {
  Float of[16];
};

SN_FN Block eac_pack(SN_IN(EacTexels) texels, SN_IN(EacFit) fit, bool is_signed) {
  Float centre = fit.base - 0.5f * fit.multiplier;
  UInt sums = fit.table & 0x0f0fu, odd = (fit.table >> 4) & 0x0f0fu;
  UInt outer = sums + odd + 0x0101u;
  Float half_multiplier = 0.5f * fit.multiplier;
  Float border0 = byte_to_float(outer, 0) * half_multiplier;
  Float border1 = Float((odd & 15u) + (sums >> 8) + 1u) * half_multiplier;
  Float border2 = Float(outer >> 8) * half_multiplier;
  // Texels run down columns, from the most significant bit.
  Indices codes;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float offset = texels.of[4 * (i & 3) + (i >> 2)] - centre;
    Float away = abs(offset);
    Float rank =
        pick(away > border1, pick(away > border2, 3.0f, 2.0f), pick(away > border0, 1.0f, 0.0f));
    codes.of[15 - i] = pick(offset > 0.0f, rank + 4.0f, rank);
  }
  UInt first = pack_indices(codes, 8, 8, 8.0f), second = pack_indices(codes, 0, 8, 8.0f);
  UInt base = is_signed ? UInt(fit.base + 256.0f) : UInt(fit.base);
  UInt head = (base << 24) | (UInt(fit.multiplier) << 20) | (fit.table & 0xf0000u);
  return make_block(reverse_bytes(head | (first >> 8)), reverse_bytes((first << 24) | second), 0u,
                    0u);
}

#endif
