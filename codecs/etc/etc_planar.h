// ETC2's planar mode: each channel is a plane through its values at the origin, four texels to the
// right and four texels down. Red and blue have 6 bits, green has 7.
#ifndef SN_ETC_ETC_PLANAR_H
#define SN_ETC_ETC_PLANAR_H

#include "etc_pack.h"

struct EtcChannel {
  Float of[16];
};

struct EtcPlane {
  Float4 code;  // Of the corners: x is the origin, y the right one and z the lower one.
  Float error;
  Float drift;  // The sum of the misses.
};

SN_FN EtcChannel etc_channel(SN_IN(EtcTile) tile, int channel) {
  EtcChannel c;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 texel = etc_texel(tile, i);
    c.of[i] = pick(Bool(channel == 0), texel.x, pick(Bool(channel == 1), texel.y, texel.z));
  }
  return c;
}

// The least-squares corners, with the error of that plane in w.
SN_FN Float4 etc_fit_corners(SN_IN(EtcChannel) c) {
  Float4 columns = Float4(c.of[0], c.of[4], c.of[8], c.of[12]);
  Float4 rows = Float4(c.of[0], c.of[1], c.of[2], c.of[3]);
  SN_UNROLL for (int i = 1; i < 4; ++i) {
    columns += Float4(c.of[i], c.of[4 + i], c.of[8 + i], c.of[12 + i]);
    rows += Float4(c.of[4 * i], c.of[4 * i + 1], c.of[4 * i + 2], c.of[4 * i + 3]);
  }
  Float mean = sum_of(columns, 4) * (1.0f / 16.0f);
  // The change over four texels.
  Float right = exact_mad(columns.w - columns.x, 3.0f, columns.z - columns.y) * 0.1f;
  Float down = exact_mad(rows.w - rows.x, 3.0f, rows.z - rows.y) * 0.1f;
  Float origin = mean - 0.375f * (right + down);
  return Float4(origin, origin + right, origin + down,
                -16.0f * mean * mean - 1.25f * (right * right + down * down));
}

// Moving the corners by o, r and d adds 3.5 (o^2 + r^2 + d^2) + 4.5 r d + 0.5 o (r + d) to the
// error, if the decoder's rounding is ignored.
SN_FN Float etc_estimate_plane(Float4 corners, Float4 code, SN_IN(Grid) grid) {
  Float4 moved = etc_widen(code, grid) - corners;
  return corners.w + 3.5f * dot_of(moved, moved, 3) + 4.5f * moved.y * moved.z +
         0.5f * moved.x * (moved.y + moved.z);
}

// By that formula, the last corner can make up for the second.
SN_FN Float4 etc_round_corners(Float4 corners, SN_IN(Grid) grid) {
  Float4 code = etc_codes(corners, grid);
  Float moved = etc_widen(code, grid).y - corners.y;
  code.z = etc_codes(corners - splat4(moved * (4.5f / 7.0f)), grid).z;
  return code;
}

SN_STAGE EtcPlane etc_decode_plane(SN_IN(EtcChannel) c, Float4 code, SN_IN(Grid) grid) {
  Float4 corners = etc_widen(code, grid);
  Float right = (corners.y - corners.x) * 0.25f, down = (corners.z - corners.x) * 0.25f;
  EtcPlane plane;
  plane.code = code;
  plane.error = plane.drift = 0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    // The decoder rounds halves up.
    Float column = exact_mad(right, float(i >> 2), corners.x + 0.125f);
    Float decoded = nearest(clamp(exact_mad(down, float(i & 3), column), 0.0f, 255.0f));
    plane.error = exact_mad(decoded, exact_mad(c.of[i], -2.0f, decoded), plane.error);
    plane.drift += c.of[i] - decoded;
  }
  return plane;
}

