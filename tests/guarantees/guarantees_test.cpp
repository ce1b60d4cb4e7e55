// What docs/api.md guarantees of decoded blocks, for every codec, variant and back end.
#include <algorithm>
#include <cmath>
#include <random>

#include "decode/decode.h"
#include "tests/guarantees/precision.h"
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

// Each block's squared error.
std::vector<double> block_errors(const Picture& a, const Picture& b, uint32_t channels,
                                 BlockSize block) {
  std::vector<double> errors(a.pixels.size() / block.texels());
  for (uint32_t i = 0; i < a.pixels.size(); ++i) {
    for (uint32_t c = 0; c < channels; ++c) {
      const int miss = a.pixels[i][c] - b.pixels[i][c];
      errors[i / a.width / block.height * (a.width / block.width) + i % a.width / block.width] +=
          miss * miss;
    }
  }
  return errors;
}

std::string describe(const Rgba& color) {
  return testing::PrintToString(std::array<int, 4>{color[0], color[1], color[2], color[3]});
}

std::string describe_block(const Picture& picture, size_t index, BlockSize block) {
  const uint32_t wide = picture.width / block.width;
  const uint32_t left = index % wide * block.width, top = index / wide * block.height;
  std::string text;
  for (uint32_t i = 0; i < block.texels(); ++i) {
    text += describe(picture.at(left + i % block.width, top + i / block.width));
  }
  return text;
}

// With one-bit alpha, each texel keeps its own, and the mean is of the opaque ones.
Picture block_means(const Picture& picture, bool one_bit_alpha, BlockSize block) {
  const Picture means = paint(
      picture.width / block.width, picture.height / block.height, [&](uint32_t x, uint32_t y) {
        std::array<int, 4> sums{};
        int count = 0;
        for (uint32_t i = 0; i < block.texels(); ++i) {
          const Rgba& texel =
              picture.at(x * block.width + i % block.width, y * block.height + i / block.width);
          if (one_bit_alpha && texel[3] == 0) continue;
          for (uint32_t c = 0; c < 4; ++c) sums[c] += texel[c];
          ++count;
        }
        Rgba mean{};
        for (uint32_t c = 0; c < 4; ++c) mean[c] = (sums[c] + count / 2) / std::max(count, 1);
        return mean;
      });
  return paint(picture.width, picture.height, [&](uint32_t x, uint32_t y) {
    if (one_bit_alpha && picture.at(x, y)[3] == 0) return Rgba{};
    return means.at(x / block.width, y / block.height);
  });
}

class Guarantee : public RoundTrip {
 protected:
  static Precision precision() { return precision_of(codec()); }

  // The other metrics trade error in one channel for error in another. Above 4x4, level 0 trusts a
  // prediction, which noise can fool.
  static int leeway() {
    const bool predicts = GetParam().level == 0 && !GetParam().is_4x4();
    return GetParam().metric != Metric::kUniform || predicts ? 3 : 1;
  }

  static size_t stored_as_alpha() { return GetParam().metric == Metric::kTwoChannels ? 1 : 3; }

  // The slower routes get fewer blocks, as do the many sizes above 4x4.
  static uint32_t fewer(uint32_t rows) {
    return rows / (GetParam().gpu || !GetParam().is_4x4() ? 4 : 1);
  }

  // Alpha has a bound of its own, which is the coarser in BC2.
  static void expect_within(const Picture& source, const Picture& decoded, int color) {
    const Picture expected = as_stored(source);
    for (size_t i = 0; i < expected.pixels.size(); ++i) {
      for (uint32_t c = 0; c < codec().channels; ++c) {
        const int bound = c == 3 ? std::max(color, precision().alpha) : color;
        ASSERT_NEAR(decoded.pixels[i][c], expected.pixels[i][c], bound)
            << "channel " << c << " at " << i % source.width << ", " << i / source.width << " of "
            << describe(expected.pixels[i]);
      }
    }
  }
};

