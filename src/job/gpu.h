// The jobs' view of Vulkan. The build picks gpu_vulkan.cpp or gpu_disabled.cpp.
#pragma once

#include <memory>
#include <optional>
#include <sinter/sinter.hpp>
#include <span>
#include <string>
#include <vector>

namespace sinter {

struct GpuInfo {
  std::string name, driver, kind;
  uint32_t features;  // The SINTER_FEATURE_* bits that it samples.
};

class Gpu {
 public:
  virtual ~Gpu() = default;
  virtual std::string name() const = 0;
  // Returns the seconds between the device's timestamps, or 0 if it has none.
  virtual double encode(const sinter_image& source, const EncodeOptions& options,
                        std::span<uint8_t> blocks) = 0;
};

// These throw an Error that says why there is no device.
std::vector<GpuInfo> list_gpus();
// `index` is into that list; without one, the best device is taken.
std::unique_ptr<Gpu> open_gpu(std::optional<uint32_t> index, bool allow_software);
// The bytes that the device of that index takes for the texture. Also throws if it cannot hold it.
uint64_t ask_gpu_footprint(uint32_t index, const sinter_footprint_desc& texture);

}  // namespace sinter
