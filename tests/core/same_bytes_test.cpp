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
  static EncodeOptions options() { return GetParam().options(); }

  static Bytes reference(const Picture& picture) {
    return make_encoder(SINTER_ISA_SCALAR, 1).encode(picture.view(), options());
  }
};

// The layers around a kernel are the same at every level, so these run at one.
using SameBytesAround = SameBytes;

TEST_P(SameBytes, OnEveryInstructionSet) {
  const Picture picture = assorted_blocks(523, GetParam().level < 2 ? 301 : 101, 2);
  const Bytes wide = convert(picture, SINTER_PIXEL_RG16);
  std::vector<sinter_image> sources = {picture.view()};
  if (codec().channels < 3)
    sources.push_back({wide.data(), SINTER_PIXEL_RG16, picture.width, picture.height, 0});
  for (const sinter_image& source : sources) {
    Bytes scalar;
    for (const Encoder& encoder : every_isa()) {
      const Bytes blocks = encoder.encode(source, options());
      if (scalar.empty()) scalar = blocks;
      EXPECT_TRUE(blocks == scalar)
          << sinter_isa_name(encoder.isa()) << ", pixel format " << source.pixel_format;
    }
  }
}

TEST_P(SameBytes, WithAnyNumberOfThreads) {
  const Picture picture = assorted_blocks(523, GetParam().level < 2 ? 301 : 37, 3);
  const Bytes expected = make_encoder(SINTER_ISA_BEST, 1).encode(picture.view(), options());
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

// The buffers are no longer than they must be, so a sanitizer sees any access past them.
TEST_P(SameBytesAround, WithOddPitchesAndAddresses) {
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

TEST_P(SameBytesAround, RegionByRegionOnManyThreads) {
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

TEST_P(SameBytesAround, AsIfEdgesWereRepeated) {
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

INSTANTIATE_TEST_SUITE_P(Cpu, SameBytes, testing::ValuesIn(every_variant()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Cpu, SameBytesAround, testing::ValuesIn(every_codec_at_level_0()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace sinter::test
