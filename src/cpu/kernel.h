// The entry points of kernel.cpp, which is compiled once per codec and instruction set.
#pragma once

#include <cstddef>
#include <cstdint>

#include "format/variant.h"

namespace sinter {

// Blocks that lie side by side in one row of blocks.
struct BlockRun {
  const uint8_t* pixels;
  size_t row_pitch;
  uint32_t count;  // A multiple of the kernel's lanes.
  Variant variant;
  const uint32_t* table;  // For a streaming codec.
  uint8_t* blocks;
};

using Kernel = void(const BlockRun& run);

}  // namespace sinter
