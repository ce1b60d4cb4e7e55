// BC4, BC5 and EAC, and the alpha blocks of BC3 and ETC2 that share their code.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "decode/decode.h"
#include "tests/guarantees/round_trip.h"

namespace sinter::test {
namespace {

constexpr uint32_t kSide = 128;
constexpr size_t kChannelBlockBytes = 8;

// The red and green of a square picture, interleaved. 0 to 255 stands for the format's whole range.
using Samples = std::vector<double>;

// `sample` is called block by block, and in each channel by channel, with texels from 0 to 15.
Samples fill_blocks(const std::function<double(uint32_t block, uint32_t texel)>& sample) {
  Samples samples(size_t{2} * kSide * kSide);
  for (uint32_t i = 0; i < samples.size(); ++i) {
    const uint32_t texel = i % 16, channel = i / 16 % 2, block = i / 32;
    const uint32_t x = block % (kSide / 4) * 4 + texel % 4, y = block / (kSide / 4) * 4 + texel / 4;
    samples[2 * (y * kSide + x) + channel] = std::clamp(sample(i / 16, texel), 0.0, 255.0);
  }
  return samples;
}

// Noise of every width up to `widest`, at every height, so some is clipped.
Samples noise_blocks(double widest) {
  std::mt19937 random(5);
  const auto unit = [&] { return static_cast<double>(random() % 4096) / 4096; };
  double centre = 0, width = 0;
  return fill_blocks([&](uint32_t, uint32_t texel) {
    if (texel == 0) {
      centre = 255 * unit();
      width = widest * std::pow(unit(), 2);
    }
    return centre + width * (unit() - 0.5);
  });
}

Samples rounded(Samples samples) {
  for (double& sample : samples) sample = std::round(sample);
  return samples;
}

class OneChannel : public RoundTrip {
 protected:
  template <typename Stored>
  static std::vector<uint8_t> encode_stored(const std::vector<Stored>& pixels,
                                            sinter_pixel_format pixel_format,
                                            uint32_t level = GetParam().level) {
    const sinter_image image = {pixels.data(), pixel_format, kSide, kSide, 0};
    const EncodeOptions options = options_for(codec(), level);
    return GetParam().gpu ? shared_gpu().encode(image, options) : Encoder().encode(image, options);
  }

  // From a 16-bit source of the format's own signedness.
  static std::vector<uint8_t> encode_samples(const Samples& samples,
                                             uint32_t level = GetParam().level) {
    std::vector<uint16_t> pixels(samples.size());
    std::ranges::transform(samples, pixels.begin(), [](double sample) {
      return std::lround(codec().is_signed ? (sample / 127.5 - 1) * 32767 : sample * 257);
    });
    return encode_stored(pixels, codec().is_signed ? SINTER_PIXEL_RG16_SNORM : SINTER_PIXEL_RG16,
                         level);
  }

  // The squared error of each block.
  static std::vector<double> errors(const Samples& samples, std::vector<uint8_t> blocks) {
    const Surface surface = {options_for(codec(), 0).format, SINTER_COLOR_SPACE_LINEAR, kSide,
                             kSide, std::move(blocks)};
    std::vector<double> sums(kSide * kSide / 16);
    decode_rows(surface, [&](uint32_t y, std::span<const Texel> row) {
      for (uint32_t x = 0; x < kSide; ++x) {
        for (uint32_t c = 0; c < codec().channels; ++c) {
          const double miss = row[x][c] - samples[2 * (y * kSide + x) + c];
          sums[y / 4 * (kSide / 4) + x / 4] += miss * miss;
        }
      }
    });
    return sums;
  }

  static double rms_error(const Samples& samples, std::vector<uint8_t> blocks) {
    const std::vector<double> each = errors(samples, std::move(blocks));
    return std::sqrt(std::reduce(each.begin(), each.end()) / (kSide * kSide * codec().channels));
  }

