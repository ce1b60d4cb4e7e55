// Which kinds of colour block BC1, BC2 and BC3 write, and what their alpha keeps.
#include <cstring>
#include <set>

#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

enum class Kind : uint8_t { kFourColors, kThreeColors, kThreeAndBlack };

// As BC1 reads it. Equal ends with every index at 0 mean the same in either mode.
Kind kind_of(const uint8_t* block) {
  std::array<uint16_t, 2> ends{};
  uint32_t codes = 0;
  std::memcpy(ends.data(), block, sizeof ends);
  std::memcpy(&codes, block + sizeof ends, sizeof codes);
  if (ends[0] > ends[1] || (ends[0] == ends[1] && codes == 0)) return Kind::kFourColors;
  return (codes & codes >> 1 & 0x55555555) != 0 ? Kind::kThreeAndBlack : Kind::kThreeColors;
}

using ColorBlocks = RoundTrip;

// Some decoders read the colour of BC2 and BC3 as BC1, so those keep the four-colour order too.
TEST_P(ColorBlocks, AreOfEachKindThatIsAllowedAndNoOther) {
  const std::vector<uint8_t> blocks = encode(assorted_blocks(512, 256, 11));
  std::set<Kind> kinds, expected = {Kind::kFourColors};
  for (size_t at = codec().block_bytes - 8; at < blocks.size(); at += codec().block_bytes) {
    kinds.insert(kind_of(&blocks[at]));
  }
  const bool searches = codec().block_bytes == 8 && GetParam().level >= 2;
  if (searches) expected.insert(Kind::kThreeColors);
  if ((searches && GetParam().black) || codec().format == "bc1a") {
    expected.insert(Kind::kThreeAndBlack);
  }
  EXPECT_EQ(kinds, expected);
}

INSTANTIATE_TEST_SUITE_P(Every, ColorBlocks, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.codec.format.starts_with("bc1") ||
                                  each.codec.format == "bc2" || each.codec.format == "bc3";
                         })),
                         route_name);

using Bc1Alpha = RoundTrip;

TEST_P(Bc1Alpha, IgnoresTheColorOfTransparentTexels) {
  const Picture picture = assorted_blocks(256, 128, 21);
  Picture repainted = picture;
  std::mt19937 random(22);
  for (Rgba& pixel : repainted.pixels) {
    if (pixel[3] >= 128) continue;
    pixel = random_color(random);
    pixel[3] /= 2;
  }
  ASSERT_NE(picture.pixels, repainted.pixels);
  EXPECT_TRUE(encode(picture) == encode(repainted));
}

INSTANTIATE_TEST_SUITE_P(Every, Bc1Alpha, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.format == "bc1a";
                         })),
                         route_name);

using Bc2Alpha = RoundTrip;

TEST_P(Bc2Alpha, IsTheNearestOfSixteenValues) {
  const Picture picture = paint(16, 16, [](uint32_t x, uint32_t y) {
    return Rgba{0, 0, 0, uint8_t(16 * y + x)};
  });
  const Picture decoded = round_trip(picture);
  for (int alpha = 0; alpha < 256; ++alpha)
    EXPECT_EQ(decoded.pixels[alpha][3], (alpha + 8) / 17 * 17);
}

INSTANTIATE_TEST_SUITE_P(Every, Bc2Alpha, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.format == "bc2";
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
