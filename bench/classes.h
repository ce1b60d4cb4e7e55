// Gives each codec the kinds of image that it is meant for.
#pragma once

#include <string>
#include <vector>

#include "bench/options.h"

namespace sinter::bench {

struct ClassRun {
  std::string name;  // "photo+albedo+ui".
  Options options;   // With the folders of those classes, and the tasks that suit them.
};

// Leaves out the classes that no task suits. Throws if a folder of another is missing.
std::vector<ClassRun> split_by_class(const Options& options);

}  // namespace sinter::bench
