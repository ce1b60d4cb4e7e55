// A signed source's -1 to 1 fills the range of any format.
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

using SignedSource = RoundTrip;

// The GPU reads signed pixels as the CPU does: see tests/vulkan/pixel_formats_test.cpp.
TEST_P(SignedSource, DecodesAsItsUnsignedTwinDoes) {
  const Picture picture = assorted_blocks(128, 128, 20);
  const double from_unsigned = psnr(picture, encode(picture));
  for (const sinter_pixel_format pixel_format :
       {SINTER_PIXEL_RGBA8_SNORM, SINTER_PIXEL_RGBA16_SNORM}) {
    const std::vector<uint8_t> pixels = convert(picture, pixel_format, false);
    const sinter_image source = {pixels.data(), pixel_format, picture.width, picture.height, 0};
    EXPECT_NEAR(psnr(picture, Encoder().encode(source, GetParam().options())), from_unsigned, 0.15)
        << pixel_format;
  }
}

// With one bit, the 127 of an unsigned alpha becomes a signed 0, which is opaque.
std::vector<Route> cpu_routes() {
  std::vector<Route> all = routes([](auto& each) { return !has_one_bit_alpha(each.codec); });
  std::erase_if(all, [](const Route& route) { return route.gpu; });
  return all;
}

INSTANTIATE_TEST_SUITE_P(Every, SignedSource, testing::ValuesIn(cpu_routes()), route_name);

}  // namespace
}  // namespace sinter::test