// An illegal block decodes to magenta or black, and one with a misplaced bit to something far off.
TEST_P(Guarantee, NoBlockIsWorseThanItsMeanColor) {
  const Picture picture = assorted(1024, fewer(GetParam().level < 2 ? 512 : 256), 11),
                expected = as_stored(picture);
  const auto errors = block_errors(expected, round_trip(picture), codec().channels, block());
  const auto limits =
      block_errors(expected, block_means(expected, has_one_bit_alpha(codec()), block()),
                   codec().channels, block());
  for (size_t i = 0; i < errors.size(); ++i) {
    ASSERT_LE(errors[i], leeway() * (limits[i] + block().texels() * precision().rounding))
        << "block " << i << ": " << describe_block(picture, i, block());
  }
}

TEST_P(Guarantee, FlatColorsAreAsNearAsTheFormatAllows) {
  std::mt19937 random(13);
  std::vector<Rgba> colors = {{43, 172, 0, 255}, {255, 255, 0, 255}};
  for (int value = 0; value < 256; ++value) colors.emplace_back().fill(value);
  for (int value = 0; value < 256; ++value)
    colors.push_back({uint8_t(value), uint8_t(value), uint8_t(value), 255});
  while (colors.size() < 4096) colors.push_back(random_color(random));
  const Picture blocks = paint(
      64 * block().width, (GetParam().is_4x4() ? 64 : 10) * block().height,
      [&](uint32_t x, uint32_t y) { return colors[y / block().height * 64 + x / block().width]; });
  const Picture one_texel = {1, 1, {colors[0]}};
  for (const sinter_color_space color_space : color_spaces(codec())) {
    expect_within(blocks, round_trip(blocks, color_space), precision().flat);
    const Picture decoded = round_trip(one_texel, color_space);
    expect_within(one_texel, decoded, precision().flat);
    EXPECT_EQ(decoded.pixels[0][3], as_stored(one_texel).pixels[0][3]);
  }
  if (is_truncated_by_decoders(GetParam().format)) {
    expect_within(blocks, round_trip(blocks, SINTER_COLOR_SPACE_LINEAR, true), precision().flat);
  }
}

TEST_P(Guarantee, OpaqueAndTransparentBlocksStaySo) {
  const Picture checkerboard = paint(8, 8, [](uint32_t x, uint32_t y) {
    return (x + y) % 2 == 0 ? Rgba{255, 0, 0, 255} : Rgba{0, 0, 0, 255};
  });
  for (Picture picture : {checkerboard, assorted(512, fewer(256), 14)}) {
    for (const uint8_t alpha : {255, 0}) {
      for (Rgba& pixel : picture.pixels) pixel[stored_as_alpha()] = alpha;
      const uint8_t expected = codec().channels == 4 ? alpha : 255;
      for (const sinter_color_space color_space : color_spaces(codec())) {
        EXPECT_EQ(std::ranges::count_if(round_trip(picture, color_space).pixels,
                                        [&](const Rgba& pixel) { return pixel[3] != expected; }),
                  0);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Guarantee,
                         testing::ValuesIn(variant_routes([](auto&) { return true; })), route_name);

constexpr std::array kOddSizes = {std::pair{1U, 1U}, std::pair{2U, 3U},  std::pair{5U, 1U},
                                  std::pair{1U, 9U}, std::pair{67U, 7U}, std::pair{299U, 99U}};

// A 4x4 block has a weight for each texel, so it can hold any pattern of two colours.
using SmallBlocks = Guarantee;

TEST_P(SmallBlocks, KeepTheirTexelsInPlaceAtAnySize) {
  for (const auto& [width, height] : kOddSizes) {
    const Picture lines = paint(width, height, [](uint32_t x, uint32_t y) {
      return x % 3 == 0 || y % 5 == 1 ? Rgba{255, 255, 255, 255} : Rgba{0, 0, 0, 255};
    });
    EXPECT_LE(worst_difference(as_stored(lines), round_trip(lines)), precision().black_and_white)
        << width << "x" << height;
  }
}

// White outvotes alpha on a parity bit if it is allowed to, and leaves a haze around glyphs.
TEST_P(SmallBlocks, KeepTheClearTexelsOfWhiteGlyphs) {
  std::mt19937 random(16);
  const Picture glyphs = paint(64, 64, [&](uint32_t, uint32_t) {
    return Rgba{255, 255, 255, static_cast<uint8_t>(random() % 2 * 255)};
  });
  const Picture decoded = round_trip(glyphs), expected = as_stored(glyphs);
  for (size_t i = 0; i < glyphs.pixels.size(); ++i) {
    ASSERT_EQ(decoded.pixels[i][3], codec().channels == 4 ? expected.pixels[i][3] : 255) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, SmallBlocks, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.is_4x4();
                         })),
                         route_name);

using LargeBlocks = Guarantee;

// Each block is a ramp that a coarse grid can follow. Flipped, transposed or in its neighbour's
// place, it would be off by 40.
TEST_P(LargeBlocks, KeepTheirTexelsInPlaceAtAnySize) {
  const uint32_t wide = block().width, high = block().height;
  // Padding bends a partial block's ramp. At 12x12, astcenc -fastest misses the bend by 29.
  const int bound = block().texels() <= 64 ? 20 : 35;
  for (const auto& [width, height] : kOddSizes) {
    const Picture ramps = paint(width, height, [&](uint32_t x, uint32_t y) {
      const auto gray =
          static_cast<uint8_t>((x / wide + y / high) % 3 * 45 + x % wide * 100 / (wide - 1) +
                               y % high * 40 / (high - 1));
      return Rgba{gray, gray, gray, 255};
    });
    EXPECT_LE(worst_difference(as_stored(ramps), round_trip(ramps)), bound)
        << width << "x" << height;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, LargeBlocks, testing::ValuesIn(variant_routes([](auto& each) {
                           return !each.is_4x4();
                         })),
                         route_name);

using TwoColors = Guarantee;

TEST_P(TwoColors, ComeBackWithinTheEndpointsPrecision) {
  std::mt19937 random(12);
  std::vector<std::array<Rgba, 2>> pairs(size_t{64} * 64);
  for (auto& pair : pairs) pair = {random_color(random), random_color(random)};
  const Picture picture = paint(
      256, 256, [&](uint32_t x, uint32_t y) { return pairs[y / 4 * 64 + x / 4][random() % 2]; });
  expect_within(picture, round_trip(picture), leeway() * precision().two_colors.value_or(0));
}

INSTANTIATE_TEST_SUITE_P(Every, TwoColors, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.is_4x4() && precision_of(each.codec).two_colors.has_value();
                         })),
                         route_name);

