// Runs a 4x4 codec on one group of lanes, with its texels in a tile.
// Part of kernel.cpp: include it after the codec.
#pragma once

template <int kChannels, int kChannelBytes, bool kBgra = false>
SN_FN void load_tile_as(const uint8_t* pixels, size_t row_pitch, bool is_signed, Tile& tile) {
  SN_UNROLL for (int y = 0; y < 4; ++y) {
    PixelRow row;
    load_lanes<kChannels * kChannelBytes>(pixels + y * row_pitch, row.word);
    SN_UNROLL for (int x = 0; x < 4; ++x) {
      const Float4 pixel = read_pixel(row, x, {kChannels, kChannelBytes, kBgra, is_signed});
      // The tile may live in memory, where the compiler cannot see which channels go unread.
      tile.texel[4 * y + x] = {pixel.x, SN_CODEC_CHANNELS > 1 ? pixel.y : 0.0f,
                               SN_CODEC_CHANNELS > 2 ? pixel.z : 0.0f,
                               SN_CODEC_CHANNELS > 3 ? pixel.w : 255.0f};
    }
  }
}

SN_FN void load_tile(const uint8_t* pixels, size_t row_pitch, PixelLayout layout, Tile& tile) {
  const bool is_signed = layout.is_signed;
  if (layout.bgra) return load_tile_as<4, 1, true>(pixels, row_pitch, is_signed, tile);
  if (layout.channel_bytes == 1) {
    if (layout.channels == 1) return load_tile_as<1, 1>(pixels, row_pitch, is_signed, tile);
    if (layout.channels == 2) return load_tile_as<2, 1>(pixels, row_pitch, is_signed, tile);
    return load_tile_as<4, 1>(pixels, row_pitch, is_signed, tile);
  }
  if (layout.channels == 1) return load_tile_as<1, 2>(pixels, row_pitch, is_signed, tile);
  if (layout.channels == 2) return load_tile_as<2, 2>(pixels, row_pitch, is_signed, tile);
  return load_tile_as<4, 2>(pixels, row_pitch, is_signed, tile);
}

SN_FN Block encode_lanes(const BlockRun& run, const uint8_t* pixels, PixelLayout layout,
                         Settings settings) {
  Tile tile;
  load_tile(pixels, run.row_pitch, layout, tile);
  scale_tile(tile, layout, SN_CODEC_CHANNELS, SN_CODEC_SIGNED);
  if (SN_CODEC_CHANNELS == 4 && run.variant.opaque) make_opaque(tile);
  return SN_CODEC_FUNCTION(tile, settings);
}
