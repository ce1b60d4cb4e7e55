// BC4 and BC5, in eight-value mode, for a decoder that interpolates exactly.
#ifndef SN_BC_BC4_H
#define SN_BC_BC4_H

#include "../common/block.h"
#include "../common/line.h"

struct Bc4Fit {
  Float low, high;
  Float error;  // With the steps that it was fitted to, less the tile's scatter.
};

// Steps 0 to 7 down from the high end have the codes 0, 2, 3, 4, 5, 6, 7, 1. Eight at once: add 1
// to each 3-bit field, then flip the lowest bit of those that were 0 or 7.
SN_FN UInt bc4_codes(UInt steps) {
  UInt changes = steps ^ (steps >> 1);
  UInt is_end = ~(changes | (changes >> 1)) & 0x249249u;
  return ((steps & 0x6db6dbu) + 0x249249u) ^ (steps & 0x924924u) ^ is_end;
}

SN_FN Block bc4_pack(Float low, Float high, SN_IN(Indices) steps) {
  UInt upper = bc4_codes(pack_indices(steps, 0, 8, 8.0f));
  UInt lower = bc4_codes(pack_indices(steps, 8, 8, 8.0f));
  return make_block(UInt(exact_mad(low, 256.0f, high)) | (upper << 16),
                    (upper >> 16) | (lower << 8), 0u, 0u);
}

// Each texel's steps down from `high`. They need no clamping if all lie `within` half a step of the
// ends.
SN_FN Indices bc4_steps(SN_IN(Tile) tile, Float low, Float high, bool within) {
  Float scale = 7.0f / (high - low);
  Indices steps;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float position = (high * scale + kTieBreak) - tile.texel[i].x * scale;
    steps.of[i] = nearest(within ? position : clamp(position, 0.0f, 7.0f));
  }
  return steps;
}

// Fits ends to `steps`, and rounds them together: each whole number around the high end is priced
// with the low end that makes up for it best.
SN_FN void bc4_refit(SN_INOUT(Bc4Fit) best, SN_IN(Tile) tile, Float mean, SN_IN(Indices) steps) {
  LineFit fit = regress_tile(tile, splat4(mean + kTieBreak), steps, 7.0f);
  Float coupling = end_coupling(fit, 16.0f);
  Float below = nearest(clamp(fit.ends.a.x - 0.5f, 1.0f, 254.0f));
  SN_UNROLL for (int i = 0; i < 2; ++i) {
    Float high = below + float(i);
    Float moved = high - fit.ends.a.x;
    Float low = nearest(clamp(fit.ends.b.x + moved * coupling, 0.0f, high - 1.0f));
    Float error = moving_error(fit, moved, low - fit.ends.b.x) - explained_scatter(fit, 1);
    best.low = pick(error < best.error, low, best.low);
    best.high = pick(error < best.error, high, best.high);
    best.error = min(error, best.error);
  }
}

// Least squares only polishes the steps that it is given, so start it three ways: from the
// extremes, and from each of them moved inwards by just under half a step, which needs no clamping.
SN_FN Bc4Fit bc4_search(SN_IN(Tile) tile, SN_IN(Bc4Fit) extremes) {
  Float mean = tile_moments(tile, 1).sum.x * (1.0f / 16.0f);
  Float inset = (extremes.high - extremes.low) * (0.45f / 7.0f);
  Bc4Fit best = extremes;
  bc4_refit(best, tile, mean, bc4_steps(tile, extremes.low, extremes.high, true));
  bc4_refit(best, tile, mean, bc4_steps(tile, extremes.low + inset, extremes.high, true));
  bc4_refit(best, tile, mean, bc4_steps(tile, extremes.low, extremes.high - inset, true));
  return best;
}

// Encodes the tile's first channel.
SN_FN Block bc4_encode(SN_IN(Tile) tile, int level) {
  Bc4Fit fit;
  fit.low = fit.high = tile.texel[0].x;
  SN_UNROLL for (int i = 1; i < 16; ++i) {
    fit.low = min(fit.low, tile.texel[i].x);
    fit.high = max(fit.high, tile.texel[i].x);
  }
  fit.low = nearest(fit.low + kRoundDown);
  fit.high = nearest(fit.high - kRoundDown);
  // Ends 7 apart hit every whole number between them, so a narrow block loses nothing.
  fit.low = min(fit.low, 248.0f);
  fit.high = max(fit.high, fit.low + 7.0f);
  Bool lossless = fit.high - fit.low == 7.0f;
  if (level == 0 || !any_lane(!lossless)) {
    return bc4_pack(fit.low, fit.high, bc4_steps(tile, fit.low, fit.high, true));
  }
  fit.error = pick(lossless, -kHuge, kHuge);
  fit = bc4_search(tile, fit);
  return bc4_pack(fit.low, fit.high, bc4_steps(tile, fit.low, fit.high, false));
}

SN_FN Block encode_bc4(SN_IN(Tile) tile, Settings settings) {
  return bc4_encode(tile, settings.level);
}

SN_FN Block encode_bc5(SN_IN(Tile) tile, Settings settings) {
  return join_blocks(bc4_encode(tile, settings.level),
                     bc4_encode(channel_tile(tile, 1), settings.level));
}

#endif
