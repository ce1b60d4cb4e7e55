// The ETC2 codecs write every mode, and one-bit alpha is exact in each.
#include <set>

#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

// The mode of a colour block, as the specification tells it from the first four bytes.
std::string mode_of(const uint8_t* block, bool one_bit_alpha) {
  const bool bit_33 = (block[3] & 2) != 0;
  const std::string flip = (block[3] & 1) != 0 ? " flipped" : "";
  if (!bit_33 && !one_bit_alpha) return "individual" + flip;
  const std::string prefix = bit_33 ? "" : "transparent ";
  const std::array on_overflow = {"T", "H", "planar"};
  for (size_t c = 0; c < 3; ++c) {
    const int second = (block[c] >> 3) + ((block[c] & 7) ^ 4) - 4;
    if (second < 0 || second > 31) return prefix + on_overflow[c];
  }
  return prefix + "differential" + flip;
}

// Every kind of block, in turn opaque and with texels on either side of the alpha threshold.
Picture with_holes(uint32_t seed) {
  Picture picture = assorted_blocks(256, 128, seed);
  std::mt19937 random(seed);
  const std::array<uint8_t, 4> alphas = {0, 127, 128, 255};
  for (size_t i = 0; i < picture.pixels.size(); ++i)
    picture.pixels[i][3] = i / 4 % 2 == 0 ? 255 : alphas[random() % 4];
  return picture;
}

using Etc2 = RoundTrip;

TEST_P(Etc2, WritesEachOfItsModes) {
  const bool one_bit = has_one_bit_alpha(codec());
  std::set<std::string> expected = {"differential", "differential flipped", "planar"};
  if (one_bit || GetParam().level > 0) expected.insert({"T", "H"});
  if (!one_bit) expected.insert({"individual", "individual flipped"});
  if (one_bit) expected.insert({"transparent differential", "transparent differential flipped"});
  if (one_bit) expected.insert({"transparent T", "transparent H"});

  const std::vector<uint8_t> blocks = encode(with_holes(21));
  std::set<std::string> modes;
  for (size_t at = codec().block_bytes - 8; at < blocks.size(); at += codec().block_bytes)
    modes.insert(mode_of(&blocks[at], one_bit));
  EXPECT_EQ(modes, expected);
}

INSTANTIATE_TEST_SUITE_P(Every, Etc2, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.codec.format.starts_with("etc2");
                         })),
                         route_name);

using Etc2A1 = RoundTrip;

// This is the picture that reaches every mode.
TEST_P(Etc2A1, AlphaIsExact) {
  const Picture picture = with_holes(21), decoded = round_trip(picture);
  for (size_t i = 0; i < picture.pixels.size(); ++i)
    ASSERT_EQ(decoded.pixels[i][3], picture.pixels[i][3] < 128 ? 0 : 255) << i;
}

TEST_P(Etc2A1, TheColorOfTransparentTexelsDoesNotCount) {
  Picture picture = with_holes(22);
  const std::vector<uint8_t> blocks = encode(picture);
  for (Rgba& pixel : picture.pixels) {
    if (pixel[3] < 128) pixel = {uint8_t(~pixel[0]), 255, 0, pixel[3]};
  }
  EXPECT_TRUE(encode(picture) == blocks);
}

INSTANTIATE_TEST_SUITE_P(Every, Etc2A1, testing::ValuesIn(variant_routes([](auto& each) {
                           return has_one_bit_alpha(each.codec);
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
