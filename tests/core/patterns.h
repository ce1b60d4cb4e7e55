// Seeded test images that are the same on every platform. It needs only sinter::core.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <ostream>
#include <sinter/sinter.hpp>
#include <string>
#include <vector>

#include "format/codec_table.h"

namespace sinter::test {

using Rgba = std::array<uint8_t, 4>;

struct Picture {
  uint32_t width, height;
  std::vector<Rgba> pixels;

  Rgba& at(uint32_t x, uint32_t y) { return pixels[size_t{y} * width + x]; }
  const Rgba& at(uint32_t x, uint32_t y) const { return pixels[size_t{y} * width + x]; }
  sinter_image view() const { return {pixels.data(), SINTER_PIXEL_RGBA8, width, height, 0}; }
};

Picture paint(uint32_t width, uint32_t height,
              const std::function<Rgba(uint32_t x, uint32_t y)>& color);

// Each 4x4 block is of a kind drawn at random, so that neighbouring lanes take different paths:
// flat, ramps, edges, outliers and noise; gray or coloured; narrow, wide or clipped; any alpha.
Picture assorted_blocks(uint32_t width, uint32_t height, uint32_t seed);

// The picture's first channels in another layout, with 16-bit values that round to the same bytes.
std::vector<uint8_t> convert(const Picture& picture, sinter_pixel_format pixel_format);

inline constexpr std::array kPixelFormats = {
    SINTER_PIXEL_RGBA8, SINTER_PIXEL_BGRA8, SINTER_PIXEL_R8,    SINTER_PIXEL_RG8,
    SINTER_PIXEL_R16,   SINTER_PIXEL_RG16,  SINTER_PIXEL_RGBA16};

struct CodecLevel {
  Codec codec;
  uint32_t level;
  std::string name() const { return std::string(codec.name) + "_" + std::to_string(level); }
};

inline std::ostream& operator<<(std::ostream& out, const CodecLevel& each) {
  return out << each.name();
}

std::vector<CodecLevel> every_codec_and_level();

// The options that select a row of the codec table, given a source with alpha.
EncodeOptions options_for(const Codec& codec, uint32_t level);

Encoder make_encoder(sinter_isa isa, uint32_t threads);

}  // namespace sinter::test
