// One codec for one instruction set; CMake supplies the SN_* macros. All but the entry point has
// internal linkage, so the linker cannot hand AVX2 code to an SSE4 caller. For the same reason,
// call no inline function or template of the standard library here.
#include "cpu/kernel.h"

#include "codecs/dialect/cpp_includes.h"

namespace sinter {
namespace {

// clang-format off
#include "codecs/dialect/cpp.h"
#include SN_CODEC_HEADER
#include "cpu/transpose.h"
// clang-format on

template <int kChannels, int kChannelBytes, bool kBgra = false>
SN_FN const uint8_t* load_tile_as(const uint8_t* pixels, size_t row_pitch, Tile& tile) {
  constexpr int kPixelBytes = kChannels * kChannelBytes;
  SN_UNROLL for (int y = 0; y < 4; ++y) {
    PixelRow row;
    load_lanes<kPixelBytes>(pixels + y * row_pitch, row.word);
    SN_UNROLL for (int x = 0; x < 4; ++x) {
      const Float4 pixel = read_pixel(row, x, kChannels, kChannelBytes, kBgra);
      // The tile may live in memory, where the compiler cannot see which channels go unread.
      tile.texel[4 * y + x] = {pixel.x, SN_CODEC_CHANNELS > 1 ? pixel.y : 0.0f,
                               SN_CODEC_CHANNELS > 2 ? pixel.z : 0.0f,
                               SN_CODEC_CHANNELS > 3 ? pixel.w : 255.0f};
    }
  }
  return pixels + size_t{4} * SN_LANES * kPixelBytes;
}

// Returns where the next tile starts.
SN_FN const uint8_t* load_tile(const uint8_t* pixels, const BlockRun& run, Tile& tile) {
  switch (run.pixel_format) {
    case SINTER_PIXEL_R8: return load_tile_as<1, 1>(pixels, run.row_pitch, tile);
    case SINTER_PIXEL_RG8: return load_tile_as<2, 1>(pixels, run.row_pitch, tile);
    case SINTER_PIXEL_BGRA8: return load_tile_as<4, 1, true>(pixels, run.row_pitch, tile);
    case SINTER_PIXEL_R16: return load_tile_as<1, 2>(pixels, run.row_pitch, tile);
    case SINTER_PIXEL_RG16: return load_tile_as<2, 2>(pixels, run.row_pitch, tile);
    case SINTER_PIXEL_RGBA16: return load_tile_as<4, 2>(pixels, run.row_pitch, tile);
    case SINTER_PIXEL_RGBA8: break;
  }
  return load_tile_as<4, 1>(pixels, run.row_pitch, tile);
}

}  // namespace

Kernel SN_KERNEL;
void SN_KERNEL(const BlockRun& run) {
  const uint8_t* pixels = run.pixels;
  for (size_t done = 0; done < run.count; done += SN_LANES) {
    Tile tile;
    pixels = load_tile(pixels, run, tile);
    Block block = SN_CODEC_FUNCTION(tile, static_cast<int>(run.level));
    store_lanes<SN_CODEC_BLOCK_BYTES / 4>(block.word, run.blocks + done * SN_CODEC_BLOCK_BYTES);
  }
}

}  // namespace sinter
