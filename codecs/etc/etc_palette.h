// The four colours that ETC2 offers a texel in every mode but planar, and the choice among them.
#ifndef SN_ETC_ETC_PALETTE_H
#define SN_ETC_ETC_PALETTE_H

#include "../common/grid.h"
#include "etc_texels.h"

SN_CONST float kEtcIndividual = 0.0f;
SN_CONST float kEtcDifferential = 1.0f;
SN_CONST float kEtcT = 2.0f;
SN_CONST float kEtcH = 3.0f;

// A block but for its selectors.
struct EtcChoice {
  // The base colours' codes. w is the half's table, or in T and H mode the distance's index.
  Float4 a, b;
  Float mode;
  Float flip;  // 1 if the halves are top and bottom.
  Float error;
};

SN_FN EtcChoice etc_choice(Float4 a, Float4 b, Float mode, Float flip) {
  EtcChoice choice;
  choice.a = a;
  choice.b = b;
  choice.mode = mode;
  choice.flip = flip;
  choice.error = kHuge;
  return choice;
}

SN_FN void etc_keep_better(SN_INOUT(EtcChoice) best, SN_IN(EtcChoice) other) {
  Bool better = other.error < best.error;
  best.a = pick(better, other.a, best.a);
  best.b = pick(better, other.b, best.b);
  best.mode = pick(better, other.mode, best.mode);
  best.flip = pick(better, other.flip, best.flip);
  best.error = min(other.error, best.error);
}

SN_FN Grid etc_grid(Float mode) {
  return pick(mode == kEtcDifferential, make_grid(5, false), make_grid(4, false));
}

// The nearest codes. Like etc_widen(), it leaves nothing of use in w.
SN_FN Float4 etc_codes(Float4 color, SN_IN(Grid) grid) {
  return nearest4(clamp4(color * (grid.top * (1.0f / 255.0f)) + splat4(kTieBreak), 0.0f, grid.top));
}

SN_FN Float4 etc_widen(Float4 code, SN_IN(Grid) grid) {
  return nearest4(exact_mad4(code, grid.widen, splat4(kRoundDown)));
}

// One of eight bytes. Unlike a table in memory, this needs no gather.
SN_FN Float etc_table_entry(Float index, UInt first_four, UInt last_four) {
  return Float((pick(index < 4.0f, first_four, last_four) >> ((UInt(index) << 3) & 31u)) & 255u);
}

// 2, 5, 9, 13, 18, 24, 33 and 47, but 0 in a block with transparent texels.
SN_FN Float etc_small_modifier(Float table, Bool holes) {
  return pick(holes, 0.0f, etc_table_entry(table, 0x0d090502u, 0x2f211812u));
}

// 8, 17, 29, 42, 60, 80, 106 and 183.
SN_FN Float etc_large_modifier(Float table) {
  return etc_table_entry(table, 0x2a1d1108u, 0xb76a503cu);
}

// 3, 6, 11, 16, 23, 32, 41 and 64.
SN_FN Float etc_distance(Float index) { return etc_table_entry(index, 0x100b0603u, 0x40292017u); }

// By selector, before clamping. In a block with transparent texels colour 2 repeats colour 0, which
// wins every tie, so no opaque texel takes it.
struct EtcPalette {
  Float4 color[4];
};

SN_FN EtcPalette etc_half_palette(Float4 side, SN_IN(Grid) grid, Bool holes) {
  Float4 base = etc_widen(side, grid);
  Float4 small_step = splat4(etc_small_modifier(side.w, holes));
  Float4 large_step = splat4(etc_large_modifier(side.w));
  EtcPalette palette;
  palette.color[0] = base + small_step;
  palette.color[1] = base + large_step;
  palette.color[2] = base - small_step;
  palette.color[3] = base - large_step;
  return palette;
}

// T mode has a, b + d, b and b - d. H mode has a + d, a - d, b + d and b - d.
SN_FN EtcPalette etc_cluster_palette(SN_IN(EtcChoice) choice, Bool holes) {
  Float4 a = choice.a * 17.0f, b = choice.b * 17.0f, d = splat4(etc_distance(choice.a.w));
  Bool is_t = choice.mode == kEtcT;
  EtcPalette palette;
  palette.color[0] = pick(is_t, a, a + d);
  palette.color[1] = pick(is_t, b + d, a - d);
  palette.color[2] = pick(holes, palette.color[0], pick(is_t, b, b + d));
  palette.color[3] = b - d;
  return palette;
}

// A texel's key for a colour is kEtcKeyBias + 4 * (error - the texel's squared length) + selector.
// It is linear in the texel, and the bias puts the whole number in the float's lowest bits, so the
// least key gives both the best selector and its error.
struct EtcKeys {
  Float4 plane[4];  // w is the constant term.
};

SN_CONST float kEtcKeyBias = 12582912.0f;

SN_FN EtcKeys etc_keys(SN_IN(EtcPalette) palette, bool perceptual) {
  EtcKeys keys;
  SN_UNROLL for (int k = 0; k < 4; ++k) {
    Float4 color = clamp4(palette.color[k], 0.0f, 255.0f);
    keys.plane[k] = color * (etc_weights(perceptual) * -8.0f);
    keys.plane[k].w =
        exact_mad(exact_dot(color, keys.plane[k], -0.0f, 3), -0.5f, kEtcKeyBias + float(k));
  }
  return keys;
}

// As an integer. A transparent texel has selector 2 and no error.
SN_FN UInt etc_least_key(SN_IN(EtcKeys) keys, Float4 texel, bool cutout) {
  Float least = exact_dot(texel, keys.plane[0], keys.plane[0].w, 3);
  SN_UNROLL for (int k = 1; k < 4; ++k) {
    least = min(least, exact_dot(texel, keys.plane[k], keys.plane[k].w, 3));
  }
  return float_to_bits(pick(etc_counts(texel, cutout), least, kEtcKeyBias + 2.0f));
}

// From the sum of eight keys, each shifted right by 2.
SN_FN Float etc_error_of_keys(UInt sum) {
  // The bias's bits, 0x4b400000, add up to 0x96800000. Leaving 2^23 keeps the number positive.
  return Float(sum - 0x96000000u) - 8388608.0f;
}

#endif
