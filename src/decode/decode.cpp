#include "decode/decode.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>
#include <sinter/sinter.hpp>
#include <string>
#include <vector>

#include "decode/astc.h"
#include "decode/bc1_to_bc5.h"
#include "decode/bc7.h"
#include "decode/eac.h"
#include "decode/etc2.h"

namespace sinter {
namespace {

using BlockDecoder = BlockTexels (*)(const uint8_t* block);

// As (r, 0, 0, 255) or (r, g, 0, 255), from half a block of 16 bytes each.
template <auto kDecodeChannel, size_t kChannels>
BlockTexels decode_channels(const uint8_t* block) {
  BlockTexels texels;
  texels.fill(kOpaqueBlack);
  for (size_t c = 0; c < kChannels; ++c) kDecodeChannel(block + c * kHalfBlockBytes, c, texels);
  return texels;
}

BlockDecoder find_block_decoder(const sinter_format_info& info) {
  switch (info.format) {
    case SINTER_FORMAT_BC1: return decode_bc1;
    case SINTER_FORMAT_BC1A: return decode_bc1a;
    case SINTER_FORMAT_BC2: return decode_bc2;
    case SINTER_FORMAT_BC3: return decode_bc3;
    case SINTER_FORMAT_BC4: return decode_channels<decode_rgtc_channel, 1>;
    case SINTER_FORMAT_BC4S: return decode_channels<decode_signed_rgtc_channel, 1>;
    case SINTER_FORMAT_BC5: return decode_channels<decode_rgtc_channel, 2>;
    case SINTER_FORMAT_BC5S: return decode_channels<decode_signed_rgtc_channel, 2>;
    case SINTER_FORMAT_BC7: return decode_bc7;
    case SINTER_FORMAT_ETC2: return decode_etc2;
    case SINTER_FORMAT_ETC2_A1: return decode_etc2_a1;
    case SINTER_FORMAT_ETC2_RGBA: return decode_etc2_rgba;
    case SINTER_FORMAT_EAC_R: return decode_channels<decode_eac_channel, 1>;
    case SINTER_FORMAT_EAC_RS: return decode_channels<decode_signed_eac_channel, 1>;
    case SINTER_FORMAT_EAC_RG: return decode_channels<decode_eac_channel, 2>;
    case SINTER_FORMAT_EAC_RGS: return decode_channels<decode_signed_eac_channel, 2>;
    default:
      throw Error(SINTER_ERROR_UNSUPPORTED, std::string("Sinter has no decoder for ") + info.name);
  }
}

void decode_4x4_row(const sinter_format_info& info, std::span<const uint8_t> blocks, size_t width,
                    std::span<Texel> texels) {
  const BlockDecoder decode = find_block_decoder(info);
  const size_t rows = texels.size() / width;
  for (size_t x = 0; x < width; x += 4) {
    const BlockTexels block = decode(&blocks[x / 4 * info.block_bytes]);
    for (size_t y = 0; y < rows; ++y) {
      std::copy_n(&block[4 * y], std::min<size_t>(4, width - x), &texels[y * width + x]);
    }
  }
}

template <typename Sample>
Image decode_as(const Surface& surface, sinter_pixel_format gray, sinter_pixel_format rgba,
                float rounding) {
  constexpr float kSamplesPerStep = std::numeric_limits<Sample>::max() / 255.0F;
  const size_t channels = sampled_channels(surface) == 1 ? 1 : 4;
  Image image(surface.width, surface.height, channels == 1 ? gray : rgba);
  decode_rows(surface, [&](uint32_t y, std::span<const Texel> row) {
    uint8_t* out = image.row(y).data();
    for (const Texel& texel : row) {
      for (size_t c = 0; c < channels; ++c, out += sizeof(Sample)) {
        const auto sample = static_cast<Sample>(texel[c] * kSamplesPerStep + rounding);
        std::memcpy(out, &sample, sizeof sample);
      }
    }
  });
  return image;
}

}  // namespace

bool is_truncated_by_decoders(sinter_format format) {
  return format_info(format).feature == SINTER_FEATURE_S3TC || format == SINTER_FORMAT_BC4 ||
         format == SINTER_FORMAT_BC5;
}

uint32_t sampled_channels(const Surface& surface) {
  return surface.swizzle.count_channels(format_info(surface.format).channels);
}

void decode_rows(const Surface& surface,
                 const std::function<void(uint32_t y, std::span<const Texel> row)>& receive) {
  const sinter_format_info& info = format_info(surface.format);
  if (surface.blocks.size() != sinter_encoded_size(info.format, surface.width, surface.height)) {
    throw Error(SINTER_ERROR_INVALID_ARGUMENT, "blocks: not the bytes that the size needs");
  }
  std::optional<AstcDecoder> astc;
  if (info.feature == SINTER_FEATURE_ASTC) {
    astc.emplace(info, surface.color_space == SINTER_COLOR_SPACE_SRGB);
  }
  const size_t width = surface.width;
  const size_t row_bytes = sinter_encoded_row_size(info.format, surface.width);
  std::vector<Texel> band;
  for (uint32_t top = 0; top < surface.height; top += info.block_height) {
    const uint32_t rows = std::min(info.block_height, surface.height - top);
    const auto blocks =
        std::span(surface.blocks).subspan(top / info.block_height * row_bytes, row_bytes);
    band.resize(rows * width);
    if (astc) {
      astc->decode_row(blocks, surface.width, band);
    } else {
      decode_4x4_row(info, blocks, width, band);
    }
    if (!surface.swizzle.is_identity()) {
      for (Texel& texel : band) texel = surface.swizzle.apply(texel);
    }
    for (uint32_t y = 0; y < rows; ++y) receive(top + y, std::span(band).subspan(y * width, width));
  }
}

Image decode_image(const Surface& surface, uint32_t bits) {
  if (bits == 16) return decode_as<uint16_t>(surface, SINTER_PIXEL_R16, SINTER_PIXEL_RGBA16, 0.5F);
  return decode_as<uint8_t>(surface, SINTER_PIXEL_R8, SINTER_PIXEL_RGBA8,
                            is_truncated_by_decoders(surface.format) ? 0.0F : 0.5F);
}

}  // namespace sinter
