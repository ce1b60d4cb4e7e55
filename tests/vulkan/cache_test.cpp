// Saving pipelines, and surviving whatever comes back.
#include <algorithm>

#include "tests/vulkan/support.h"
#include "vulkan/saved_cache.h"

namespace sinter::test {
namespace {

using Bytes = std::vector<uint8_t>;
using vulkan::seal_cache;
using vulkan::unseal_cache;
using VulkanCache = Validated;

const Bytes kDriverData = {32, 0, 0, 0, 1, 0, 0, 0, 200, 17, 0};

TEST(SavedCache, GivesBackTheDriversData) {
  const Bytes saved = seal_cache({}, kDriverData);
  EXPECT_TRUE(std::ranges::equal(unseal_cache({}, saved), kDriverData));
}

TEST(SavedCache, RejectsEveryFlippedBitAndEveryTruncation) {
  const Bytes saved = seal_cache({}, kDriverData);
  for (size_t bit = 0; bit < 8 * saved.size(); ++bit) {
    Bytes damaged = saved;
    damaged[bit / 8] ^= 1 << bit % 8;
    EXPECT_TRUE(unseal_cache({}, damaged).empty()) << bit;
  }
  for (size_t size = 0; size < saved.size(); ++size) {
    EXPECT_TRUE(unseal_cache({}, std::span(saved).first(size)).empty()) << size;
  }
}

TEST(SavedCache, RejectsAnotherDeviceOrDriver) {
  std::vector<VkPhysicalDeviceProperties> others(4);
  others[0].vendorID = 1;
  others[1].deviceID = 1;
  others[2].driverVersion = 1;
  others[3].pipelineCacheUUID[VK_UUID_SIZE - 1] = 1;
  const Bytes saved = seal_cache({}, kDriverData);
  for (const VkPhysicalDeviceProperties& other : others) {
    EXPECT_TRUE(unseal_cache(other, saved).empty());
  }
}

TEST_F(VulkanCache, GoodAndBadBytesLeaveTheBlocksAlone) {
  const Image image = make_image(40, 40, SINTER_PIXEL_R8);
  const EncodeOptions options = options_for(SINTER_FORMAT_BC4);
  sinter_vulkan_encoder_desc desc = lavapipe();
  const VulkanEncoder first(desc);
  const Bytes expected = first.encode(image.view(), options);

  const Bytes good = first.pipeline_cache();
  Bytes damaged = good;
  damaged[4] ^= 0xff;
  for (const Bytes& saved : {good, damaged, Bytes(good.begin(), good.end() - 1), Bytes(3, 1)}) {
    desc.pipeline_cache = saved.data();
    desc.pipeline_cache_size = saved.size();
    EXPECT_EQ(VulkanEncoder(desc).encode(image.view(), options), expected);
  }
}

TEST_F(VulkanCache, AShortBufferGetsTheSizeAndNoBytes) {
  const sinter_vulkan_encoder_desc desc = lavapipe();
  sinter_vulkan_encoder* encoder = nullptr;
  ASSERT_EQ(sinter_vulkan_create_encoder(&desc, &encoder, nullptr), SINTER_OK);
  size_t size = 0;
  ASSERT_EQ(sinter_vulkan_get_pipeline_cache(encoder, nullptr, 0, &size, nullptr), SINTER_OK);
  ASSERT_GT(size, sizeof(VkPipelineCacheHeaderVersionOne));

  Bytes data(size - 1, 7);
  EXPECT_EQ(sinter_vulkan_get_pipeline_cache(encoder, data.data(), data.size(), &size, nullptr),
            SINTER_OK);
  EXPECT_EQ(data, Bytes(size - 1, 7));
  sinter_vulkan_destroy_encoder(encoder);
}

}  // namespace
}  // namespace sinter::test
