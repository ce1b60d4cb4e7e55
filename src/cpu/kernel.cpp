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
#include "codecs/common/pixels.h"
#include "cpu/transpose.h"
// clang-format on

static_assert(int(Metric::kUniform) == kMetricUniform &&
              int(Metric::kPerceptual) == kMetricPerceptual &&
              int(Metric::kMaterial) == kMetricMaterial);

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

}  // namespace

Kernel SN_KERNEL;
void SN_KERNEL(const BlockRun& run) {
  const Variant variant = run.variant;
  const PixelLayout layout = {int(variant.source.channels), int(variant.source.channel_bytes),
                              variant.source.bgra, variant.source.is_signed};
  const Settings settings = {int(variant.level), int(variant.metric),
                             needs_scaling(layout, SN_CODEC_SIGNED), variant.black};
  const size_t block_stride = size_t{4} * layout.channels * layout.channel_bytes;
  for (size_t done = 0; done < run.count; done += SN_LANES) {
    Tile tile;
    load_tile(run.pixels + done * block_stride, run.row_pitch, layout, tile);
    scale_tile(tile, layout, SN_CODEC_CHANNELS, SN_CODEC_SIGNED);
    if (SN_CODEC_CHANNELS == 4 && variant.opaque) make_opaque(tile);
    Block block = SN_CODEC_FUNCTION(tile, settings);
    store_lanes<SN_CODEC_BLOCK_BYTES / 4>(block.word, run.blocks + done * SN_CODEC_BLOCK_BYTES);
  }
}

}  // namespace sinter
