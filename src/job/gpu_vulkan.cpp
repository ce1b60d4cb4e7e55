#include <sinter/vulkan.hpp>

#include "job/gpu.h"
#include "job/user_cache.h"

namespace sinter {
namespace {

sinter_vulkan_encoder_desc make_desc(std::optional<uint32_t> index, bool allow_software,
                                     std::span<const uint8_t> pipeline_cache) {
  sinter_vulkan_encoder_desc desc = sinter_vulkan_default_encoder_desc();
  desc.device = index.value_or(SINTER_VULKAN_BEST_DEVICE);
  desc.allow_software = allow_software;
  desc.pipeline_cache = pipeline_cache.data();
  desc.pipeline_cache_size = pipeline_cache.size();
  return desc;
}

class VulkanGpu : public Gpu {
 public:
  // A cache suits one device, so each way of choosing a device keeps its own.
  VulkanGpu(std::optional<uint32_t> index, bool allow_software)
      : cache_name_("vulkan-pipelines-" + (index ? std::to_string(*index) : "best")),
        cache_(load_from_user_cache(cache_name_)),
        encoder_(make_desc(index, allow_software, cache_)) {}

  ~VulkanGpu() override {
    try {
      const std::vector<uint8_t> cache = encoder_.pipeline_cache();
      if (cache != cache_) save_to_user_cache(cache_name_, cache);
    } catch (const std::exception&) {
      // The job is done; without its cache the next one only starts more slowly.
    }
  }

  std::string name() const override { return encoder_.device().name; }

  double encode(const sinter_image& source, const EncodeOptions& options,
                std::span<uint8_t> blocks) override {
    double seconds = 0;
    encoder_.encode(source, options, blocks, &seconds);
    return seconds;
  }

 private:
  std::string cache_name_;
  std::vector<uint8_t> cache_;
  VulkanEncoder encoder_;
};

}  // namespace

std::vector<GpuInfo> list_gpus() {
  std::vector<GpuInfo> gpus;
  for (const sinter_vulkan_device_info& device : vulkan_devices()) {
    gpus.push_back(
        {device.name, device.driver, sinter_vulkan_device_kind_name(device.kind), device.features});
  }
  return gpus;
}

std::unique_ptr<Gpu> open_gpu(std::optional<uint32_t> index, bool allow_software) {
  return std::make_unique<VulkanGpu>(index, allow_software);
}

uint64_t ask_gpu_footprint(uint32_t index, const sinter_footprint_desc& texture) {
  return VulkanEncoder(make_desc(index, /*allow_software=*/true, {})).footprint(texture);
}

}  // namespace sinter
