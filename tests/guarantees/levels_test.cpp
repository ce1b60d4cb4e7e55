// With the uniform metric, a higher level is never worse on an image.
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

class HigherLevel : public RoundTrip {
 protected:
  double gain(const Picture& picture) {
    // BC1's upper levels answer for the decoder that `sinter compare` uses. Of the other colour
    // formats, none has fractions to truncate.
    const bool truncate = GetParam().level > 1 && codec().channels >= 3;
    return psnr(picture, encode(picture), truncate) -
           psnr(picture, encode(picture, GetParam().level - 1), truncate);
  }
};

TEST_P(HigherLevel, IsBetterOnAssortedBlocks) { EXPECT_GT(gain(assorted_blocks(256, 256, 15)), 0); }

TEST_P(HigherLevel, IsNeverWorseOnRegularPictures) {
  // On lavapipe, Agreement ties these pictures to the CPU as well.
  for (uint32_t seed = 0; seed < (GetParam().gpu ? 30 : 120); ++seed)
    EXPECT_GE(gain(regular_picture(seed)), -0.05) << "seed " << seed;
}

TEST_P(HigherLevel, IsNeverWorseOnSlowGrayRamps) {
  for (const uint32_t texels_a_level : {4, 8, 16}) {
    const Picture ramp = paint(256, 8, [&](uint32_t x, uint32_t) {
      const auto gray = static_cast<uint8_t>(20 + x / texels_a_level);
      return Rgba{gray, gray, gray, 255};
    });
    EXPECT_GE(gain(ramp), -0.05) << texels_a_level;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, HigherLevel, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.level > 0 && each.metric == Metric::kUniform;
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
