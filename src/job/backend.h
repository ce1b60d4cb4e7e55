// The choice between the CPU and a GPU, and encoding on the one chosen.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <sinter/sinter.hpp>
#include <span>
#include <string>

#include "job/gpu.h"

namespace sinter {

enum class Device { kAuto, kCpu, kGpu };

struct BackendOptions {
  Device device = Device::kAuto;
  uint32_t threads = 0;              // 0 for one per core.
  sinter_isa isa = SINTER_ISA_BEST;  // Naming one means the CPU.
  std::optional<uint32_t> gpu;       // An index into list_gpus(). Naming one means that GPU.
};

struct DeviceUsed {
  bool is_gpu = false;
  std::string name;      // The GPU's, or the instruction set's.
  uint32_t threads = 0;  // 0 on a GPU.
};

// The seconds that a GPU is expected to need, once it has started, transfers included.
double expected_gpu_seconds(uint64_t texels, uint32_t level);

// The seconds that a GPU is expected to take before its first block.
double expected_gpu_start_seconds(uint32_t level);

// Whether the CPU, at its pace so far, needs more than `gpu_seconds` for the rest of `texels`.
bool gpu_would_finish_first(uint64_t texels, uint64_t texels_done, double cpu_seconds,
                            double gpu_seconds);

// Serves many images with one pool of threads and one GPU start-up, on one thread at a time.
class Backend {
 public:
  // Opens the GPU only if the options insist on one.
  explicit Backend(const BackendOptions& options);

  // Every block comes from the device returned. `progress` gets the share done, from 0 to 1.
  DeviceUsed encode(const sinter_image& source, const EncodeOptions& options,
                    std::span<uint8_t> blocks, const std::function<void(double)>& progress);

  // The seconds of encoding alone, by the GPU's own timestamps on a GPU. Start-up does not count
  // here, so `auto` takes any hardware GPU.
  double time_encoding(const sinter_image& source, const EncodeOptions& options,
                       std::span<uint8_t> blocks);
  DeviceUsed timed_device();

 private:
  bool has_gpu();
  DeviceUsed describe(bool is_gpu) const;

  Device device_;
  Encoder cpu_;
  std::unique_ptr<Gpu> gpu_;
  // What an open GPU would have saved on earlier images. It counts against the cost of starting
  // one.
  double seconds_missed_ = 0;
};

}  // namespace sinter
