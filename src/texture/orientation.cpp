#include "texture/orientation.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace sinter {

Orientation from_exif_orientation(uint32_t value) {
  constexpr std::array<Orientation, 8> kOrientations = {{
      {},
      {.mirror_x = true},
      {.mirror_x = true, .mirror_y = true},
      {.mirror_y = true},
      {.transpose = true},
      {.transpose = true, .mirror_x = true},
      {.transpose = true, .mirror_x = true, .mirror_y = true},
      {.transpose = true, .mirror_y = true},
  }};
  return value >= 1 && value <= kOrientations.size() ? kOrientations[value - 1] : Orientation{};
}

void place_band(const Image& band, uint32_t first_row, uint32_t rows, Orientation orientation,
                Image& upright) {
  const size_t pixel_bytes = sinter_pixel_size(band.pixel_format());
  const auto upright_row = [&](uint32_t y) {
    return upright.row(orientation.mirror_y ? upright.height() - 1 - y : y).data();
  };
  const auto upright_offset = [&](uint32_t x) {
    return (orientation.mirror_x ? upright.width() - 1 - x : x) * pixel_bytes;
  };
  const uint8_t* const stored = band.row(0).data();
  const size_t stored_pitch = band.row(0).size();

  if (orientation.transpose) {
    for (uint32_t x = 0; x < band.width(); ++x) {
      uint8_t* const out = upright_row(x);
      for (uint32_t y = 0; y < rows; ++y) {
        std::memcpy(out + upright_offset(first_row + y),
                    stored + y * stored_pitch + x * pixel_bytes, pixel_bytes);
      }
    }
    return;
  }
  for (uint32_t y = 0; y < rows; ++y) {
    uint8_t* const out = upright_row(first_row + y);
    if (!orientation.mirror_x) {
      std::ranges::copy(band.row(y), out);
      continue;
    }
    for (uint32_t x = 0; x < band.width(); ++x) {
      std::memcpy(out + upright_offset(x), stored + y * stored_pitch + x * pixel_bytes,
                  pixel_bytes);
    }
  }
}

}  // namespace sinter
