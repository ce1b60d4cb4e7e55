// Times pipelines on inputs that stay in device memory, so that no transfer is counted.
#pragma once

#include <deque>

#include "bench/corpus.h"
#include "vulkan/batch.h"
#include "vulkan/pipelines.h"

namespace sinter::bench {

class GpuTimer {
 public:
  // Uploads square RGBA8 mosaics of the corpus. `side` is a multiple of 128.
  GpuTimer(const vulkan::Device& device, const vulkan::Queue& queue,
           const vulkan::Pipelines& pipelines, const Corpus& corpus, uint32_t side);

  // Keeps the device busy for a second, which brings its clock up.
  void warm_up(VkPipeline pipeline);

  // Of one dispatch over one mosaic, with its launch and a barrier.
  double median_seconds(VkPipeline pipeline);

 private:
  struct Target {
    Target(const vulkan::Device& device, const vulkan::Pipelines& pipelines, size_t texels);

    vulkan::Buffer pixels, blocks;
    vulkan::BufferSet buffers;
  };

  std::vector<double> time_dispatches(VkPipeline pipeline, uint32_t count);

  const vulkan::Pipelines& pipelines_;
  uint32_t side_;
  std::deque<Target> targets_;
  size_t next_target_ = 0;
  vulkan::Batch batch_;
};

}  // namespace sinter::bench