  static double worst_block_rms(const Samples& samples, std::vector<uint8_t> blocks) {
    return std::sqrt(std::ranges::max(errors(samples, std::move(blocks))) /
                     (16 * codec().channels));
  }
};

bool is_bc4_or_bc5(const CodecLevel& each) {
  return each.codec.channels < 3 && each.codec.format.starts_with("bc");
}

bool is_eac(const CodecLevel& each) { return each.codec.format.starts_with("eac"); }

constexpr double kExact = 1e-4;

TEST_P(OneChannel, GainsFromSixteenBits) {
  const Samples samples = noise_blocks(3);
  // Rounding alone costs 0.29.
  EXPECT_GT(rms_error(samples, encode_samples(rounded(samples))), 0.25);
  EXPECT_LT(rms_error(samples, encode_samples(samples)), 0.11);
}

TEST_P(OneChannel, KeepsFlatLimitsAndSignedZero) {
  const std::array values = {0.0, 255.0, codec().is_signed ? 127.5 : 0.0};
  const Samples samples = fill_blocks([&](uint32_t block, uint32_t) { return values[block % 3]; });
  EXPECT_LT(worst_block_rms(samples, encode_samples(samples)), kExact);
}

TEST_P(OneChannel, ReadsSignedBytes) {
  // Reading is the same at every level, and each would be another pipeline to build.
  if (GetParam().gpu && GetParam().level > 0) return;
  // Ramps through every value, with -128 for -1 too. Neighbouring blocks have opposite signs.
  const Samples bytes = fill_blocks([](uint32_t block, uint32_t texel) {
    const uint32_t value = block / 4 % 253 + texel % 4;
    return block / 2 % 2 == block % 2 ? value : 255 - value;
  });
  std::vector<int8_t> pixels;
  Samples meant;
  for (const double byte : bytes) {
    pixels.push_back(static_cast<int8_t>(byte - 128));
    meant.push_back((std::max(byte - 128, -127.0) / 127 + 1) * 127.5);
  }
  const bool lossless = codec().is_signed && is_bc4_or_bc5(GetParam());
  EXPECT_LT(worst_block_rms(meant, encode_stored(pixels, SINTER_PIXEL_RG8_SNORM)),
            lossless ? kExact : 0.6);
}

TEST_P(OneChannel, NoBlockIsWorseThanAtTheLevelBelow) {
  if (GetParam().level == 0) return;
  const Samples samples = noise_blocks(400);
  const std::vector<double> ours = errors(samples, encode_samples(samples));
  const std::vector<double> below = errors(samples, encode_samples(samples, GetParam().level - 1));
  // The codecs see a source in steps of 1/256, which moves a small error by up to 0.03.
  for (size_t i = 0; i < ours.size(); ++i) ASSERT_LT(ours[i], below[i] * 1.01 + 0.03) << i;
  EXPECT_LT(std::reduce(ours.begin(), ours.end()), std::reduce(below.begin(), below.end()));
}

INSTANTIATE_TEST_SUITE_P(Every, OneChannel, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.channels < 3;
                         })),
                         route_name);

using Bc4 = OneChannel;

TEST_P(Bc4, WritesEveryCodeOfItsModesAndNeverMinus128) {
  const std::vector<uint8_t> blocks = encode_samples(noise_blocks(400));
  std::set<uint32_t> eight_value_codes, six_value_codes;
  for (size_t at = 0; at < blocks.size(); at += kChannelBlockBytes) {
    const uint8_t sign = codec().is_signed ? 128 : 0;
    const int first = blocks[at] ^ sign, second = blocks[at + 1] ^ sign;
    ASSERT_GE(std::min(first, second), codec().is_signed ? 1 : 0);
    (first > second ? eight_value_codes : six_value_codes).insert(blocks[at + 2] & 7);
  }
  EXPECT_EQ(eight_value_codes.size(), 8U);
  EXPECT_EQ(six_value_codes.size(), GetParam().level < 2 ? 0U : 8U);
}

TEST_P(Bc4, KeepsBlocksOfTwoValues) {
  std::mt19937 random(9);
  const uint32_t steps = codec().is_signed ? 254 : 255;
  std::array<double, 2> pair{};
  const Samples samples = fill_blocks([&](uint32_t, uint32_t texel) {
    if (texel == 0) {
      for (double& value : pair) value = static_cast<double>(random() % (steps + 1)) * 255 / steps;
    }
    return pair[random() % 2];
  });
  EXPECT_LT(worst_block_rms(samples, encode_samples(samples)), kExact);
}

