// With the uniform metric, a higher level is never worse on an image.
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

class HigherLevel : public RoundTrip {
 protected:
  // In the colour space where it is least.
  double gain(const Picture& picture) {
    // BC1's upper levels answer for the decoder that `sinter compare` uses. Of the other colour
    // formats, none has fractions to truncate.
    const bool truncate = GetParam().level > 1 && codec().channels >= 3;
    const auto higher = encode(picture), lower = encode(picture, GetParam().level - 1);
    double least = 60;
    for (const sinter_color_space space : color_spaces(codec())) {
      least = std::min(
          least, psnr(picture, higher, truncate, space) - psnr(picture, lower, truncate, space));
    }
    return least;
  }
};

TEST_P(HigherLevel, IsBetterOnAssortedBlocks) { EXPECT_GT(gain(assorted(256, 256, 15)), 0); }

TEST_P(HigherLevel, IsNeverWorseOnRegularPictures) {
  // On lavapipe, Agreement ties these pictures to the CPU as well.
  for (uint32_t seed = 0; seed < (GetParam().gpu || !GetParam().is_4x4() ? 30 : 120); ++seed) {
    // Whole blocks: a partial one is fitted to its repeated edge too.
    const Picture picture = regular_picture(seed);
    const Picture whole = paint(64 - 64 % block().width, 64 - 64 % block().height,
                                [&](uint32_t x, uint32_t y) { return picture.at(x, y); });
    EXPECT_GE(gain(whole), -0.05) << "seed " << seed;
  }
}

TEST_P(HigherLevel, IsNeverWorseOnSlowGrayRamps) {
  for (const uint32_t texels_a_level : {4, 8, 16}) {
    const Picture ramp = paint(256, 2 * block().height, [&](uint32_t x, uint32_t) {
      const auto gray = static_cast<uint8_t>(20 + x / texels_a_level);
      return Rgba{gray, gray, gray, 255};
    });
    EXPECT_GE(gain(ramp), -0.05) << texels_a_level;
  }
}

// Lavapipe has no pipeline for the level below in ASTC. Agreement ties its few to the CPU.
std::vector<Route> upper_levels() {
  std::vector<Route> all = routes([](auto& each) { return each.level > 0; });
  std::erase_if(all, [](const Route& route) { return route.gpu && route.codec.streams(); });
  return all;
}

INSTANTIATE_TEST_SUITE_P(Every, HigherLevel, testing::ValuesIn(upper_levels()), route_name);

}  // namespace
}  // namespace sinter::test
