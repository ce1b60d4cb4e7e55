// The shader reads each pixel format as the CPU does.
#include <algorithm>

#include "decode/decode.h"
#include "decode/metrics.h"
#include "tests/core/patterns.h"
#include "tests/vulkan/support.h"

namespace sinter::test {
namespace {

// Reading depends on a codec's channels and sign alone, so one codec stands for all that are alike.
// stream_test.cpp has those that stream.
std::vector<CodecLevel> one_codec_of_each_kind() {
  std::vector<CodecLevel> kinds;
  for (const CodecLevel& each : every_codec_at_level_0()) {
    const auto alike = [&](const CodecLevel& kind) {
      return kind.codec.channels == each.codec.channels &&
             kind.codec.is_signed == each.codec.is_signed;
    };
    // One bit would hide a misread alpha.
    const bool whole_alpha = each.codec.channels < 4 || each.codec.format == "bc3";
    if (whole_alpha && !each.codec.streams() && std::ranges::none_of(kinds, alike))
      kinds.push_back(each);
  }
  return kinds;
}

class VulkanSource : public Validated, public testing::WithParamInterface<CodecLevel> {
 protected:
  // The GPU's texels are scored against the CPU's, of which nearly all must be the same.
  static void expect_cpu_texels(const VulkanEncoder& gpu, sinter_pixel_format pixel_format,
                                const EncodeOptions& options) {
    const Image image = make_image(128, 96, pixel_format);
    const auto surface = [&](const auto& encoder) {
      return Surface{options.format, SINTER_COLOR_SPACE_LINEAR, image.width(), image.height(),
                     encoder.encode(image.view(), options)};
    };
    const Scores scores =
        measure(decode_image(surface(Encoder()), 16), surface(gpu), GetParam().codec.channels);
    EXPECT_GT(scores.psnr_exact.value_or(scores.psnr), scores.psnr_exact ? 60 : 50)
        << "pixel format " << pixel_format;
  }
};

TEST_P(VulkanSource, IsReadAsOnTheCpu) {
  const VulkanEncoder gpu(lavapipe());
  EncodeOptions options = GetParam().options();
  for (const sinter_pixel_format pixel_format : kPixelFormats)
    expect_cpu_texels(gpu, pixel_format, options);
  options.ignore_alpha = true;
  expect_cpu_texels(gpu, SINTER_PIXEL_RGBA8, options);
}

INSTANTIATE_TEST_SUITE_P(Every, VulkanSource, testing::ValuesIn(one_codec_of_each_kind()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace sinter::test
