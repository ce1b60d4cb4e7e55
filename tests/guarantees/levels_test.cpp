// A higher level is never worse on an image. Regular images test that hardest: all their blocks
// make the same mistake.
#include <algorithm>
#include <cmath>

#include "decode/decode.h"
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

// In turn: ramps, ramps with noise, and soft stripes of two colours. Some are gray, some opaque.
Picture regular_picture(uint32_t seed) {
  std::mt19937 random(seed);
  const Rgba a = random_color(random), b = random_color(random), c = random_color(random);
  const int divisor = 1 << (seed / 3 % 5);
  return paint(64, 64, [&](uint32_t x, uint32_t y) {
    const double stripe =
        std::clamp(3 * std::sin(x / (1.0 + c[0] % 4) + y / (1.0 + c[1] % 4)), 0.0, 1.0);
    Rgba pixel{};
    for (int i = 0; i < 4; ++i) {
      const int ramp = 64 + a[i] / 2 +
                       ((b[i] % 9 - 4) * (int(x) - 32) + (c[i] % 9 - 4) * (int(y) - 32)) / divisor;
      const std::array kinds = {ramp, ramp + int(random() % 3), int(std::lerp(a[i], b[i], stripe))};
      pixel[i] = std::clamp(kinds[seed % 3], 0, 255);
    }
    if (seed % 4 == 0) pixel[1] = pixel[2] = pixel[0];
    if (seed % 7 < 3) pixel[3] = 255;
    return pixel;
  });
}

class HigherLevel : public RoundTrip {
 protected:
  // Up to 60 dB, and with exact interpolants, which are what the codecs aim at.
  double psnr(const Picture& picture, uint32_t level) {
    const Surface surface = {options_for(codec(), level).format, SINTER_COLOR_SPACE_LINEAR,
                             picture.width, picture.height, encode(picture, level)};
    double error = 0;
    decode_rows(surface, [&](uint32_t y, std::span<const Texel> row) {
      for (uint32_t x = 0; x < picture.width; ++x) {
        for (uint32_t c = 0; c < codec().channels; ++c)
          error += std::pow(row[x][c] - float(picture.at(x, y)[c]), 2);
      }
    });
    const double mean = error / double(picture.pixels.size() * codec().channels);
    return -10 * std::log10(std::max(mean / (255 * 255), 1e-6));
  }

  double gain(const Picture& picture) {
    return psnr(picture, GetParam().level) - psnr(picture, GetParam().level - 1);
  }
};

TEST_P(HigherLevel, IsBetterOnAssortedBlocks) { EXPECT_GT(gain(assorted_blocks(256, 256, 15)), 0); }

TEST_P(HigherLevel, IsNeverWorseOnRegularPictures) {
  for (uint32_t seed = 0; seed < 120; ++seed)
    EXPECT_GE(gain(regular_picture(seed)), -0.05) << "seed " << seed;
}

INSTANTIATE_TEST_SUITE_P(Every, HigherLevel,
                         testing::ValuesIn(routes([](auto& each) { return each.level > 0; })),
                         route_name);

}  // namespace
}  // namespace sinter::test
