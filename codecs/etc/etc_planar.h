// ETC2's planar mode: each channel is a plane through its values at the origin, four texels to the
// right and four texels down. Red and blue have 6 bits, green has 7.
#ifndef SN_ETC_ETC_PLANAR_H
#define SN_ETC_ETC_PLANAR_H

#include "etc_pack.h"

struct EtcChannel {
  Float value[16];
};

// The corners' codes are x (origin), y (right) and z (down).
struct EtcPlane {
  Float4 code;
  Float error;
};

// The least-squares corners, with the error of that plane in w.
SN_FN Float4 etc_fit_corners(SN_IN(EtcChannel) c) {
  Float4 columns = Float4(c.value[0], c.value[4], c.value[8], c.value[12]);
  Float4 rows = Float4(c.value[0], c.value[1], c.value[2], c.value[3]);
  SN_UNROLL for (int i = 1; i < 4; ++i) {
    columns += Float4(c.value[i], c.value[4 + i], c.value[8 + i], c.value[12 + i]);
    rows += Float4(c.value[4 * i], c.value[4 * i + 1], c.value[4 * i + 2], c.value[4 * i + 3]);
  }
  Float mean = sum_of(columns, 4) * (1.0f / 16.0f);
  // The change over four texels.
  Float right = exact_mad(columns.w - columns.x, 3.0f, columns.z - columns.y) * 0.1f;
  Float down = exact_mad(rows.w - rows.x, 3.0f, rows.z - rows.y) * 0.1f;
  Float origin = mean - 0.375f * (right + down);
  return Float4(origin, origin + right, origin + down,
                -16.0f * mean * mean - 1.25f * (right * right + down * down));
}

SN_FN Float etc_corner_code(Float value, SN_IN(Grid) grid) {
  return nearest(clamp(value * (grid.top * (1.0f / 255.0f)) + kTieBreak, 0.0f, grid.top));
}

// Moving the corners by o, r and d adds 3.5 (o^2 + r^2 + d^2) + 4.5 r d + 0.5 o (r + d) to the
// error. So the origin is rounded alone, and the last corner makes up for the second.
SN_FN EtcPlane etc_round_corners(Float4 corners, SN_IN(Grid) grid) {
  EtcPlane plane;
  plane.code = splat4(etc_corner_code(corners.x, grid));
  plane.code.y = etc_corner_code(corners.y, grid);
  Float r = etc_widen(plane.code, grid).y - corners.y;
  plane.code.z = etc_corner_code(corners.z - r * (4.5f / 7.0f), grid);
  Float4 moved = etc_widen(plane.code, grid) - corners;
  plane.error = corners.w + 3.5f * dot_of(moved, moved, 3) + 4.5f * r * moved.z +
                0.5f * moved.x * (r + moved.z);
  return plane;
}

SN_STAGE Float etc_plane_error(SN_IN(EtcChannel) c, Float4 corners) {
  Float right = (corners.y - corners.x) * 0.25f, down = (corners.z - corners.x) * 0.25f;
  Float error = 0.0f;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    // The decoder rounds halves up.
    Float column = exact_mad(right, float(i >> 2), corners.x + 0.125f);
    Float decoded = nearest(clamp(exact_mad(down, float(i & 3), column), 0.0f, 255.0f));
    error = exact_mad(decoded, exact_mad(c.value[i], -2.0f, decoded), error);
  }
  return error;
}

// The decoder's rounding is as large as the error of a smooth block, so the upper levels decode
// the codes around the fit: 2 or 3 for each corner.
SN_FN void etc_search_plane(SN_INOUT(EtcPlane) best, SN_IN(EtcChannel) c, Float4 corners,
                            SN_IN(Grid) grid, int width) {
  Float4 first =
      corners * (grid.top * (1.0f / 255.0f)) + splat4(kTieBreak - 0.5f * float(width - 1));
  first = nearest4(clamp4(first, 0.0f, grid.top - float(width - 1)));
  for (int i = 0; i < width * width * width; ++i) {
    Float4 code = first + Float4(float(i % width), float(i / width % width),
                                 float(i / (width * width)), 0.0f);
    Float error = etc_plane_error(c, etc_widen(code, grid));
    best.code = pick(error < best.error, code, best.code);
    best.error = min(error, best.error);
  }
}

SN_FN EtcPlane etc_fit_plane(SN_IN(EtcTile) tile, int channel, int level) {
  EtcChannel c;
  SN_UNROLL for (int i = 0; i < 16; ++i) {
    Float4 texel = etc_texel(tile, i);
    c.value[i] = channel == 0 ? texel.x : (channel == 1 ? texel.y : texel.z);
  }
  Grid grid = make_grid(channel == 1 ? 7 : 6, false);
  Float4 corners = etc_fit_corners(c);
  EtcPlane plane = etc_round_corners(corners, grid);
  if (level > 0) plane.error = etc_plane_error(c, etc_widen(plane.code, grid));
  if (level > 1) etc_search_plane(plane, c, corners, grid, level);
  return plane;
}

// At level 0 the error is an estimate.
SN_FN Trial etc_planar(SN_IN(EtcTile) tile, int level) {
  EtcPlane red = etc_fit_plane(tile, 0, level), green = etc_fit_plane(tile, 1, level),
           blue = etc_fit_plane(tile, 2, level);
  UInt origin = UInt(exact_mad(red.code.x, 8192.0f, exact_mad(green.code.x, 64.0f, blue.code.x)));
  UInt right = UInt(exact_mad(red.code.y, 8192.0f, exact_mad(green.code.y, 64.0f, blue.code.y)));
  UInt down = UInt(exact_mad(red.code.z, 8192.0f, exact_mad(green.code.z, 64.0f, blue.code.z)));
  UInt high = (etc_quiet_byte(origin >> 12) << 24) | (etc_quiet_byte((origin >> 5) & 127u) << 16) |
              (etc_overflowing_byte((origin >> 1) & 15u) << 8) | ((origin & 1u) << 7) |
              ((right >> 14) << 2) | 2u | ((right >> 13) & 1u);
  Trial trial;
  trial.block = etc_block(high, (right << 19) | down);
  trial.error = dot_of(Float4(red.error, green.error, blue.error, 0.0f), tile.weights, 3);
  return trial;
}

#endif
