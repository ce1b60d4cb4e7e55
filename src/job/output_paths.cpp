#include "job/output_paths.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "job/job.h"

namespace sinter {
namespace {

namespace fs = std::filesystem;

// One spelling for each file. A path that cannot be resolved fails later, when it is opened.
fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path result = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : result;
}

void require_distinct_outputs(std::span<const FilePair> files) {
  std::map<fs::path, fs::path> writers;
  for (const auto& [input, output] : files) {
    if (const auto [earlier, is_new] = writers.emplace(resolved(output), input); !is_new) {
      throw UsageError(fmt::format("{} and {} would both write {}", earlier->second.string(),
                                   input.string(), output.string()),
                       "rename one, or encode them to different folders");
    }
  }
}

}  // namespace

OutputPlan plan_outputs(std::span<const fs::path> inputs, const fs::path& output,
                        const Container* container) {
  if (output.empty()) throw UsageError("the output has no name", "give one after -o");
  const Container* by_extension = find_container(extension_of(output));
  std::error_code ignored;
  const bool names_folder = !output.has_filename() || fs::is_directory(output, ignored);

  OutputPlan plan{};
  if (by_extension != nullptr && inputs.size() == 1) {
    if (container != nullptr && container != by_extension) {
      throw UsageError(fmt::format("{}: is not a .{} file", output.string(), container->name),
                       "drop --container, or change the extension");
    }
    plan = {by_extension, {}, {{inputs.front(), output}}};
  } else if (by_extension != nullptr && !names_folder) {
    throw UsageError(output.string() + ": one file cannot take several inputs", "name a folder");
  } else if (names_folder || inputs.size() > 1 || container != nullptr) {
    plan = {container != nullptr ? container : &containers().front(), output, {}};
    for (const fs::path& input : inputs) {
      plan.files.push_back(
          {input, output / input.filename().replace_extension(plan.container->name)});
    }
  } else {
    throw UsageError(output.string() + ": the extension names no container",
                     "end it in .ktx2, .dds or .astc");
  }
  require_distinct_outputs(plan.files);
  require_inputs_spared(plan.files);
  return plan;
}

void create_output_folder(const OutputPlan& plan) {
  if (plan.folder.empty()) return;
  std::error_code error;
  fs::create_directories(plan.folder, error);
  if (error) {
    throw FileError(plan.folder, fmt::format("cannot create the folder ({})", error.message()),
                    "choose another output");
  }
}

void require_inputs_spared(std::span<const FilePair> files) {
  std::set<fs::path> inputs;
  for (const FilePair& pair : files) inputs.insert(resolved(pair.input));
  for (const auto& [input, output] : files) {
    std::error_code ignored;
    // equivalent() sees through a file system that ignores letter case.
    if (inputs.contains(resolved(output)) || fs::equivalent(input, output, ignored)) {
      throw UsageError(output.string() + ": is also an input", "choose another output");
    }
  }
}

}  // namespace sinter
