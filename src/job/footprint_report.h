// What a texture takes on each family of GPUs, and on the devices at hand.
#pragma once

#include <optional>
#include <sinter/sinter.hpp>
#include <string>
#include <vector>

namespace sinter {

struct FootprintRequest {
  std::string size;    // "512x512".
  std::string format;  // A block format, under any of its names.
  // Without one: every family, and each Vulkan device that samples the format.
  std::optional<sinter_gpu_family> gpu;
  bool mips = false;
};

struct FootprintRow {
  std::string gpu;          // A family's name, or a device's.
  std::string device_kind;  // Empty for a family.
  uint64_t bytes;
  double bits_per_texel;  // Over the texels of the first level.
  bool is_estimate;
  std::vector<std::string> advice;
};

struct FootprintReport {
  sinter_footprint_desc texture;
  FootprintRow nominal;
  std::vector<FootprintRow> rows;
  std::vector<std::string> remarks;  // On where the figures come from.
  std::vector<std::string> warnings;
};

// Throws a UsageError for a size or a format that is not one.
FootprintReport report_footprint(const FootprintRequest& request);

}  // namespace sinter
