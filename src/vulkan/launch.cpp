#include "vulkan/launch.h"

#include <array>

namespace sinter::vulkan {
namespace {

using ByLevel = std::array<uint32_t, 4>;

// The code outgrows the instruction cache, and warps that start together fetch it together. A group
// leaves each invocation 8192 / width registers, and far too few make it several times slower.
ByLevel nvidia_group_widths(uint32_t texels, const Variant& variant) {
  if (texels == 16) return {8, 64, 48, 32};
  if (variant.source.is_float) return {16, 16, 32, 32};
  if (variant.channels == 4) return {texels < 60 ? 32U : 8U, 16, 32, 32};
  if (texels <= 25) return {48, 48, 32, 32};
  if (texels <= 36) return {8, 32, 16, 32};
  return {8, 32, 32, 32};
}

// Unrolled code slows sharply past about 15000 instructions, and alpha nearly doubles it.
ByLevel fewest_rolled_texels(uint32_t channels) {
  return channels == 4 ? ByLevel{60, 25, 25, 25} : ByLevel{80, 40, 30, 30};
}

}  // namespace

Launch launch_for(const VkPhysicalDeviceProperties& device, const Variant& variant) {
  constexpr uint32_t kNvidia = 0x10de;
  const uint32_t texels = variant.block_width * variant.block_height;
  Launch launch;
  if (!variant.streams) return launch;

  launch.rolls_rows = texels >= fewest_rolled_texels(variant.channels).at(variant.level);
  // Other vendors have not been measured.
  if (device.vendorID == kNvidia) {
    launch.group_width = nvidia_group_widths(texels, variant).at(variant.level);
  }
  return launch;
}

}  // namespace sinter::vulkan
