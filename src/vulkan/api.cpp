#include "vulkan/api.h"

#include <sinter/sinter.hpp>
#include <string>

namespace sinter::vulkan {

#define SINTER_LOAD_FUNCTION(name) reinterpret_cast<PFN_vk##name>(get_address(owner, "vk" #name)),

InstanceApi load_instance_api(PFN_vkGetInstanceProcAddr get_address, VkInstance owner) {
  return {SINTER_INSTANCE_FUNCTIONS(SINTER_LOAD_FUNCTION)};
}

DeviceApi load_device_api(PFN_vkGetDeviceProcAddr get_address, VkDevice owner) {
  return {SINTER_DEVICE_FUNCTIONS(SINTER_LOAD_FUNCTION)};
}

void check(VkResult result, const char* action) {
  if (result >= VK_SUCCESS) return;
  const std::string failure = std::string("Vulkan cannot ") + action + ": ";
  switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY:
      throw Error(SINTER_ERROR_OUT_OF_MEMORY, failure + "out of memory");
    case VK_ERROR_OUT_OF_DEVICE_MEMORY:
      throw Error(SINTER_ERROR_OUT_OF_MEMORY, failure + "out of device memory");
    case VK_ERROR_DEVICE_LOST:
      throw Error(SINTER_ERROR_SYSTEM, failure + "the device was lost; create a new encoder");
    default: throw Error(SINTER_ERROR_SYSTEM, failure + "VkResult " + std::to_string(result));
  }
}

}  // namespace sinter::vulkan
