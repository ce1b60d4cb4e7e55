// Where each input's texture goes.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "io/container.h"

namespace sinter {

struct FilePair {
  std::filesystem::path input, output;
};

struct OutputPlan {
  const Container* container;
  std::filesystem::path folder;  // Empty if the output is one named file.
  std::vector<FilePair> files;
};

// Touches nothing. `container` may be null. Throws a UsageError if the output names no container,
// is one of the inputs, or would be written twice.
OutputPlan plan_outputs(std::span<const std::filesystem::path> inputs,
                        const std::filesystem::path& output, const Container* container);

void create_output_folder(const OutputPlan& plan);

void require_inputs_spared(std::span<const FilePair> files);

}  // namespace sinter
