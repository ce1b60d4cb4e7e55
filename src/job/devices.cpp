#include "job/devices.h"

namespace sinter {

DeviceSurvey survey_devices() {
  const Encoder cpu;
  DeviceSurvey survey{sinter_isa_name(cpu.isa()), {}, cpu.threads(), {}, {}};
  for (uint32_t number = SINTER_ISA_SCALAR; number < SINTER_ISA_COUNT; ++number) {
    const auto isa = static_cast<sinter_isa>(number);
    if (sinter_isa_available(isa)) survey.isas.emplace_back(sinter_isa_name(isa));
  }
  try {
    survey.gpus = list_gpus();
  } catch (const Error& error) {
    survey.why_no_gpu = error.what();
  }
  return survey;
}

}  // namespace sinter
