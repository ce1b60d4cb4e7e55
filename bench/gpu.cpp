#include "bench/gpu.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <future>
#include <optional>
#include <stdexcept>
#include <thread>

#include "bench/gpu_timer.h"
#include "bench/pipeline_statistics.h"
#include "bench/score.h"
#include "io/input_file.h"
#include "job/stopwatch.h"
#include "vulkan/shaders.h"
#include "vulkan/strips.h"

namespace sinter::bench {
namespace {

#include "sinter_bench_spirv.h"

struct GpuRow {
  std::string name;
  uint32_t block_bytes;
  std::optional<Task> task;  // None for a kernel that is no encoder.
  EncodePlan plan;
  std::vector<uint32_t> spirv;
  vulkan::Owned<VkPipeline> pipeline = {};
  double build_seconds = 0;
  double texels_per_second = 0;
};

std::vector<uint32_t> read_spirv(const std::filesystem::path& path) {
  constexpr uint32_t kMagic = 0x07230203;
  const InputFile file(path);
  std::vector<uint32_t> words((file.size() + 3) / 4);
  std::memcpy(words.data(), file.read(0, file.size()).data(), file.size());
  if (file.size() % 4 != 0 || words[0] != kMagic) {
    throw std::runtime_error(path.string() + ": not SPIR-V");
  }
  return words;
}

// The floors come first, so that floor_for() finds them.
std::vector<GpuRow> list_rows(const Options& options, sinter_pixel_format pixel_format,
                              bool has_float16) {
  EncodePlan only_reading{};
  only_reading.variant.source = pixel_format_info(pixel_format);
  std::vector<GpuRow> rows;
  const auto add = [&](std::string name, uint32_t block_bytes, std::optional<Task> task,
                       std::span<const uint32_t> spirv) {
    rows.push_back({std::move(name),
                    block_bytes,
                    task,
                    task ? plan_of(*task) : only_reading,
                    {spirv.begin(), spirv.end()}});
  };
  const bool floats = only_reading.variant.source.is_float;
  if (!floats) add("floor, 8 bytes", 8, {}, spirv_floor8);
  add("floor, 16 bytes", 16, {}, spirv_floor16);
  add("unpack, 16 bytes", 16, {},
      floats ? std::span<const uint32_t>(spirv_unpack_floats) : spirv_unpack);
  for (const Task& task : options.tasks) {
    add(task.name(), task.codec().block_bytes, task,
        vulkan::codec_spirv(task.codec_index, plan_of(task).variant, false));
    const auto halves = vulkan::codec_spirv(task.codec_index, plan_of(task).variant, has_float16);
    if (!std::ranges::equal(halves, rows.back().spirv))
      add(task.name() + ", 16-bit", task.codec().block_bytes, task, halves);
  }
  for (const auto& [task, file] : options.modules) {
    add(file.filename().string(), task.codec().block_bytes, task, read_spirv(file));
  }
  return rows;
}

// On half of the cores, so that no build waits for one and their times stay true.
void build_pipelines(std::vector<GpuRow>& rows, const vulkan::Pipelines& pipelines,
                     const InspectedDevice& gpu) {
  std::atomic<size_t> next = 0;
  const auto build_some = [&] {
    for (size_t i = next++; i < rows.size(); i = next++) {
      GpuRow& row = rows[i];
      const Stopwatch stopwatch;
      row.pipeline = pipelines.build(
          vulkan::encode_program(gpu.device().properties, row.spirv, row.plan.variant),
          gpu.pipeline_flags());
      row.build_seconds = stopwatch.seconds();
    }
  };
  std::vector<std::future<void>> builders(std::max(std::thread::hardware_concurrency() / 2, 1U));
  for (auto& builder : builders) builder = std::async(std::launch::async, build_some);
  for (auto& builder : builders) builder.get();
}

const GpuRow& floor_for(const std::vector<GpuRow>& rows, uint32_t block_bytes) {
  return *std::ranges::find(rows, block_bytes, &GpuRow::block_bytes);
}

double score(vulkan::StripEncoder& encoder, VkPipeline pipeline, const Task& task,
             const Corpus& corpus) {
  const EncodeOptions options = encode_options(task);
  std::vector<Blocks> blocks;
  for (const Source& source : corpus) {
    const sinter_image image = source.as(task.pixel_format).view();
    const sinter_encode_desc desc =
        make_encode_desc(image, options, blocks.emplace_back(blocks_size(image, options)));
    encoder.encode(plan_encode(&desc), pipeline);
  }
  return mean_psnr(corpus, std::move(blocks), options.format, task.channels());
}

}  // namespace

void run_on_gpu(const Options& options, const Corpus& corpus) {
  // Without the drivers' caches on disk, build times are those of a first run.
  setenv("__GL_SHADER_DISK_CACHE", "0", 0);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
  const vulkan::Instance instance;
  const vulkan::Adapter adapter = choose_adapter(instance.adapters(), options.gpu_index, true);
  const bool asked_for = !options.cpu || options.gpu_index != SINTER_VULKAN_BEST_DEVICE;
  if (adapter.info.kind == SINTER_VULKAN_DEVICE_SOFTWARE && !asked_for) {
    throw Error(SINTER_ERROR_UNSUPPORTED, "only a software device; --device gpu times it");
  }
  if (adapter.timestamp_bits == 0) {
    throw Error(SINTER_ERROR_UNSUPPORTED, std::string(adapter.info.name) + " has no timestamps");
  }
  const InspectedDevice gpu(instance, adapter);
  const vulkan::Pipelines pipelines(gpu.device(), {});

  // All building comes before the timing, and all scoring after: an idle device slows its clock.
  const sinter_pixel_format pixel_format =
      corpus.front().is_float() ? options.float_format : SINTER_PIXEL_RGBA8;
  std::vector<GpuRow> rows = list_rows(options, pixel_format, adapter.has_float16);
  build_pipelines(rows, pipelines, gpu);
  GpuTimer timer(gpu.device(), gpu.queue(), pipelines, corpus, pixel_format, options.gpu_side);
  timer.warm_up(rows.front().pipeline.get(), rows.front().plan);
  for (int pass = 0; pass < 2; ++pass) {
    for (GpuRow& row : rows) {
      row.texels_per_second =
          std::max(row.texels_per_second, timer.texels_per_second(row.pipeline.get(), row.plan));
    }
  }

  fmt::print("\nGPU: {0}; {1}; {2}x{2} {3}\n", adapter.info.name, adapter.info.driver,
             options.gpu_side, pixel_format_name(pixel_format));
  constexpr const char* kColumns = "{:<24} {:>8} {:>8} {:>10} {:>9} {:>8}{}\n";
  fmt::print(kColumns, "encoder", "level", "dB", "Gpix/s", "of floor", "build s", "");
  vulkan::StripEncoder encoder(gpu.device(), gpu.queue(), pipelines);
  for (const GpuRow& row : rows) {
    VkPipeline pipeline = row.pipeline.get();
    const double of_floor =
        row.texels_per_second / floor_for(rows, row.block_bytes).texels_per_second;
    const std::string statistics = gpu.statistics(pipeline);
    fmt::print(kColumns, row.name, row.task ? std::to_string(row.task->level) : "-",
               row.task ? fmt::format("{:.3f}", score(encoder, pipeline, *row.task, corpus)) : "-",
               fmt::format("{:.2f}", row.texels_per_second / 1e9),
               fmt::format("{:.0f}%", 100 * of_floor), fmt::format("{:.2f}", row.build_seconds),
               statistics.empty() ? "" : "  " + statistics);
  }
}

}  // namespace sinter::bench
