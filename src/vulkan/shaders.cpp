#include "vulkan/shaders.h"

namespace sinter::vulkan {
namespace {

#include "sinter_vulkan_spirv.h"

// All but the first may be missing.
struct Modules {
  std::span<const uint32_t> any;
  std::span<const uint32_t> level0 = {}, level1 = {}, level0_in_halves = {};  // For 4x4 blocks.
  std::span<const uint32_t> level0_of_any_size = {}, level1_of_any_size = {};
};

const Modules kModules[] = {
#include "codec_modules.h"
};

}  // namespace

std::span<const uint32_t> codec_spirv(size_t codec, const Variant& variant, bool may_use_halves) {
  const Modules& modules = kModules[codec];
  const bool is_4x4 = variant.block_width == 4;
  std::span<const uint32_t> own;
  if (variant.level == 0) own = is_4x4 ? modules.level0 : modules.level0_of_any_size;
  if (variant.level == 1 && is_4x4) own = modules.level1;
  // On an H100, blocks five wide run up to a sixth faster from the general module.
  if (variant.level == 1 && variant.block_width > 5) own = modules.level1_of_any_size;
  if (variant.level == 0 && is_4x4 && may_use_halves && !modules.level0_in_halves.empty()) {
    own = modules.level0_in_halves;
  }
  return own.empty() ? modules.any : own;
}

std::span<const uint32_t> mips_spirv() { return spirv_mips; }
std::span<const uint32_t> coverage_spirv() { return spirv_coverage; }

}  // namespace sinter::vulkan
