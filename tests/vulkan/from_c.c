/* Shows that sinter/vulkan.h is C, and needs none of Vulkan's headers. */
#include <sinter/vulkan.h>

#ifdef VK_VERSION_1_0
#error "sinter/vulkan.h includes a Vulkan header"
#endif

uint32_t count_devices_from_c(void) {
  uint32_t count = 0;
  return sinter_vulkan_list_devices(NULL, 0, &count, NULL) == SINTER_OK ? count : 0;
}
