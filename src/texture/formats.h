#pragma once

#include <sinter/sinter.hpp>
#include <vector>

namespace sinter {

// The format table, for searching by something other than a name.
inline std::vector<sinter_format_info> all_formats() {
  std::vector<sinter_format_info> formats;
  for (uint32_t format = SINTER_FORMAT_NONE + 1; format < SINTER_FORMAT_COUNT; ++format) {
    formats.push_back(format_info(static_cast<sinter_format>(format)));
  }
  return formats;
}

// Those with a row in the table of codecs.
inline std::vector<sinter_format_info> encodable_formats() {
  std::vector<sinter_format_info> formats = all_formats();
  std::erase_if(formats, [](const sinter_format_info& info) { return info.levels == 0; });
  return formats;
}

}  // namespace sinter
