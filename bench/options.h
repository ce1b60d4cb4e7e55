// What the command line asks for.
#pragma once

#include <sinter/sinter.h>
#include <sinter/vulkan.h>

#include <filesystem>
#include <string>
#include <vector>

#include "format/codec_table.h"
#include "format/variant.h"

namespace sinter::bench {

// A row of the codec table for one format, at one level and under one metric.
struct Task {
  size_t codec_index;
  sinter_format format;
  uint32_t level;
  Metric metric = Metric::kUniform;

  // With the block size if the codec has several: "astc_6x6_rgb".
  std::string codec_name() const;
  // That, with the metric unless it is uniform.
  std::string name() const;
  // Those that it reads and is scored on.
  uint32_t channels() const { return metric == Metric::kTwoChannels ? 2 : codec().channels; }
  const Codec& codec() const { return kCodecs[codec_index]; }
};

// A module to time in place of a task's embedded one.
struct Module {
  Task task;
  std::filesystem::path spirv;
};

struct Options {
  std::vector<std::filesystem::path> inputs;
  bool by_class = false;  // Each input holds a folder for each class of image.
  std::vector<Task> tasks;

  bool cpu = true;
  uint32_t threads = 1;
  sinter_isa isa = SINTER_ISA_BEST;
  uint32_t runs = 5;
  bool peers = true;

  bool gpu = true;
  uint32_t gpu_index = SINTER_VULKAN_BEST_DEVICE;
  uint32_t gpu_side = 4096;
  std::vector<Module> modules;
};

// Exits after --help or a wrong call.
Options parse_options(int argc, char** argv);

}  // namespace sinter::bench
