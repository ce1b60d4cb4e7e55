#include "job/backend.h"

#include <fmt/core.h>

#include <algorithm>

#include "job/job.h"
#include "job/stopwatch.h"

namespace sinter {
namespace {

// On an H100, starting Vulkan takes 165 to 500 ms. Levels 2 and 3 add an allowance for building
// their large pipelines, which a cache may or may not hold.
constexpr double kGpuStartSeconds[SINTER_MAX_QUALITY + 1] = {0.35, 0.35, 0.7, 1};
// Transfers set the pace of levels 0 and 1. The others are for a card with a tenth of an H100's
// speed.
constexpr double kGpuTexelsPerSecond[SINTER_MAX_QUALITY + 1] = {5e9, 5e9, 1e9, 0.2e9};
// Of a submission and the wait for it, however small the image.
constexpr double kGpuCallSeconds = 0.001;

// The first strip is up to 10 ms of work: enough to time. Later ones double up to level 0's size,
// which hides the wait for the last thread.
constexpr uint64_t kFirstStripTexelsPerThread[SINTER_MAX_QUALITY + 1] = {1 << 20, 1 << 20, 1 << 17,
                                                                         1 << 15};

Device resolve_device(const BackendOptions& options) {
  const bool cpu = options.device == Device::kCpu || options.isa != SINTER_ISA_BEST;
  const bool gpu = options.device == Device::kGpu || options.gpu.has_value();
  if (cpu && gpu) {
    throw UsageError("--device, --isa and --gpu ask for both the CPU and a GPU", "keep one");
  }
  if (cpu) return Device::kCpu;
  return gpu ? Device::kGpu : Device::kAuto;
}

Encoder make_cpu_encoder(const BackendOptions& options, Device device) {
  if (options.isa != SINTER_ISA_BEST && !sinter_isa_available(options.isa)) {
    throw std::runtime_error(
        fmt::format("--isa {}: this CPU or build lacks it; choose one that `sinter devices` lists",
                    sinter_isa_name(options.isa)));
  }
  sinter_encoder_desc desc = sinter_default_encoder_desc();
  desc.threads = device == Device::kGpu ? 1 : options.threads;
  desc.isa = options.isa;
  try {
    return Encoder(desc);
  } catch (const Error& error) {
    throw std::runtime_error(
        fmt::format("cannot start the threads ({}); ask for fewer with --threads", error.what()));
  }
}

std::unique_ptr<Gpu> require_gpu(std::optional<uint32_t> index) {
  try {
    return open_gpu(index, /*allow_software=*/true);
  } catch (const Error& error) {
    throw std::runtime_error(fmt::format(
        "cannot use a GPU: {}; see `sinter devices`, or use --device cpu", error.what()));
  }
}

}  // namespace

double expected_gpu_seconds(uint64_t texels, uint32_t level) {
  return kGpuCallSeconds + static_cast<double>(texels) / kGpuTexelsPerSecond[level];
}

double expected_gpu_start_seconds(uint32_t level) { return kGpuStartSeconds[level]; }

bool gpu_would_finish_first(uint64_t texels, uint64_t texels_done, double cpu_seconds,
                            double gpu_seconds) {
  if (texels_done == 0) return false;
  return gpu_seconds <
         cpu_seconds * static_cast<double>(texels - texels_done) / static_cast<double>(texels_done);
}

Backend::Backend(const BackendOptions& options)
    : device_(resolve_device(options)),
      cpu_(make_cpu_encoder(options, device_)),
      gpu_(device_ == Device::kGpu ? require_gpu(options.gpu) : nullptr) {}

// Under `auto`, this is what loads Vulkan, and it tries once.
bool Backend::has_gpu() {
  if (device_ == Device::kAuto && gpu_ == nullptr) {
    try {
      gpu_ = open_gpu(std::nullopt, /*allow_software=*/false);
    } catch (const Error&) {
      device_ = Device::kCpu;
    }
  }
  return gpu_ != nullptr;
}

DeviceUsed Backend::describe(bool is_gpu) const {
  if (is_gpu) return {true, gpu_->name(), 0};
  return {false, sinter_isa_name(cpu_.isa()), cpu_.threads()};
}

// Under `auto` the CPU starts at once, and its strips are the estimate: a short job ends before
// Vulkan is loaded, and a long one loses a strip or so.
DeviceUsed Backend::encode(const sinter_image& source, const EncodeOptions& options,
                           std::span<uint8_t> blocks, const std::function<void(double)>& progress) {
  const uint32_t block_height = format_info(options.format).block_height;
  const uint64_t row_bytes = sinter_encoded_row_size(options.format, source.width);
  const uint64_t width = source.width;
  const uint64_t texels = width * source.height;
  const uint32_t level = std::min(options.quality, SINTER_MAX_QUALITY);
  const double start_seconds =
      gpu_ != nullptr ? 0 : std::max(expected_gpu_start_seconds(level) - seconds_missed_, 0.0);
  const double gpu_seconds = expected_gpu_seconds(texels, level);
  uint64_t strip_texels = kFirstStripTexelsPerThread[level];
  const Stopwatch stopwatch;
  EncodeOptions strip = options;
  for (uint32_t y = 0; y < source.height; y += strip.region.height) {
    if (device_ == Device::kGpu || (gpu_would_finish_first(texels, width * y, stopwatch.seconds(),
                                                           start_seconds + gpu_seconds) &&
                                    has_gpu())) {
      try {
        gpu_->encode(source, options, blocks);
        return describe(true);
      } catch (const Error&) {
        if (device_ == Device::kGpu) throw;
      }
      // Under `auto`, a GPU that fails is given up, and the CPU starts again.
      gpu_.reset();
      device_ = Device::kCpu;
      return encode(source, options, blocks, progress);
    }
    progress(static_cast<double>(y) / source.height);
    const uint64_t strip_rows =
        (strip_texels * cpu_.threads() / (width * block_height) + 1) * block_height;
    strip_texels = std::min(2 * strip_texels, kFirstStripTexelsPerThread[0]);
    strip.region = {0, y, source.width,
                    static_cast<uint32_t>(std::min<uint64_t>(strip_rows, source.height - y))};
    cpu_.encode(source, strip, blocks.subspan(y / block_height * row_bytes));
  }
  seconds_missed_ += std::max(stopwatch.seconds() - gpu_seconds, 0.0);
  return describe(false);
}

double Backend::time_encoding(const sinter_image& source, const EncodeOptions& options,
                              std::span<uint8_t> blocks) {
  if (has_gpu()) {
    const double seconds = gpu_->encode(source, options, blocks);
    if (seconds == 0) throw Error(SINTER_ERROR_UNSUPPORTED, gpu_->name() + " has no timestamps");
    return seconds;
  }
  const Stopwatch stopwatch;
  cpu_.encode(source, options, blocks);
  return stopwatch.seconds();
}

DeviceUsed Backend::timed_device() { return describe(has_gpu()); }

}  // namespace sinter