using OneBitAlpha = RoundTrip;

TEST_P(OneBitAlpha, IsCutAt128) {
  Picture picture = assorted_blocks(256, 128, 17);
  for (uint32_t x = 0; x < picture.width; ++x) {
    for (uint32_t y = 0; y < 8; ++y) picture.at(x, y)[3] = y < 4 ? x : 127 + (x + y) % 2;
  }
  const Picture decoded = round_trip(picture);
  for (size_t i = 0; i < picture.pixels.size(); ++i) {
    ASSERT_EQ(decoded.pixels[i][3], picture.pixels[i][3] < 128 ? 0 : 255) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, OneBitAlpha, testing::ValuesIn(variant_routes([](auto& each) {
                           return has_one_bit_alpha(each.codec);
                         })),
                         route_name);

using Bc1Black = RoundTrip;

TEST_P(Bc1Black, IsWrittenOnlyIfAllowed) {
  Picture picture = assorted_blocks(256, 128, 18);
  for (size_t i = 0; i < picture.pixels.size(); i += 7) picture.pixels[i] = {0, 0, 0, 255};
  const Image as_rgba = decode_image({SINTER_FORMAT_BC1A, SINTER_COLOR_SPACE_LINEAR, picture.width,
                                      picture.height, encode(picture)});
  EXPECT_EQ(as_rgba.count_used_channels() == 4, GetParam().black);
}

// Only the last level must take the offer.
INSTANTIATE_TEST_SUITE_P(Every, Bc1Black, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.codec.format == "bc1" &&
                                  (!each.black || each.level == SINTER_MAX_QUALITY);
                         })),
                         route_name);

using Gray = RoundTrip;

TEST_P(Gray, RampsTakeNoGreenOrPurpleCast) {
  for (const uint32_t texels_a_level : {2, 3, 7, 16}) {
    const Picture ramp = paint(256 * texels_a_level, block().height, [&](uint32_t x, uint32_t) {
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

INSTANTIATE_TEST_SUITE_P(Every, Gray, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.codec.channels >= 3 && (each.metric == Metric::kUniform ||
                                                               each.metric == Metric::kPerceptual);
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
