#include "vulkan/saved_cache.h"

#include <algorithm>
#include <array>
#include <bit>

namespace sinter::vulkan {
namespace {

using Checksum = std::array<uint8_t, 8>;

// 64-bit FNV-1a.
Checksum checksum(const VkPhysicalDeviceProperties& device, std::span<const uint8_t> driver_data) {
  uint64_t hash = 0xcbf29ce484222325;
  const auto add = [&hash](uint32_t value) { hash = (hash ^ value) * 0x100000001b3; };
  add(device.vendorID);
  add(device.deviceID);
  add(device.driverVersion);
  std::ranges::for_each(device.pipelineCacheUUID, add);
  std::ranges::for_each(driver_data, add);
  return std::bit_cast<Checksum>(hash);
}

}  // namespace

std::vector<uint8_t> seal_cache(const VkPhysicalDeviceProperties& device,
                                std::vector<uint8_t> driver_data) {
  const Checksum sum = checksum(device, driver_data);
  driver_data.insert(driver_data.end(), sum.begin(), sum.end());
  return driver_data;
}

std::span<const uint8_t> unseal_cache(const VkPhysicalDeviceProperties& device,
                                      std::span<const uint8_t> saved) {
  if (saved.size() < sizeof(Checksum)) return {};
  const std::span<const uint8_t> driver_data = saved.first(saved.size() - sizeof(Checksum));
  if (!std::ranges::equal(saved.last(sizeof(Checksum)), checksum(device, driver_data))) return {};
  return driver_data;
}

}  // namespace sinter::vulkan
