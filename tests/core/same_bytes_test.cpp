// A block's bytes depend on its own texels and the options alone.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "tests/core/patterns.h"

namespace sinter::test {
namespace {

using Bytes = std::vector<uint8_t>;

class SameBytes : public testing::TestWithParam<CodecLevel> {
 protected:
  static const Codec& codec() { return GetParam().codec; }
  static EncodeOptions options() { return options_for(codec(), GetParam().level); }

  static std::vector<Encoder> every_isa() {
    std::vector<Encoder> encoders;
    for (uint32_t value = SINTER_ISA_SCALAR; value < SINTER_ISA_COUNT; ++value) {
      const auto isa = static_cast<sinter_isa>(value);
      if (sinter_isa_available(isa)) encoders.push_back(make_encoder(isa, 1));
    }
    return encoders;
  }

  static Bytes reference(const Picture& picture) {
    return make_encoder(SINTER_ISA_SCALAR, 1).encode(picture.view(), options());
  }
};

TEST_P(SameBytes, OnEveryInstructionSet) {
  const Picture picture = assorted_blocks(523, 301, 2);
  const Bytes expected = reference(picture);
  for (const Encoder& encoder : every_isa()) {
    EXPECT_TRUE(encoder.encode(picture.view(), options()) == expected)
        << sinter_isa_name(encoder.isa());
  }
}

TEST_P(SameBytes, WithAnyNumberOfThreads) {
  const Picture picture = assorted_blocks(523, 301, 3);
  const Bytes expected = reference(picture);
  for (const uint32_t threads : {2, 3, 16}) {
    EXPECT_TRUE(make_encoder(SINTER_ISA_BEST, threads).encode(picture.view(), options()) ==
                expected)
        << threads;
  }
}

// Alone, a block fills every lane, so each shortcut that it allows is taken.
TEST_P(SameBytes, AloneAsAmongOthers) {
  const Picture picture = assorted_blocks(128, 64, 4);
  const Encoder encoder;
  Bytes one_by_one;
  for (uint32_t block = 0; block < 32 * 16; ++block) {
    const Picture repeated = paint(64, 4, [&](uint32_t x, uint32_t y) {
      return picture.at(block % 32 * 4 + x % 4, block / 32 * 4 + y);
    });
    const Bytes blocks = encoder.encode(repeated.view(), options());
    one_by_one.insert(one_by_one.end(), blocks.begin(), blocks.begin() + codec().block_bytes);
  }
  EXPECT_TRUE(one_by_one == encoder.encode(picture.view(), options()));
}

TEST_P(SameBytes, FromEveryPixelFormat) {
  const Picture picture = assorted_blocks(133, 22, 5);
  for (const sinter_pixel_format pixel_format : kPixelFormats) {
    const bool gray = pixel_format == SINTER_PIXEL_R8 || pixel_format == SINTER_PIXEL_R16;
    const bool red_green = pixel_format == SINTER_PIXEL_RG8 || pixel_format == SINTER_PIXEL_RG16;
    Picture as_read = picture;
    for (Rgba& pixel : as_read.pixels) {
      if (gray) pixel = {pixel[0], pixel[0], pixel[0], 0};
      if (red_green) pixel = {pixel[0], pixel[1], 0, 0};
    }
    EncodeOptions opaque_if_narrow = options();
    opaque_if_narrow.ignore_alpha |= gray || red_green;
    const Bytes expected = Encoder().encode(as_read.view(), opaque_if_narrow);

    const Bytes pixels = convert(picture, pixel_format);
    const sinter_image source = {pixels.data(), pixel_format, picture.width, picture.height, 0};
    for (const Encoder& encoder : every_isa()) {
      EXPECT_TRUE(encoder.encode(source, options()) == expected)
          << "pixel format " << pixel_format << ", " << sinter_isa_name(encoder.isa());
    }
  }
}

// The buffers are no longer than they must be, so a sanitizer sees any access past them.
TEST_P(SameBytes, WithOddPitchesAndAddresses) {
  const Picture picture = assorted_blocks(70, 9, 6);
  const size_t row = 70 * sizeof(Rgba), pitch = row + 7;
  Bytes pixels(1 + 8 * pitch + row);
  for (uint32_t y = 0; y < 9; ++y) memcpy(&pixels[1 + y * pitch], &picture.at(0, y), row);
  const sinter_image source = {&pixels[1], SINTER_PIXEL_RGBA8, 70, 9, pitch};

  const size_t block_row = size_t{18} * codec().block_bytes;
  EncodeOptions pitched = options();
  pitched.blocks_row_pitch = block_row + 3;
  const Bytes packed = reference(picture);
  Bytes expected(1 + blocks_size(source, pitched), 0xa5);
  for (size_t y = 0; y < 3; ++y) {
    memcpy(&expected[1 + y * pitched.blocks_row_pitch], &packed[y * block_row], block_row);
  }
  for (const Encoder& encoder : every_isa()) {
    Bytes blocks(expected.size(), 0xa5);
    encoder.encode(source, pitched, std::span(blocks).subspan(1));
    EXPECT_TRUE(blocks == expected) << sinter_isa_name(encoder.isa());
  }
}

TEST_P(SameBytes, RegionByRegionOnManyThreads) {
  const Picture picture = assorted_blocks(523, 301, 7);
  const Bytes expected = reference(picture);
  const Encoder shared = make_encoder(SINTER_ISA_BEST, 3);
  Bytes blocks(expected.size());
  std::vector<std::jthread> callers;
  for (uint32_t y = 0; y < picture.height; y += 148) {
    for (uint32_t x = 0; x < picture.width; x += 260) {
      EncodeOptions part = options();
      part.region = {x, y, std::min(260U, picture.width - x), std::min(148U, picture.height - y)};
      part.blocks_row_pitch = sinter_encoded_row_size(part.format, picture.width);
      const auto first =
          std::span(blocks).subspan(y / 4 * part.blocks_row_pitch + x / 4 * codec().block_bytes);
      callers.emplace_back([&, part, first] {
        for (int repeat = 0; repeat < 8; ++repeat) shared.encode(picture.view(), part, first);
      });
    }
  }
  callers.clear();
  EXPECT_TRUE(blocks == expected);
}

TEST_P(SameBytes, AsIfEdgesWereRepeated) {
  const Picture picture = assorted_blocks(72, 8, 8);
  const Encoder encoder;
  for (const uint32_t width : {1, 2, 3, 5, 63, 65, 70}) {
    for (const uint32_t height : {1, 2, 3, 7}) {
      const Picture padded =
          paint((width + 3) / 4 * 4, (height + 3) / 4 * 4, [&](uint32_t x, uint32_t y) {
            return picture.at(std::min(x, width - 1), std::min(y, height - 1));
          });
      const Picture cropped =
          paint(width, height, [&](uint32_t x, uint32_t y) { return picture.at(x, y); });
      EXPECT_TRUE(encoder.encode(cropped.view(), options()) ==
                  encoder.encode(padded.view(), options()))
          << width << "x" << height;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Cpu, SameBytes, testing::ValuesIn(every_codec_and_level()),
                         [](const auto& each) { return each.param.name(); });

}  // namespace
}  // namespace sinter::test
