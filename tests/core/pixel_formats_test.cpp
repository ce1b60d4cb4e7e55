// Pixel formats that hold the same values give the same bytes.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/patterns.h"

namespace sinter::test {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr sinter_pixel_format four_channels_like(const PixelFormatInfo& info) {
  if (info.channel_bytes == 1)
    return info.is_signed ? SINTER_PIXEL_RGBA8_SNORM : SINTER_PIXEL_RGBA8;
  return info.is_signed ? SINTER_PIXEL_RGBA16_SNORM : SINTER_PIXEL_RGBA16;
}

// Writes out the channels that the encoders are documented to read.
Bytes to_four_channels(const Bytes& pixels, const PixelFormatInfo& info) {
  const size_t size = info.channel_bytes;
  Bytes all;
  for (size_t at = 0; at < pixels.size(); at += info.channels * size) {
    for (size_t c = 0; c < 4; ++c) {
      const size_t from = info.channels == 1 && c < 3 ? 0 : info.bgra && c % 2 == 0 ? 2 - c : c;
      for (size_t byte = 0; byte < size; ++byte) {
        const uint8_t of_one = info.is_signed && byte + 1 == size ? 0x7f : 0xff;
        all.push_back(from < info.channels ? pixels[at + from * size + byte] : c == 3 ? of_one : 0);
      }
    }
  }
  return all;
}

class PixelFormats : public testing::TestWithParam<CodecLevel> {
 protected:
  static const Codec& codec() { return GetParam().codec; }

  Bytes encode(const Bytes& pixels, sinter_pixel_format pixel_format,
               const Encoder& encoder = make_encoder(SINTER_ISA_BEST, 1),
               bool ignore_alpha = false) const {
    EncodeOptions options = GetParam().options();
    options.ignore_alpha |= ignore_alpha;
    return encoder.encode({pixels.data(), pixel_format, picture_.width, picture_.height, 0},
                          options);
  }

  Bytes encode_as(sinter_pixel_format pixel_format, bool noise) const {
    return encode(convert(picture_, pixel_format, noise), pixel_format);
  }

  const Picture picture_ = assorted_blocks(
      GetParam().is_4x4() ? 133 : 17 * GetParam().block().width + 1, 22, 5, GetParam().block());
};

TEST_P(PixelFormats, OfFewerChannelsReadAsGrayOrWithoutBlue) {
  const std::vector<Encoder> encoders = every_isa();
  for (const sinter_pixel_format pixel_format : kPixelFormats) {
    const PixelFormatInfo info = pixel_format_info(pixel_format);
    const Bytes pixels = convert(picture_, pixel_format);
    const Bytes expected = encode(to_four_channels(pixels, info), four_channels_like(info),
                                  encoders.back(), info.channels < 4);
    for (const Encoder& encoder : encoders) {
      EXPECT_TRUE(encode(pixels, pixel_format, encoder) == expected)
          << "pixel format " << pixel_format << ", " << sinter_isa_name(encoder.isa());
    }
  }
}

TEST_P(PixelFormats, Of16BitsMatch8BitsOfTheSameValues) {
  EXPECT_TRUE(encode_as(SINTER_PIXEL_RGBA16, false) == encode_as(SINTER_PIXEL_RGBA8, false));
  // 32767 is no multiple of 127, and an unsigned codec of one or two channels sees what is left
  // over.
  if (codec().is_signed || codec().channels >= 3) {
    EXPECT_TRUE(encode_as(SINTER_PIXEL_RGBA16_SNORM, false) ==
                encode_as(SINTER_PIXEL_RGBA8_SNORM, false));
  }
}

TEST_P(PixelFormats, Of16BitsAreRoundedOnlyByTheColorCodecs) {
  EXPECT_EQ(encode_as(SINTER_PIXEL_RGBA16, true) == encode_as(SINTER_PIXEL_RGBA8, false),
            codec().channels >= 3);
}

TEST_P(PixelFormats, ThatAreSignedReadTheirLeastNumberAsMinusOne) {
  for (const sinter_pixel_format pixel_format :
       {SINTER_PIXEL_RGBA8_SNORM, SINTER_PIXEL_RGBA16_SNORM}) {
    const size_t size = pixel_format_info(pixel_format).channel_bytes;
    const Bytes minus_one = convert(picture_, pixel_format, false);
    Bytes least = minus_one;
    for (size_t at = 0; at < least.size(); at += size) {
      if (least[at + size - 1] == (size == 1 ? 0x81 : 0x80)) --least[at];
    }
    ASSERT_FALSE(least == minus_one);
    EXPECT_TRUE(encode(least, pixel_format) == encode(minus_one, pixel_format)) << pixel_format;
  }
}

// Pixels are read alike at every level, but the codecs that keep fractions may treat them apart.
std::vector<CodecLevel> readers() {
  std::vector<CodecLevel> all = every_codec_and_level();
  std::erase_if(all,
                [](const CodecLevel& each) { return each.level > 0 && each.codec.channels >= 3; });
  return all;
}

INSTANTIATE_TEST_SUITE_P(Cpu, PixelFormats, testing::ValuesIn(readers()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace sinter::test
