// The GPU's blocks are as good as the CPU's.
#include <string>

#include "decode/metrics.h"
#include "tests/core/patterns.h"
#include "tests/vulkan/support.h"

namespace sinter::test {
namespace {

void expect_cpu_quality(const VulkanEncoder& gpu, const Codec& codec, uint32_t level,
                        sinter_pixel_format pixel_format) {
  const Image image = make_image(256, 192, pixel_format);
  const EncodeOptions options = options_for(codec, level);
  const auto psnr = [&](const auto& encoder) {
    const Surface surface = {options.format, SINTER_COLOR_SPACE_LINEAR, image.width(),
                             image.height(), encoder.encode(image.view(), options)};
    const Scores scores = measure(image, surface, codec.channels);
    return scores.psnr_exact.value_or(scores.psnr);
  };
  EXPECT_NEAR(psnr(gpu), psnr(Encoder()), 0.05)
      << "level " << level << ", pixel format " << pixel_format;
}

class EveryCodec : public Validated, public testing::WithParamInterface<size_t> {
 protected:
  static const Codec& codec() { return kCodecs[GetParam()]; }
};

TEST_P(EveryCodec, MatchesTheCpuAtEveryLevel) {
  const VulkanEncoder gpu(lavapipe());
  for (uint32_t level = 0; level < codec().levels; ++level) {
    expect_cpu_quality(gpu, codec(), level, SINTER_PIXEL_RGBA8);
  }
}

TEST_P(EveryCodec, MatchesTheCpuFromEveryPixelFormat) {
  const VulkanEncoder gpu(lavapipe());
  for (const sinter_pixel_format pixel_format :
       {SINTER_PIXEL_BGRA8, SINTER_PIXEL_R8, SINTER_PIXEL_RG8, SINTER_PIXEL_R16, SINTER_PIXEL_RG16,
        SINTER_PIXEL_RGBA16}) {
    expect_cpu_quality(gpu, codec(), 0, pixel_format);
  }
}

INSTANTIATE_TEST_SUITE_P(Vulkan, EveryCodec, testing::Range(size_t{0}, kCodecs.size()),
                         [](const auto& each) { return std::string(kCodecs[each.param].name); });

}  // namespace
}  // namespace sinter::test
