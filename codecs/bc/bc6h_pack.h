// Writes a BC6H block from the tables of its layouts. Every loop unrolls, so they cost nothing at
// run time.
#ifndef SN_BC_BC6H_PACK_H
#define SN_BC_BC6H_PACK_H

#include "../common/block.h"
#include "../common/line.h"
#include "bc6h_layouts.h"

struct Bc6hEncoding {
  UInt mode;   // An entry of kBc6hModes.
  UInt shape;  // The partition's number << 20 | its entry in kBc7Partitions, or 0 for one subset.
  Line first, second;  // Each subset's endpoints, as whole numbers of the mode's steps.
  UInt upper, lower;   // The indices of eight texels each.
  Float error;
};

SN_FN Bc6hEncoding pick(Bool c, SN_IN(Bc6hEncoding) x, SN_IN(Bc6hEncoding) y) {
  Bc6hEncoding picked;
  picked.mode = pick(c, x.mode, y.mode);
  picked.shape = pick(c, x.shape, y.shape);
  picked.first = pick(c, x.first, y.first);
  picked.second = pick(c, x.second, y.second);
  picked.upper = pick(c, x.upper, y.upper);
  picked.lower = pick(c, x.lower, y.lower);
  picked.error = pick(c, x.error, y.error);
  return picked;
}

struct Bc6hFields {
  UInt of[14];
};

SN_FN Bc6hFields bc6h_fields(SN_IN(Bc6hEncoding) encoding) {
  Bool is_plain = (encoding.mode & 31u) == 3u || (encoding.mode & 31u) == 30u;
  Float4 base = pick(is_plain, splat4(0.0f), encoding.first.a);
  Bc6hFields fields;
  SN_UNROLL for (int c = 0; c < 3; ++c) {
    fields.of[c] = low_bits_of(component(encoding.first.a, c));
    fields.of[3 + c] = low_bits_of(component(encoding.first.b - base, c));
    fields.of[6 + c] = low_bits_of(component(encoding.second.a - base, c));
    fields.of[9 + c] = low_bits_of(component(encoding.second.b - base, c));
  }
  fields.of[kBc6hModeField] = encoding.mode;
  fields.of[kBc6hPartitionField] = encoding.shape >> 20;
  return fields;
}

// Returns the run's length. It has no branch: with them Mesa takes seconds to build a pipeline, and
// NVIDIA leaves the tables in memory, which makes level 0 over 20 times slower.
SN_FN int bc6h_put_run(SN_INOUT(Block) block, int position, SN_IN(Bc6hFields) fields, int run,
                       bool exists) {
  int high = (run >> 4) & 15, low = run & 15;
  int count = ((high - low) * (1 - 2 * int(high < low)) + 1) * int(exists);
  UInt field = fields.of[run >> 8];
  UInt bits = pick(Bool(high < low), reverse_bits(field) >> (31 - low), field >> low) &
              UInt((1 << count) - 1);
  block.word[position >> 5] |= bits << (position & 31);
  block.word[(position >> 5) + 1] |= (bits >> 1) >> (~position & 31);
  return count;
}

// For one of the first `modes` modes.
SN_FN Block bc6h_pack_header(SN_IN(Bc6hEncoding) encoding, int modes) {
  Bc6hFields fields = bc6h_fields(encoding);
  Block header = make_block(0u, 0u, 0u, 0u);
  SN_UNROLL for (int m = 0; m < modes; ++m) {
    Block block = make_block(0u, 0u, 0u, 0u);
    int position = 0;
    int first = int(kBc6hFirstRuns[m]), last = int(kBc6hFirstRuns[m + 1]) - 1;
    SN_UNROLL for (int i = 0; i < kBc6hMostRuns; ++i) {
      int run = int(kBc6hRuns[first + i * int(first + i <= last)]);
      position += bc6h_put_run(block, position, fields, run, first + i <= last);
    }
    header = pick(encoding.mode == UInt(kBc6hModes[m]), block, header);
  }
  return header;
}

SN_FN Block bc6h_pack(SN_IN(Bc6hEncoding) encoding, bool may_split) {
  Block block = bc6h_pack_header(encoding, may_split ? kBc6hAllModes : kBc6hWholeModes);
  Block whole = block;
  put_bits(whole, 65, 31, drop_bit(encoding.upper, 3u));
  put_bits(whole, 96, 32, encoding.lower);
  if (!may_split) return whole;

  // The second anchor is texel 2, 8 or 15, and the last of those needs no gap closed.
  UInt anchor = (encoding.shape >> 16) & 15u;
  Bool is_early = anchor == 2u;
  UInt upper = pick(is_early, drop_bit(encoding.upper, 8u), encoding.upper);
  UInt lower = pick(anchor == 8u, drop_bit(encoding.lower, 2u), encoding.lower);
  put_bits(block, 82, 23, drop_bit(upper, 2u));
  block.word[3] |= pick(is_early, lower << 8, lower << 9);
  return pick(encoding.shape == 0u, whole, block);
}

#endif
