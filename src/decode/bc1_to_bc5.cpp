#include "decode/bc1_to_bc5.h"

namespace sinter {
namespace {

// One division of whole numbers, so that a whole result is exact and truncates to itself.
float mix(float first, float second, uint32_t step, uint32_t steps) {
  return (first * static_cast<float>(steps - step) + second * static_cast<float>(step)) /
         static_cast<float>(steps);
}

Texel mix(const Texel& first, const Texel& second, uint32_t step, uint32_t steps) {
  Texel mixed{};
  for (size_t c = 0; c < mixed.size(); ++c) mixed[c] = mix(first[c], second[c], step, steps);
  return mixed;
}

Texel from_rgb565(uint32_t color) {
  return {static_cast<float>(widen_to_byte(color >> 11, 5)),
          static_cast<float>(widen_to_byte(color >> 5 & 63, 6)),
          static_cast<float>(widen_to_byte(color & 31, 5)), 255};
}

// What a first colour that is not above the second selects.
enum class LowFirst { kFourColors, kThreeAndBlack, kThreeAndTransparent };

BlockTexels decode_colors(const uint8_t* block, LowFirst low_first) {
  const uint32_t first = block[0] | block[1] << 8;
  const uint32_t second = block[2] | block[3] << 8;
  std::array<Texel, 4> palette = {from_rgb565(first), from_rgb565(second)};
  if (first > second || low_first == LowFirst::kFourColors) {
    palette[2] = mix(palette[0], palette[1], 1, 3);
    palette[3] = mix(palette[0], palette[1], 2, 3);
  } else {
    palette[2] = mix(palette[0], palette[1], 1, 2);
    palette[3] = low_first == LowFirst::kThreeAndBlack ? kOpaqueBlack : Texel{};
  }
  BitReader indices(block + 4);
  BlockTexels texels;
  for (Texel& texel : texels) texel = palette[indices.take(2)];
  return texels;
}

void decode_channel(float first, float second, const uint8_t* block, size_t channel,
                    BlockTexels& texels) {
  // With five steps, the last two entries keep these values.
  std::array<float, 8> palette = {first, second, 0, 0, 0, 0, 0, 255};
  const uint32_t steps = first > second ? 7 : 5;
  for (uint32_t step = 1; step < steps; ++step) palette[step + 1] = mix(first, second, step, steps);
  BitReader indices(block + 2);
  for (Texel& texel : texels) texel[channel] = palette[indices.take(3)];
}

}  // namespace

BlockTexels decode_bc1(const uint8_t* block) {
  return decode_colors(block, LowFirst::kThreeAndBlack);
}

BlockTexels decode_bc1a(const uint8_t* block) {
  return decode_colors(block, LowFirst::kThreeAndTransparent);
}

BlockTexels decode_bc2(const uint8_t* block) {
  BlockTexels texels = decode_colors(block + kHalfBlockBytes, LowFirst::kFourColors);
  BitReader alphas(block);
  for (Texel& texel : texels)
    texel[kAlphaChannel] = static_cast<float>(widen_to_byte(alphas.take(4), 4));
  return texels;
}

BlockTexels decode_bc3(const uint8_t* block) {
  BlockTexels texels = decode_colors(block + kHalfBlockBytes, LowFirst::kFourColors);
  decode_rgtc_channel(block, kAlphaChannel, texels);
  return texels;
}

void decode_rgtc_channel(const uint8_t* block, size_t channel, BlockTexels& texels) {
  decode_channel(block[0], block[1], block, channel, texels);
}

void decode_signed_rgtc_channel(const uint8_t* block, size_t channel, BlockTexels& texels) {
  const auto shown = [](uint8_t end) {
    return static_cast<float>(255 * (signed_byte(end) + 127)) / 254;
  };
  decode_channel(shown(block[0]), shown(block[1]), block, channel, texels);
}

}  // namespace sinter
