// Asks a device how much memory a texture takes.
#pragma once

#include <cstdint>

#include "vulkan/device.h"
#include "vulkan/instance.h"

namespace sinter::vulkan {

// `desc` has been checked. Throws SINTER_ERROR_UNSUPPORTED if the device cannot hold the texture.
uint64_t sampled_image_bytes(const Instance& instance, const Adapter& adapter, const Device& device,
                             const sinter_footprint_desc& desc);

}  // namespace sinter::vulkan
