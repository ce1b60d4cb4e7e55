// A BC4 block: its two modes and its bits, for a decoder that interpolates exactly.
#ifndef SN_BC_BC4_BLOCK_H
#define SN_BC_BC4_BLOCK_H

#include "../common/block.h"
#include "../common/channel.h"
#include "../common/line.h"

struct Bc4Kind {
  float least, most;  // The format's limits.
  bool keeps_limits;  // Texels at a limit must decode to it.
};

SN_FN Bc4Kind bc4_kind(bool is_signed, bool keeps_limits) {
  Bc4Kind kind;
  kind.least = is_signed ? -127.0f : 0.0f;
  kind.most = is_signed ? 127.0f : 255.0f;
  kind.keeps_limits = keeps_limits;
  return kind;
}

SN_FN Float bc4_distance_to_limit(Float texel, Bc4Kind kind) {
  return min(texel - kind.least, kind.most - texel);
}

// Each texel's steps down from the high end, of `last`. They need no clamping if all lie `within`
// half a step of the ends.
SN_FN Indices bc4_steps(SN_IN(Tile) tile, SN_IN(Interval) ends, Float last, bool within) {
  Float scale = last / (ends.high - ends.low);
  Indices steps;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float position = (ends.high * scale + kTieBreak) - tile.texel[i].x * scale;
    steps.of[i] = nearest(within ? position : clamp(position, 0.0f, last));
  }
  return steps;
}

// Steps 0 to 7 have the codes 0, 2, 3, 4, 5, 6, 7, 1. Eight at once: add 1 to each 3-bit field,
// then flip the lowest bit of those that were 0 or 7.
SN_FN UInt bc4_codes(UInt steps) {
  UInt changes = steps ^ (steps >> 1);
  UInt is_end = ~(changes | (changes >> 1)) & 0x249249u;
  return ((steps & 0x6db6dbu) + 0x249249u) ^ (steps & 0x924924u) ^ is_end;
}

// `steps` count from the first end.
SN_FN Block bc4_bits(Float first, Float second, SN_IN(Indices) steps, Bc4Kind kind) {
  UInt upper = bc4_codes(pack_indices(steps, 0, 8, 8.0f));
  UInt lower = bc4_codes(pack_indices(steps, 8, 8, 8.0f));
  Float pair = exact_mad(second, 256.0f, first);
  // Two's complement is the number plus 128, with its top bit flipped.
  UInt ends = kind.least < 0.0f ? UInt(pair + 32896.0f) ^ 0x8080u : UInt(pair);
  return make_block(ends | (upper << 16), (upper >> 16) | (lower << 8), 0u, 0u);
}

SN_FN Block bc4_pack_eight(SN_IN(Tile) tile, SN_IN(Interval) ends, Bc4Kind kind, bool within) {
  return bc4_bits(ends.high, ends.low, bc4_steps(tile, ends, 7.0f, within), kind);
}

// The six-value mode stores the low end first, and has the two limits as well.
SN_FN Block bc4_pack_six(SN_IN(Tile) tile, SN_IN(Interval) ends, Bc4Kind kind) {
  Indices steps = bc4_steps(tile, ends, 5.0f, false);
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    // To bc4_codes(), the limits are steps 5 and 6, and the second end is step 7.
    Float step_up = pick(steps.of[i] == 0.0f, 7.0f, 5.0f - steps.of[i]);
    step_up = pick(tile.texel[i].x < 0.5f * (kind.least + ends.low), 5.0f, step_up);
    steps.of[i] = pick(tile.texel[i].x > 0.5f * (kind.most + ends.high), 6.0f, step_up);
  }
  return bc4_bits(ends.low, ends.high, steps, kind);
}

// The squared error of either packing.
SN_FN Float bc4_error(SN_IN(Tile) tile, SN_IN(Interval) ends, Bc4Kind kind, bool six) {
  float last = six ? 5.0f : 7.0f;
  Indices steps = bc4_steps(tile, ends, last, false);
  Float error = -0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    // Times `last`, a miss needs no rounding.
    Float texel = tile.texel[i].x;
    Float miss = abs(exact_mad(steps.of[i], ends.high - ends.low, (texel - ends.high) * last));
    if (six) miss = min(miss, bc4_distance_to_limit(texel, kind) * last);
    error += miss * miss;
  }
  return error * (1.0f / (last * last));
}

#endif
