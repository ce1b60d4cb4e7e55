// From what the user asked for to a block format and a colour space.
#pragma once

#include <sinter/sinter.h>

#include <optional>
#include <string>

#include "io/container.h"

namespace sinter {

struct FormatRequest {
  std::string format = "auto";  // A format's name, or r, rg, rgb, rgba or auto.
  sinter_usage usage = SINTER_USAGE_COLOR;
  sinter_color_space color_space = SINTER_COLOR_SPACE_UNSPECIFIED;
  std::optional<uint32_t> target;  // SINTER_FEATURE_* bits. The default is the desktop's.
};

struct FormatChoice {
  sinter_format format;
  sinter_color_space color_space;
  uint32_t color_channels;  // Of R, G and B, how many the request is for.
  bool ignore_alpha;
  bool loses_alpha;  // The source uses alpha, and the request did not say to drop it.
};

// `source_channels` are those in use, 1 to 4. Throws a UsageError if the request cannot be met.
FormatChoice resolve_format(const FormatRequest& request, const Container& container,
                            uint32_t source_channels);

// "bc1, bc4, ...": the formats among `features` that have an encoder.
std::string list_encodable_formats(uint32_t features = ~0U);

}  // namespace sinter
