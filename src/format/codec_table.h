// codecs/table.h as C++ data. Back ends keep their own arrays in the same order.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sinter {

struct Codec {
  std::string_view name;
  std::string_view format;  // For sinter_find_format().
  uint32_t channels;
  bool is_signed;
  uint32_t block_bytes;
  uint32_t levels;
};

inline constexpr std::array kCodecs = {
#define SN_CODEC(name, format, channels, is_signed, block_bytes, levels, header) \
  Codec{#name, format, channels, is_signed, block_bytes, levels},
#include "codecs/table.h"
#undef SN_CODEC
};

}  // namespace sinter
