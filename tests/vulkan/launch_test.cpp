// A workgroup stays within what every Vulkan device allows, unless its vendor is known to allow
// more.
#include "vulkan/launch.h"

#include <gtest/gtest.h>

#include "tests/core/patterns.h"

namespace sinter::test {
namespace {

TEST(VulkanLaunch, FitsTheDevicesLimits) {
  for (const auto& [vendor, most_invocations] : {std::pair{0x13b5U, 128U}, {0x10deU, 1024U}}) {
    VkPhysicalDeviceProperties device{};
    device.vendorID = vendor;
    for (const CodecLevel& each : every_codec_and_level()) {
      const Variant variant = {.level = each.level,
                               .streams = each.codec.streams(),
                               .channels = each.codec.channels,
                               .block_width = each.block().width,
                               .block_height = each.block().height};
      EXPECT_LE(vulkan::launch_for(device, variant).group_width * vulkan::kGroupHeight,
                most_invocations)
          << each;
    }
  }
}

}  // namespace
}  // namespace sinter::test
