// Times pipelines on inputs that stay in device memory, so that no transfer is counted.
#pragma once

#include <deque>

#include "bench/corpus.h"
#include "format/encode_plan.h"
#include "vulkan/batch.h"
#include "vulkan/pipelines.h"
#include "vulkan/table_buffer.h"

namespace sinter::bench {

class GpuTimer {
 public:
  // Uploads square mosaics of the corpus. `side` is a multiple of 128.
  GpuTimer(const vulkan::Device& device, const vulkan::Queue& queue,
           const vulkan::Pipelines& pipelines, const Corpus& corpus,
           sinter_pixel_format pixel_format, uint32_t side);

  // Keeps the device busy for a second, which brings its clock up.
  void warm_up(VkPipeline pipeline, const EncodePlan& plan);

  // Of the median dispatch over the whole blocks of one mosaic, with its launch and a barrier.
  // `plan` gives the block size and the table.
  double texels_per_second(VkPipeline pipeline, const EncodePlan& plan);

 private:
  struct Target {
    Target(const vulkan::Device& device, const vulkan::Pipelines& pipelines, size_t texels,
           size_t pixel_bytes, VkBuffer table);

    vulkan::Buffer pixels, blocks;
    vulkan::SetPool pool;
    VkDescriptorSet set;
  };

  double median_seconds(VkPipeline pipeline, const Variant& variant, const vulkan::Extent& extent);
  std::vector<double> time_dispatches(VkPipeline pipeline, const Variant& variant,
                                      const vulkan::Extent& extent, uint32_t count);

  const vulkan::Pipelines& pipelines_;
  uint32_t side_, pixel_bytes_;
  vulkan::TableBuffer table_;
  std::deque<Target> targets_;
  size_t next_target_ = 0;
  vulkan::Batch batch_;
};

}  // namespace sinter::bench