// Level 0 estimates the error of `code`, and level 1 measures it. On smooth blocks the decoder's
// rounding is as large as the rest of it, so unless the code is `settled`, levels 2 and 3 also
// decode every mix of the 2 or 3 codes nearest to each corner.
SN_FN EtcPlane etc_finish_plane(SN_IN(EtcChannel) c, Float4 corners, Float4 code, SN_IN(Grid) grid,
                                Bool settled, int level) {
  EtcPlane best;
  best.code = code;
  best.error = etc_estimate_plane(corners, code, grid);
  best.drift = 0.0f;
  if (level == 0) return best;
  best = etc_decode_plane(c, code, grid);
  if (level == 1) return best;
  float others = float(level - 1);
  Float4 first = etc_codes(corners - splat4(0.5f * others * grid.widen), grid);
  first = clamp4(first, 0.0f, grid.top - others);
  for (int i = 0; i < level * level * level; ++i) {
    int origin = i % level, right = i / level % level, down = i / (level * level);
    Float4 offset = Float4(float(origin), float(right), float(down), 0.0f);
    EtcPlane other = etc_decode_plane(c, first + offset, grid);
    Bool better = !settled && other.error < best.error;
    best.code = pick(better, other.code, best.code);
    best.drift = pick(better, other.drift, best.drift);
    best.error = pick(better, other.error, best.error);
  }
  return best;
}

SN_FN UInt etc_corner_bits(Float red, Float green, Float blue) {
  return UInt(exact_mad(red, 8192.0f, exact_mad(green, 64.0f, blue)));
}

// The mode has no transparency, so a tile with holes gets a huge error.
SN_FN Trial etc_planar(SN_IN(EtcTile) tile, int level, bool perceptual, bool cutout) {
  Grid coarse = make_grid(6, false), fine = make_grid(7, false);
  EtcChannel r = etc_channel(tile, 0), g = etc_channel(tile, 1), b = etc_channel(tile, 2);
  Float4 r_fit = etc_fit_corners(r), g_fit = etc_fit_corners(g), b_fit = etc_fit_corners(b);
  EtcPlane red =
      etc_finish_plane(r, r_fit, etc_round_corners(r_fit, coarse), coarse, Bool(false), level);
  EtcPlane blue =
      etc_finish_plane(b, b_fit, etc_round_corners(b_fit, coarse), coarse, Bool(false), level);
  // Green's finer grid would tint grays, so for them it follows red's rounding halfway. That costs
  // 0.01 dB. The searches find untinted blocks in other modes, unless the metric favours green.
  Bool gray = max_of(abs4(g_fit - r_fit) + abs4(g_fit - b_fit), 3) < 0.51f;
  Float4 follow = (etc_widen(red.code, coarse) + g_fit) * 0.5f;
  Float4 g_code = pick(gray, etc_codes(follow, fine), etc_round_corners(g_fit, fine));
  EtcPlane green = etc_finish_plane(g, g_fit, g_code, fine, gray && Bool(perceptual), level);
  UInt origin = etc_corner_bits(red.code.x, green.code.x, blue.code.x);
  UInt right = etc_corner_bits(red.code.y, green.code.y, blue.code.y);
  UInt down = etc_corner_bits(red.code.z, green.code.z, blue.code.z);
  UInt high = (etc_quiet_byte(origin >> 12) << 24) | (etc_quiet_byte((origin >> 5) & 127u) << 16) |
              (etc_overflowing_byte((origin >> 1) & 15u) << 8) | ((origin & 1u) << 7) |
              ((right >> 14) << 2) | 2u | ((right >> 13) & 1u);
  Trial trial;
  trial.block = etc_block(high, (right << 19) | down);
  trial.error =
      dot_of(Float4(red.error, green.error, blue.error, 0.0f), etc_weights(perceptual), 3);
  if (perceptual)
    trial.error += etc_drift_error(Float4(red.drift, green.drift, blue.drift, 0.0f), 16.0f);
  trial.error = pick(etc_has_holes(tile, cutout), kHuge, trial.error);
  return trial;
}

#endif