INSTANTIATE_TEST_SUITE_P(Every, Bc4, testing::ValuesIn(routes(is_bc4_or_bc5)), route_name);

struct EacFields {
  std::set<int> bases, multipliers, tables;
};

EacFields eac_fields(const std::vector<uint8_t>& blocks, size_t stride) {
  EacFields fields;
  for (size_t at = 0; at < blocks.size(); at += stride) {
    fields.bases.insert(blocks[at]);
    fields.multipliers.insert(blocks[at + 1] >> 4);
    fields.tables.insert(blocks[at + 1] & 15);
  }
  return fields;
}

using Eac = OneChannel;

TEST_P(Eac, WritesEveryTableAndMultiplierAndNeverMinus128) {
  const EacFields fields = eac_fields(encode_samples(noise_blocks(400)), kChannelBlockBytes);
  EXPECT_FALSE(codec().is_signed && fields.bases.contains(128));
  EXPECT_TRUE(fields.multipliers.contains(0));
  if (GetParam().level < 2) return;
  EXPECT_EQ(fields.multipliers.size(), 16U);
  EXPECT_EQ(fields.tables.size(), 16U);
}

TEST_P(Eac, KeepsEveryFlatValueOfElevenBits) {
  const uint32_t steps = codec().is_signed ? 2046 : 2047;
  // Twice, with red and green swapped, so that a one-channel codec sees them all too.
  for (const uint32_t first : {0U, 1U}) {
    const Samples samples = fill_blocks(
        [&](uint32_t block, uint32_t) { return std::min(block ^ first, steps) * 255.0 / steps; });
    EXPECT_LT(worst_block_rms(samples, encode_samples(samples)), kExact);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Eac, testing::ValuesIn(routes(is_eac)), route_name);

Picture with_alpha(const Samples& samples) {
  return paint(kSide, kSide, [&](uint32_t x, uint32_t y) {
    return Rgba{90, 90, 90, static_cast<uint8_t>(samples[size_t{2} * (y * kSide + x)])};
  });
}

using EacAlpha = RoundTrip;

TEST_P(EacAlpha, WritesEveryTableAndNeverMultiplierZero) {
  const EacFields fields = eac_fields(encode(with_alpha(noise_blocks(400))), codec().block_bytes);
  EXPECT_FALSE(fields.multipliers.contains(0));
  if (GetParam().level < 3) return;
  // Only the longer searches, which ETC2 does not ask for, guess 15.
  EXPECT_GE(fields.multipliers.size(), 14U);
  EXPECT_EQ(fields.tables.size(), 16U);
}

TEST_P(EacAlpha, KeepsFlatBlocksAndCutouts) {
  std::mt19937 random(3);
  const Picture picture = with_alpha(fill_blocks([&](uint32_t block, uint32_t) {
    return static_cast<double>(block / 2 % 2 == 0 ? block / 4 % 256 : random() % 2 * 255);
  }));
  const Picture decoded = round_trip(picture);
  for (size_t i = 0; i < picture.pixels.size(); ++i) {
    ASSERT_EQ(decoded.pixels[i][3], picture.pixels[i][3]) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, EacAlpha, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.format == "etc2-rgba";
                         })),
                         route_name);

using Bc3Alpha = RoundTrip;

TEST_P(Bc3Alpha, KeepsClearAndOpaqueTexels) {
  const Picture picture = with_alpha(noise_blocks(400));
  const Picture decoded = round_trip(picture);
  for (size_t i = 0; i < picture.pixels.size(); ++i) {
    const uint8_t alpha = picture.pixels[i][3];
    ASSERT_TRUE(decoded.pixels[i][3] == alpha || (alpha != 0 && alpha != 255)) << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Bc3Alpha, testing::ValuesIn(routes([](auto& each) {
                           return each.codec.format == "bc3";
                         })),
                         route_name);

}  // namespace
}  // namespace sinter::test
