#include "job/gpu.h"

namespace sinter {

constexpr const char* kReason = "this build has no Vulkan back end (SINTER_BUILD_VULKAN is off)";

std::vector<GpuInfo> list_gpus() { throw Error(SINTER_ERROR_UNSUPPORTED, kReason); }

std::unique_ptr<Gpu> open_gpu(std::optional<uint32_t> /*index*/, bool /*allow_software*/) {
  throw Error(SINTER_ERROR_UNSUPPORTED, kReason);
}

uint64_t ask_gpu_footprint(uint32_t /*index*/, const sinter_footprint_desc& /*texture*/) {
  throw Error(SINTER_ERROR_UNSUPPORTED, kReason);
}

}  // namespace sinter
