// What the command line asks for.
#pragma once

#include <sinter/sinter.h>
#include <sinter/vulkan.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "bench/task.h"

namespace sinter::bench {

// A module to time in place of a task's embedded one.
struct Module {
  Task task;
  std::filesystem::path spirv;
};

struct Options {
  std::vector<std::filesystem::path> inputs;
  bool by_class = false;  // Each input holds a folder for each class of image.
  std::vector<Task> tasks;
  sinter_pixel_format float_format = SINTER_PIXEL_RGBA16F;  // What float images are passed as.

  bool cpu = true;
  uint32_t threads = 1;
  sinter_isa isa = SINTER_ISA_BEST;
  uint32_t runs = 5;
  bool peers = true;
  bool mips = false;  // Time what a chain of mips adds, instead of the codecs alone.

  bool gpu = true;
  uint32_t gpu_index = SINTER_VULKAN_BEST_DEVICE;
  uint32_t gpu_side = 4096;
  bool routes = false;  // Time a recorder's ways in and out, instead of the codecs alone.
  bool halves = false;  // That recorder may use 16-bit arithmetic.
  std::vector<Module> modules;

  // The same, with only the tasks and modules that `wanted` accepts.
  Options keeping(const std::function<bool(const Task&)>& wanted) const;
  bool has_work() const { return !tasks.empty() || !modules.empty(); }
};

// "RGBA8", or one of the float formats.
std::string pixel_format_name(sinter_pixel_format pixel_format);

// Exits after --help or a wrong call.
Options parse_options(int argc, char** argv);

}  // namespace sinter::bench
