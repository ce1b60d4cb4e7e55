// With the uniform metric, a higher level is never worse on an image.
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

class HigherLevel : public RoundTrip {
 protected:
  double gain(const Picture& picture) {
    return psnr(picture, encode(picture)) - psnr(picture, encode(picture, GetParam().level - 1));
  }
};

TEST_P(HigherLevel, IsBetterOnAssortedBlocks) { EXPECT_GT(gain(assorted_blocks(256, 256, 15)), 0); }

TEST_P(HigherLevel, IsNeverWorseOnRegularPictures) {
  // On lavapipe, Agreement ties these pictures to the CPU as well.
  for (uint32_t seed = 0; seed < (GetParam().gpu ? 30 : 120); ++seed)
    EXPECT_GE(gain(regular_picture(seed)), -0.05) << "seed " << seed;
}

INSTANTIATE_TEST_SUITE_P(Every, HigherLevel, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.level > 0 && each.metric == Metric::kUniform;
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
