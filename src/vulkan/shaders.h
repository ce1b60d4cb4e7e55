// The SPIR-V that the build embeds: encode.comp around each row of the codec table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace sinter::vulkan {

// `codec` is an index into kCodecs.
std::span<const uint32_t> codec_spirv(size_t codec);

}  // namespace sinter::vulkan
