#include "bench/classes.h"

#include <fmt/ranges.h>

#include <stdexcept>

namespace sinter::bench {
namespace {

struct ClassGroup {
  std::vector<std::string> folders;
  uint32_t channels;
  bool is_material = false;

  bool suits(const Task& task) const {
    if (task.channels() != channels) return false;
    if (!is_material) return task.metric != Metric::kMaterial;
    return task.codec().format == "bc7" && task.metric != Metric::kPerceptual;
  }
};

std::vector<std::filesystem::path> find_folders(const Options& options, const ClassGroup& group) {
  std::vector<std::filesystem::path> paths;
  for (const std::filesystem::path& input : options.inputs) {
    for (const std::string& folder : group.folders) {
      if (!std::filesystem::is_directory(paths.emplace_back(input / folder))) {
        throw std::runtime_error(paths.back().string() + ": --by-class needs this folder");
      }
    }
  }
  return paths;
}

}  // namespace

std::vector<ClassRun> split_by_class(const Options& options) {
  std::vector<ClassRun> runs;
  for (const ClassGroup& group :
       {ClassGroup{{"photo", "albedo", "ui"}, 3}, ClassGroup{{"rgba"}, 4},
        ClassGroup{{"nrm"}, 4, true}, ClassGroup{{"gray"}, 1}, ClassGroup{{"normal"}, 2}}) {
    Options part = options;
    std::erase_if(part.tasks, [&](const Task& task) { return !group.suits(task); });
    std::erase_if(part.modules, [&](const Module& each) { return !group.suits(each.task); });
    if (part.tasks.empty() && part.modules.empty()) continue;
    part.inputs = find_folders(options, group);
    runs.push_back({fmt::format("{}", fmt::join(group.folders, "+")), part});
  }
  return runs;
}

}  // namespace sinter::bench
