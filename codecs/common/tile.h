// A codec's input, and how it is read from pixels in memory.
#ifndef SN_COMMON_TILE_H
#define SN_COMMON_TILE_H

// Row-major RGBA, whole numbers in 0..255.
struct Tile {
  Float4 texel[16];
};

// A flat tile's colour. It is opaque unless `channels` is 4.
SN_FN Float4 first_texel(SN_IN(Tile) tile, int channels) {
  Float4 color = tile.texel[0];
  if (channels < 4) color.w = 255.0f;
  return color;
}

// Four pixels as they lie in memory: as many words as a pixel has bytes.
struct PixelRow {
  UInt word[8];
};

SN_FN Float read_channel(SN_IN(PixelRow) row, int index, int channel_bytes) {
  if (channel_bytes == 1) return byte_to_float(row.word[index >> 2], index & 3);
  UInt value = (row.word[index >> 1] >> (16 * (index & 1))) & 0xffffu;
  return nearest(Float(value) * (255.0f / 65535.0f));
}

// `channels` is 1 (gray), 2 or 4, and `channel_bytes` 1 or 2.
SN_FN Float4 read_pixel(SN_IN(PixelRow) row, int x, int channels, int channel_bytes, bool bgra) {
  Float r = read_channel(row, x * channels, channel_bytes);
  if (channels == 1) return Float4(r, r, r, 255.0f);
  Float g = read_channel(row, x * channels + 1, channel_bytes);
  if (channels == 2) return Float4(r, g, 0.0f, 255.0f);
  Float b = read_channel(row, x * channels + 2, channel_bytes);
  Float a = read_channel(row, x * channels + 3, channel_bytes);
  if (bgra) return Float4(b, g, r, a);
  return Float4(r, g, b, a);
}

#endif
