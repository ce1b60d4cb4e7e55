#include "bench/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "format/format_traits.h"

namespace sinter::bench {
namespace {

const std::map<std::string, sinter_pixel_format> kFloatFormats = {
    {"RGBA16F", SINTER_PIXEL_RGBA16F},
    {"RGBA32F", SINTER_PIXEL_RGBA32F},
    {"R11G11B10F", SINTER_PIXEL_R11G11B10F}};

// Each codec with each of its formats.
std::vector<Task> list_codecs() {
  std::vector<Task> codecs;
  for (size_t index = 0; index < kCodecs.size(); ++index) {
    for (const sinter_format_info& info : all_formats()) {
      if (kCodecs[index].serves(info.name)) codecs.push_back({index, info.format, 0});
    }
  }
  return codecs;
}

// The row's name, that with the block size, and the format's or "rgbm".
std::set<std::string> names_of(const Task& task) {
  return {std::string(task.codec().name), task.codec_name(),
          task.is_rgbm() ? "rgbm" : format_info(task.format).name};
}

// All 14 sizes of ASTC would take most of the time.
bool runs_by_default(const Task& task) {
  const sinter_format_info& info = format_info(task.format);
  return info.block_width == info.block_height && info.block_width <= 8;
}

// A metric is left out where the library would not use it.
std::vector<Task> select_tasks(const std::string& name, const std::vector<uint32_t>& levels,
                               const std::vector<std::string>& metrics,
                               sinter_pixel_format float_format) {
  std::vector<Task> tasks;
  for (Task task : list_codecs()) {
    if (!names_of(task).contains(name)) continue;
    if (task.codec().reads_floats) task.pixel_format = float_format;
    for (const std::string& metric : metrics) {
      task.metric =
          static_cast<Metric>(std::ranges::find(kMetricNames, metric) - kMetricNames.begin());
      for (task.level = 0; task.level < task.codec().levels; ++task.level) {
        if (!levels.empty() && std::ranges::count(levels, task.level) == 0) continue;
        const EncodePlan plan = plan_of(task);
        if (plan.codec == task.codec_index && plan.variant.metric == task.metric) {
          tasks.push_back(task);
        }
      }
    }
  }
  return tasks;
}

// A module that serves several block sizes runs at those of --codec, if that names its codec.
std::vector<Task> keep_chosen_sizes(std::vector<Task> tasks, const std::vector<Task>& chosen) {
  const auto is_chosen = [&](const Task& task) {
    return std::ranges::any_of(
        chosen, [&](const Task& each) { return each.codec_name() == task.codec_name(); });
  };
  if (std::ranges::any_of(tasks, is_chosen)) std::erase_if(tasks, std::not_fn(is_chosen));
  return tasks;
}

std::map<std::string, sinter_isa> isas_by_name() {
  std::map<std::string, sinter_isa> isas;
  for (uint32_t value = 0; value < SINTER_ISA_COUNT; ++value) {
    const auto isa = static_cast<sinter_isa>(value);
    isas[sinter_isa_name(isa)] = isa;
  }
  return isas;
}

}  // namespace

Options Options::keeping(const std::function<bool(const Task&)>& wanted) const {
  Options part = *this;
  std::erase_if(part.tasks, std::not_fn(wanted));
  std::erase_if(part.modules, [&](const Module& each) { return !wanted(each.task); });
  return part;
}

std::string pixel_format_name(sinter_pixel_format pixel_format) {
  for (const auto& [name, value] : kFloatFormats) {
    if (value == pixel_format) return name;
  }
  return "RGBA8";
}

Options parse_options(int argc, char** argv) {
  std::vector<std::string> codecs;
  std::set<std::string> names, all_codecs;
  for (const Task& task : list_codecs()) {
    if (runs_by_default(task)) codecs.push_back(task.codec_name());
    names.merge(names_of(task));
    all_codecs.insert({std::string(task.codec().name), task.codec_name()});
  }
  const std::map<std::string, sinter_isa> isas = isas_by_name();

  Options options;
  std::vector<uint32_t> levels;
  std::vector<std::pair<std::string, std::string>> modules;
  std::vector<std::string> metrics = {"uniform"};
  std::string float_format = pixel_format_name(options.float_format);
  std::string isa = "best";
  std::string device = "both";
  CLI::App app("Prints the quality and speed of Sinter's codecs beside their peers.");
  const auto comma_list = [](CLI::Option* option) {
    return option->delimiter(',')->allow_extra_args(false);
  };
  app.add_option("inputs", options.inputs, "Images, or folders of them")
      ->required()
      ->check(CLI::ExistingPath);
  comma_list(
      app.add_option("--codec", codecs,
                     "Codecs or formats; by default all, with ASTC at 4x4, 5x5, 6x6 and 8x8"))
      ->check(CLI::IsMember(names));
  comma_list(app.add_option("--level", levels, "Levels; all by default"))
      ->check(CLI::Range(0U, SINTER_MAX_QUALITY));
  comma_list(app.add_option("--metric", metrics, "Metrics; uniform by default"))
      ->check(CLI::IsMember(kMetricNames));
  app.add_option("--float-format", float_format, "The pixels that float images are passed as")
      ->transform(CLI::IsMember(kFloatFormats, CLI::ignore_case))
      ->capture_default_str();
  app.add_flag("--by-class", options.by_class,
               "Run each codec on its own classes: subfolders such as gray and rgba");
  app.add_option("--device", device, "'both' passes over a software GPU, and 'gpu' takes it")
      ->check(CLI::IsMember({"both", "cpu", "gpu"}))
      ->capture_default_str();
  app.add_option("--threads", options.threads, "CPU threads; 0 for one per core")
      ->capture_default_str();
  app.add_option("--isa", isa, "CPU instruction set")->check(CLI::IsMember(isas));
  app.add_option("--runs", options.runs, "CPU runs, of which the best counts")
      ->check(CLI::Range(1, 1000))
      ->capture_default_str();
  app.add_flag("!--no-peers", options.peers, "Leave out astcenc and stb");
  app.add_flag("--mips", options.mips, "Time what a full chain of mips adds, on the CPU");
  app.add_flag("--routes", options.routes,
               "Time images, regions and mips in a recorder, on the GPU");
  app.add_flag("--half", options.halves, "Let --routes use 16-bit arithmetic");
  app.add_option("--gpu-index", options.gpu_index, "The Vulkan device, as `sinter devices` lists");
  app.add_option("--gpu-side", options.gpu_side, "The side of the GPU's inputs")
      ->check(CLI::IsMember({256, 512, 1024, 2048, 4096}))
      ->capture_default_str();
  app.add_option("--spirv", modules, "Also time FILE, which is encode.comp around CODEC")
      ->type_name("CODEC FILE")
      ->allow_extra_args(false)
      ->check(CLI::IsMember(all_codecs).application_index(0))
      ->check(CLI::Validator(CLI::ExistingFile).application_index(1));
  const auto tasks_of = [&](const std::string& name) {
    return select_tasks(name, levels, metrics, options.float_format);
  };
  try {
    app.parse(argc, argv);
    options.float_format = kFloatFormats.at(float_format);
    for (const std::string& name : codecs) {
      std::ranges::copy(tasks_of(name), std::back_inserter(options.tasks));
    }
    if (options.tasks.empty())
      throw CLI::ValidationError("no such codec has that level and metric");
  } catch (const CLI::ParseError& failure) {
    std::exit(app.exit(failure) == 0 ? 0 : 2);
  }

  for (const auto& [name, file] : modules) {
    for (const Task& task : keep_chosen_sizes(tasks_of(name), options.tasks)) {
      options.modules.push_back({task, file});
    }
  }
  options.isa = isas.at(isa);
  options.cpu = device != "gpu";
  options.gpu = device != "cpu";
  return options;
}

}  // namespace sinter::bench
