// Sizes, pitches, regions and strips. A block depends on its texels alone, so two ways of passing
// the same texels to one pipeline must give the same bytes.
#include <algorithm>
#include <future>

#include "tests/vulkan/support.h"
#include "vulkan/strips.h"

namespace sinter::test {
namespace {

using Bytes = std::vector<uint8_t>;
using VulkanLayout = Validated;

constexpr uint8_t kUntouched = 0xa5;

Image pad_to_whole_blocks(const Image& image) {
  Image padded((image.width() + 3) / 4 * 4, (image.height() + 3) / 4 * 4, image.pixel_format());
  const size_t pixel_bytes = sinter_pixel_size(image.pixel_format());
  for (uint32_t y = 0; y < padded.height(); ++y) {
    const auto row = image.row(std::min(y, image.height() - 1));
    for (uint32_t x = 0; x < padded.width(); ++x) {
      std::copy_n(&row[std::min(x, image.width() - 1) * pixel_bytes], pixel_bytes,
                  &padded.row(y)[x * pixel_bytes]);
    }
  }
  return padded;
}

// Encodes `image` as regions of at most `side` texels square, each straight into its place.
Bytes encode_by_regions(const VulkanEncoder& gpu, const Image& image, sinter_format format,
                        uint32_t side) {
  Bytes blocks(sinter_encoded_size(format, image.width(), image.height()));
  EncodeOptions options = options_for(format);
  options.blocks_row_pitch = sinter_encoded_row_size(format, image.width());
  for (uint32_t y = 0; y < image.height(); y += side) {
    for (uint32_t x = 0; x < image.width(); x += side) {
      options.region = {x, y, std::min(side, image.width() - x),
                        std::min(side, image.height() - y)};
      const size_t offset = y / 4 * options.blocks_row_pitch + sinter_encoded_row_size(format, x);
      gpu.encode(image.view(), options, std::span(blocks).subspan(offset));
    }
  }
  return blocks;
}

TEST_F(VulkanLayout, PartialBlocksRepeatTheEdge) {
  const VulkanEncoder gpu(lavapipe());
  const EncodeOptions options = options_for(SINTER_FORMAT_BC4);
  for (const sinter_pixel_format pixel_format :
       {SINTER_PIXEL_R8, SINTER_PIXEL_RG8, SINTER_PIXEL_RGBA8, SINTER_PIXEL_RGBA16}) {
    for (const uint32_t width : {1, 2, 7, 32, 33}) {
      for (const uint32_t height : {1, 6, 35}) {
        const Image image = make_image(width, height, pixel_format);
        EXPECT_EQ(gpu.encode(image.view(), options),
                  gpu.encode(pad_to_whole_blocks(image).view(), options))
            << width << "x" << height << ", pixel format " << pixel_format;
      }
    }
  }
}

TEST_F(VulkanLayout, ReadsMisalignedRowsWithGaps) {
  const VulkanEncoder gpu(lavapipe());
  const Image image = make_image(37, 22, SINTER_PIXEL_RGBA16);
  const size_t row_bytes = image.row(0).size();
  sinter_image source = image.view();
  source.row_pitch = row_bytes + 3;
  Bytes storage(1 + source.row_pitch * (image.height() - 1) + row_bytes, kUntouched);
  source.pixels = &storage[1];
  for (uint32_t y = 0; y < image.height(); ++y) {
    std::ranges::copy(image.row(y), &storage[1 + y * source.row_pitch]);
  }
  const EncodeOptions options = options_for(SINTER_FORMAT_BC4);
  EXPECT_EQ(gpu.encode(source, options), gpu.encode(image.view(), options));
}

TEST_F(VulkanLayout, WritesNothingBetweenOrAroundRowsOfBlocks) {
  const VulkanEncoder gpu(lavapipe());
  const Image image = make_image(37, 22, SINTER_PIXEL_RGBA8);
  EncodeOptions options = options_for(SINTER_FORMAT_BC4);
  const Bytes packed = gpu.encode(image.view(), options);
  const size_t row_bytes = sinter_encoded_row_size(options.format, image.width());
  options.blocks_row_pitch = row_bytes + 5;

  Bytes expected(1 + blocks_size(image.view(), options) + 64, kUntouched);
  Bytes actual = expected;
  for (size_t row = 0; row < packed.size() / row_bytes; ++row) {
    std::copy_n(&packed[row * row_bytes], row_bytes, &expected[1 + row * options.blocks_row_pitch]);
  }
  gpu.encode(image.view(), options, std::span(actual).subspan(1));
  EXPECT_EQ(actual, expected);
}

TEST_F(VulkanLayout, RegionsGiveTheBlocksOfTheWhole) {
  const VulkanEncoder gpu(lavapipe());
  const Image image = make_image(101, 59, SINTER_PIXEL_RGBA8);
  for (const sinter_format format : {SINTER_FORMAT_BC4, SINTER_FORMAT_BC5}) {
    EXPECT_EQ(encode_by_regions(gpu, image, format, 20),
              gpu.encode(image.view(), options_for(format)));
  }
}

TEST_F(VulkanLayout, StripsGiveTheBlocksOfSmallRegions) {
  const VulkanEncoder gpu(lavapipe());
  // Each has two full strips and a short one: pixels fill the first's, and blocks the second's.
  const uint32_t pixel_bound_height = 2 * vulkan::kStripPixelBytes / (2048 * 8) + 9;
  const uint32_t block_bound_height = 2 * vulkan::kStripBlockBytes / SINTER_MAX_SIDE + 9;
  for (const Image& image : {make_image(2047, pixel_bound_height, SINTER_PIXEL_RGBA16),
                             make_image(SINTER_MAX_SIDE, block_bound_height, SINTER_PIXEL_RG8),
                             make_image(1, SINTER_MAX_SIDE, SINTER_PIXEL_RG8)}) {
    const Bytes expected = encode_by_regions(gpu, image, SINTER_FORMAT_BC5, 512);
    EXPECT_TRUE(gpu.encode(image.view(), options_for(SINTER_FORMAT_BC5)) == expected)
        << image.width() << "x" << image.height();
  }
}

TEST_F(VulkanLayout, ThreadsShareAnEncoder) {
  const VulkanEncoder shared(lavapipe());
  const VulkanEncoder alone(lavapipe());
  std::vector<std::future<void>> threads;
  std::promise<void> start;
  const std::shared_future<void> started = start.get_future();
  for (uint32_t thread = 0; thread < 8; ++thread) {
    Image image = make_image(30 + 41 * thread, 150 - 13 * thread,
                             thread % 2 == 0 ? SINTER_PIXEL_R8 : SINTER_PIXEL_RGBA8);
    const EncodeOptions options = options_for(SINTER_FORMAT_BC4, thread / 4);
    const Bytes expected = alone.encode(image.view(), options);
    threads.push_back(std::async(std::launch::async, [=, &shared, source = std::move(image)] {
      started.wait();
      for (int i = 0; i < 10; ++i) {
        EXPECT_EQ(shared.encode(source.view(), options), expected);
        EXPECT_FALSE(shared.pipeline_cache().empty());
      }
    }));
  }
  start.set_value();
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace
}  // namespace sinter::test
