// libastcenc finds no error block, and its half-float and 8-bit outputs tell the same story.
#include <cmath>
#include <map>

#include "tests/guarantees/astcenc_context.h"
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

using Bytes = std::vector<uint8_t>;

template <typename Sample>
std::vector<Sample> decode(const AstcencContext& context, const Picture& picture,
                           const Bytes& blocks, astcenc_type type) {
  std::vector<Sample> samples(4 * picture.pixels.size());
  void* slice = samples.data();
  astcenc_image image = {picture.width, picture.height, 1, type, &slice};
  const astcenc_swizzle rgba = {ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
  EXPECT_EQ(astcenc_decompress_image(context.get(), blocks.data(), blocks.size(), &image, &rgba, 0),
            ASTCENC_SUCCESS);
  EXPECT_EQ(astcenc_decompress_reset(context.get()), ASTCENC_SUCCESS);
  return samples;
}

// From 0 to 255. The NaN of an error, like any negative number, comes out far over that.
double half_to_steps(uint16_t half) {
  const int exponent = half >> 10, fraction = half & 1023;
  return 255 * std::ldexp(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
}

class AstcBlocks : public RoundTrip {
 protected:
  // `color` gets a block's number, and a position in the block.
  static Picture paint_blocks(
      const std::function<Rgba(uint32_t index, uint32_t x, uint32_t y)>& color) {
    const uint32_t wide = block().width, high = block().height;
    return paint(16 * wide, 9 * high, [&](uint32_t x, uint32_t y) {
      return color(y / high * 16 + x / wide, x % wide, y % high);
    });
  }

  // No sample may be further than `bound` from the picture's.
  void expect_legal(const Picture& picture, int bound = 255) {
    const Bytes blocks = encode(picture);
    const Picture expected = as_stored(picture);
    for (const AstcencContext& context : decoders()) {
      for (size_t at = 0; at < blocks.size(); at += 16) {
        ASSERT_FALSE(block_info(context, &blocks[at]).is_error_block) << "block " << at / 16;
      }
      const auto bytes = decode<uint8_t>(context, picture, blocks, ASTCENC_TYPE_U8);
      const auto halves = decode<uint16_t>(context, picture, blocks, ASTCENC_TYPE_F16);
      for (size_t i = 0; i < bytes.size(); ++i) {
        const int wanted = i % 4 < codec().channels ? expected.pixels[i / 4][i % 4] : 255;
        const double steps = half_to_steps(halves[i]);
        ASSERT_NEAR(steps, bytes[i], 1) << "sample " << i;
        ASSERT_NEAR(bytes[i], wanted, bound) << "sample " << i;
        ASSERT_NEAR(std::round(steps), wanted, bound) << "sample " << i;
      }
    }
  }

  // Linear and sRGB.
  static const std::array<AstcencContext, 2>& decoders() {
    static std::map<sinter_format, std::array<AstcencContext, 2>> made;
    const sinter_format format = GetParam().format;
    if (!made.contains(format)) {
      made.emplace(format, std::array{make_astcenc(ASTCENC_PRF_LDR, block()),
                                      make_astcenc(ASTCENC_PRF_LDR_SRGB, block())});
    }
    return made.at(format);
  }

  std::vector<Rgba> random_colors() {
    std::vector<Rgba> colors(2 * 16 * 9);
    for (Rgba& color : colors) color = random_color(random_);
    return colors;
  }

  std::mt19937 random_{20};
};

TEST_P(AstcBlocks, OfNoiseAreLegal) {
  expect_legal(paint_blocks([&](uint32_t index, uint32_t, uint32_t) {
    Rgba color = random_color(random_);
    for (uint8_t& value : color) value = index % 3 == 0 ? value / 128 * 255 : value >> index % 7;
    return color;
  }));
}

TEST_P(AstcBlocks, OfOneColorAreExact) {
  const std::vector<Rgba> colors = random_colors();
  expect_legal(paint_blocks([&](uint32_t index, uint32_t, uint32_t) { return colors[index]; }), 0);
  expect_legal({1, 1, {colors[0]}}, 0);
}

// The odd texel visits every position, and differs by much or by one step in one channel.
TEST_P(AstcBlocks, WithOneOddTexelAreLegal) {
  const std::vector<Rgba> colors = random_colors();
  for (const bool slight : {false, true}) {
    expect_legal(paint_blocks([&](uint32_t index, uint32_t x, uint32_t y) {
                   Rgba color = colors[2 * index];
                   if (y * block().width + x != index % block().texels()) return color;
                   color[index % 4] ^= 1;
                   return slight ? color : colors[2 * index + 1];
                 }),
                 slight ? 4 : 255);
  }
}

// The ends are up to 255 apart, so a bound of 32 asks for no more than five levels of weight.
TEST_P(AstcBlocks, OfGradientsFollowThem) {
  const std::vector<Rgba> colors = random_colors();
  expect_legal(
      paint_blocks([&](uint32_t index, uint32_t x, uint32_t y) {
        const double across = x / (block().width - 1.0), down = y / (block().height - 1.0);
        const double share = std::lerp(across, down, index % 5 / 4.0);
        Rgba color{};
        for (size_t c = 0; c < 4; ++c) {
          color[c] = std::lround(std::lerp(colors[2 * index][c], colors[2 * index + 1][c], share));
        }
        return color;
      }),
      32);
}

INSTANTIATE_TEST_SUITE_P(Every, AstcBlocks, testing::ValuesIn(variant_routes([](auto& each) {
                           return each.codec.format == "astc-WxH";
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
