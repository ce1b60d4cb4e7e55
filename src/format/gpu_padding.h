// How each family of GPUs pads an ASTC texture's grid of blocks.
#pragma once

#include <sinter/sinter.h>

#include <cstdint>

namespace sinter {

struct BlockGrid {
  uint32_t columns, rows;

  uint64_t blocks() const { return uint64_t{columns} * rows; }
  bool operator==(const BlockGrid&) const = default;
};

// The grid that a driver allocates to hold `grid`. It would not pad that one again.
BlockGrid padded_grid(sinter_gpu_family gpu, BlockGrid grid);

// The grid of the most blocks that fits in `limit` and is not padded; 0 x 0 if there is none.
BlockGrid largest_unpadded_grid(sinter_gpu_family gpu, BlockGrid limit);

}  // namespace sinter
