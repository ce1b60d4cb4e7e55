// What docs/api.md guarantees of decoded blocks, for every codec, level and back end.
#include <algorithm>
#include <cmath>
#include <random>

#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

constexpr std::array kColorSpaces = {SINTER_COLOR_SPACE_LINEAR, SINTER_COLOR_SPACE_SRGB};

// Each block's squared error.
std::vector<double> block_errors(const Picture& a, const Picture& b, uint32_t channels) {
  std::vector<double> errors(a.pixels.size() / 16);
  for (uint32_t i = 0; i < a.pixels.size(); ++i) {
    for (uint32_t c = 0; c < channels; ++c) {
      const int miss = a.pixels[i][c] - b.pixels[i][c];
      errors[i / a.width / 4 * (a.width / 4) + i % a.width / 4] += miss * miss;
    }
  }
  return errors;
}

Picture block_means(const Picture& picture) {
  return paint(picture.width, picture.height, [&](uint32_t x, uint32_t y) {
    Rgba mean{};
    for (uint32_t c = 0; c < 4; ++c) {
      int sum = 8;
      for (uint32_t i = 0; i < 16; ++i) sum += picture.at(x / 4 * 4 + i % 4, y / 4 * 4 + i / 4)[c];
      mean[c] = sum / 16;
    }
    return mean;
  });
}

class Guarantee : public RoundTrip {
 protected:
  static bool is_bc1() { return codec().format == "bc1"; }
};

// An illegal block decodes to magenta or black, and one with a misplaced bit to something far off.
TEST_P(Guarantee, NoBlockIsWorseThanItsMeanColor) {
  const Picture picture = assorted_blocks(1024, 512, 11);
  const auto errors = block_errors(picture, round_trip(picture), codec().channels);
  const auto limits = block_errors(picture, block_means(picture), codec().channels);
  // BC1's ends can miss by half a step: 4, 2 and 4.
  const double rounding = 16.0 * (is_bc1() ? 16 + 4 + 16 : codec().channels);
  for (size_t i = 0; i < errors.size(); ++i) {
    ASSERT_LE(errors[i], limits[i] + rounding) << "block " << i;
  }
}

TEST_P(Guarantee, TwoColorsComeBackWithinTheEndpointsPrecision) {
  std::mt19937 random(12);
  std::vector<std::array<Rgba, 2>> pairs(size_t{64} * 64);
  for (auto& pair : pairs) pair = {random_color(random), random_color(random)};
  const Picture picture = paint(
      256, 256, [&](uint32_t x, uint32_t y) { return pairs[y / 4 * 64 + x / 4][random() % 2]; });
  const int precision = codec().channels < 3 ? 0 : is_bc1() ? 6 : 4;
  EXPECT_LE(worst_difference(picture, round_trip(picture)), precision);
}

TEST_P(Guarantee, AnySizeKeepsItsTexelsInPlace) {
  for (const auto& [width, height] :
       {std::pair{1U, 1U}, {2, 3}, {5, 1}, {1, 9}, {67, 7}, {299, 399}}) {
    const Picture lines = paint(width, height, [](uint32_t x, uint32_t y) {
      return x % 3 == 0 || y % 5 == 1 ? Rgba{255, 255, 255, 255} : Rgba{0, 0, 0, 255};
    });
    EXPECT_LE(worst_difference(lines, round_trip(lines)), 2) << width << "x" << height;
  }
}

TEST_P(Guarantee, FlatColorsAreExactOrInBc1WithinOne) {
  std::mt19937 random(13);
  std::vector<Rgba> colors = {{43, 172, 0, 255}};
  for (int value = 0; value < 256; ++value) colors.emplace_back().fill(value);
  while (colors.size() < 4096) colors.push_back(random_color(random));
  const Picture blocks =
      paint(256, 256, [&](uint32_t x, uint32_t y) { return colors[y / 4 * 64 + x / 4]; });
  const Picture one_texel = {1, 1, {colors[0]}};
  for (const sinter_color_space color_space : kColorSpaces) {
    EXPECT_LE(worst_difference(blocks, round_trip(blocks, color_space)), is_bc1() ? 1 : 0);
    EXPECT_LE(worst_difference(blocks, round_trip(blocks, color_space, true)), is_bc1() ? 1 : 0);
    const Picture decoded = round_trip(one_texel, color_space);
    EXPECT_LE(worst_difference(one_texel, decoded), is_bc1() ? 1 : 0);
    EXPECT_EQ(decoded.pixels[0][3], 255);
  }
}

TEST_P(Guarantee, OpaqueAndTransparentBlocksStaySo) {
  const Picture checkerboard = paint(8, 8, [](uint32_t x, uint32_t y) {
    return (x + y) % 2 == 0 ? Rgba{255, 0, 0, 255} : Rgba{0, 0, 0, 255};
  });
  for (Picture picture : {checkerboard, assorted_blocks(512, 256, 14)}) {
    for (const uint8_t alpha : {255, 0}) {
      for (Rgba& pixel : picture.pixels) pixel[3] = alpha;
      const uint8_t expected = codec().channels == 4 ? alpha : 255;
      for (const sinter_color_space color_space : kColorSpaces) {
        EXPECT_EQ(std::ranges::count_if(round_trip(picture, color_space).pixels,
                                        [&](const Rgba& pixel) { return pixel[3] != expected; }),
                  0);
      }
    }
  }
}

// White outvotes alpha on a parity bit if it is allowed to, and leaves a haze around glyphs.
TEST_P(Guarantee, WhiteGlyphsKeepTheirClearTexels) {
  std::mt19937 random(16);
  const Picture glyphs = paint(64, 64, [&](uint32_t, uint32_t) {
    return Rgba{255, 255, 255, static_cast<uint8_t>(random() % 2 * 255)};
  });
  const Picture decoded = round_trip(glyphs);
  for (size_t i = 0; i < glyphs.pixels.size(); ++i) {
    ASSERT_EQ(decoded.pixels[i][3], codec().channels == 4 ? glyphs.pixels[i][3] : 255) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Guarantee, testing::ValuesIn(routes([](auto&) { return true; })),
                         route_name);

using Gray = RoundTrip;

TEST_P(Gray, RampsTakeNoGreenOrPurpleCast) {
  for (const uint32_t texels_a_level : {2, 3, 7, 16}) {
    const Picture ramp = paint(256 * texels_a_level, 4, [&](uint32_t x, uint32_t) {
      const auto gray = static_cast<uint8_t>(x / texels_a_level);
      return Rgba{gray, gray, gray, 255};
    });
    double cast = 0, tint = 0;
    for (const Rgba& pixel : round_trip(ramp).pixels) {
      const double greenness = pixel[1] - (pixel[0] + pixel[2]) / 2.0;
      ASSERT_LE(std::abs(greenness), 2);
      cast += greenness / double(ramp.pixels.size());
      tint += std::abs(greenness) / double(ramp.pixels.size());
    }
    EXPECT_NEAR(cast, 0, 0.2) << texels_a_level;
    EXPECT_LT(tint, 0.55) << texels_a_level;  // BC1 with each channel rounded alone has 0.6 to 0.7.
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Gray, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.channels >= 3;
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
