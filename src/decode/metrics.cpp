#include "decode/metrics.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <sinter/sinter.hpp>
#include <stdexcept>
#include <vector>

#include "decode/decode.h"

namespace sinter {
namespace {

// Reads missing channels as the encoders do: one as gray, two as (r, g, 0), and opaque.
template <typename Sample, size_t kChannels>
void read_texels(std::span<const uint8_t> row, std::span<Texel> texels) {
  constexpr float kSamplesPerStep = std::numeric_limits<Sample>::max() / 255.0F;
  for (size_t x = 0; x < texels.size(); ++x) {
    std::array<Sample, kChannels> pixel{};
    std::memcpy(pixel.data(), &row[x * sizeof pixel], sizeof pixel);
    Texel& texel = texels[x];
    texel = {0, 0, 0, 255};
    for (size_t c = 0; c < kChannels; ++c) texel[c] = pixel[c] / kSamplesPerStep;
    if (kChannels == 1) texel[1] = texel[2] = texel[0];
  }
}

void read_row(const Image& image, uint32_t y, std::span<Texel> texels) {
  switch (image.pixel_format()) {
    case SINTER_PIXEL_R8: return read_texels<uint8_t, 1>(image.row(y), texels);
    case SINTER_PIXEL_RG8: return read_texels<uint8_t, 2>(image.row(y), texels);
    case SINTER_PIXEL_RGBA8: return read_texels<uint8_t, 4>(image.row(y), texels);
    case SINTER_PIXEL_R16: return read_texels<uint16_t, 1>(image.row(y), texels);
    case SINTER_PIXEL_RG16: return read_texels<uint16_t, 2>(image.row(y), texels);
    case SINTER_PIXEL_RGBA16: return read_texels<uint16_t, 4>(image.row(y), texels);
    case SINTER_PIXEL_BGRA8:
      read_texels<uint8_t, 4>(image.row(y), texels);
      for (Texel& texel : texels) std::swap(texel[0], texel[2]);
      return;
    default: throw std::invalid_argument("a signed image cannot be compared");
  }
}

double square(double value) { return value * value; }

double to_psnr(double mean_squared_error) {
  if (mean_squared_error == 0) return kMaxPsnr;
  return std::min(kMaxPsnr, 10 * std::log10(square(255) / mean_squared_error));
}

}  // namespace

uint32_t channels_to_compare(uint32_t source_channels, sinter_format format) {
  return std::min(format_info(format).channels, std::max(source_channels, 3U));
}

Scores measure(const Image& source, const Surface& surface, uint32_t channels) {
  if (source.width() != surface.width || source.height() != surface.height) {
    throw Error(SINTER_ERROR_INVALID_ARGUMENT, "surface: not the size of the source");
  }
  if (channels < 1 || channels > 4) {
    throw Error(SINTER_ERROR_INVALID_ARGUMENT, "channels: outside 1 to 4");
  }
  const bool truncate = is_truncated_by_decoders(surface.format);
  double truncated_error = 0;
  double exact_error = 0;
  std::vector<Texel> expected(source.width());
  decode_rows(surface, [&](uint32_t y, std::span<const Texel> row) {
    read_row(source, y, expected);
    for (size_t x = 0; x < row.size(); ++x) {
      for (size_t c = 0; c < channels; ++c) {
        const double wanted = expected[x][c];
        truncated_error += square(wanted - (truncate ? std::floor(row[x][c]) : row[x][c]));
        exact_error += square(wanted - row[x][c]);
      }
    }
  });
  const auto samples = static_cast<double>(source.texels() * channels);
  Scores scores{std::sqrt(truncated_error / samples), to_psnr(truncated_error / samples), {}};
  if (format_info(surface.format).feature == SINTER_FEATURE_RGTC) {
    scores.psnr_exact = to_psnr(exact_error / samples);
  }
  return scores;
}

}  // namespace sinter
