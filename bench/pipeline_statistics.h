// What a driver's compiler says of a pipeline, such as its register count, through
// VK_KHR_pipeline_executable_properties.
#pragma once

#include <string>

#include "vulkan/own_device.h"

namespace sinter::bench {

// A device of our own, with that extension if the adapter has it.
class InspectedDevice {
 public:
  InspectedDevice(const vulkan::Instance& instance, const vulkan::Adapter& adapter);

  const vulkan::Device& device() const { return own_.device(); }
  const vulkan::Queue& queue() const { return own_.queue(); }

  VkPipelineCreateFlags pipeline_flags() const;

  // "Register Count 64, Binary Size 9216": the driver's counts that are not 0, under its own names.
  // The pipeline must have been built with pipeline_flags(). Empty without the extension.
  std::string statistics(VkPipeline pipeline) const;

 private:
  bool supported_;
  vulkan::OwnDevice own_;
  PFN_vkGetPipelineExecutableStatisticsKHR get_statistics_;
};

}  // namespace sinter::bench
