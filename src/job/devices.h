// What can encode on this machine.
#pragma once

#include <string>
#include <vector>

#include "job/gpu.h"

namespace sinter {

struct DeviceSurvey {
  std::string best_isa;
  std::vector<std::string> isas;
  uint32_t threads;
  std::vector<GpuInfo> gpus;
  std::string why_no_gpu;  // Set if `gpus` is empty.
};

DeviceSurvey survey_devices();

}  // namespace sinter
