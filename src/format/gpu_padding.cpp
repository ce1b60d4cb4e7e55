// The measurements behind every rule are Ignacio Castaño's: "The True Size of ASTC Textures".
#include "format/gpu_padding.h"

#include <algorithm>
#include <array>
#include <bit>

namespace sinter {
namespace {

template <uint32_t kMultiple>
uint32_t align(uint32_t count) {
  return (count + kMultiple - 1) / kMultiple * kMultiple;
}

uint32_t power_of_two(uint32_t count) { return std::bit_ceil(count); }

uint32_t power_of_two_or_align_32(uint32_t count) {
  return std::min(power_of_two(count), align<32>(count));
}

// Our fit to Xclipse's measurements, for which no formula is published. It gives all 84: tiles of
// 16x16 blocks, or of 64x64 where those take at most half as much again.
BlockGrid with_large_tiles_if_cheap(BlockGrid small_tiles) {
  const BlockGrid large_tiles = {align<64>(small_tiles.columns), align<64>(small_tiles.rows)};
  return 2 * large_tiles.blocks() <= 3 * small_tiles.blocks() ? large_tiles : small_tiles;
}

struct Family {
  const char* name;
  uint32_t (*pad_columns)(uint32_t);
  uint32_t (*pad_rows)(uint32_t);
  BlockGrid (*pad_further)(BlockGrid) = nullptr;
};

// In the order of sinter_gpu_family.
constexpr std::array kFamilies = {
    Family{"any", align<1>, align<1>},
    Family{"powervr", power_of_two, power_of_two},
    Family{"apple", power_of_two_or_align_32, power_of_two_or_align_32},
    // The article's formula leaves the rows alone, but then misses 62 of its own 84 measurements.
    Family{"adreno-740", align<16>, align<16>},
    Family{"adreno-640", align<4>, align<1>},
    Family{"mali", align<4>, align<4>},
    Family{"xclipse", align<16>, align<16>, with_large_tiles_if_cheap},
};
static_assert(kFamilies.size() == SINTER_GPU_COUNT);

}  // namespace

BlockGrid padded_grid(sinter_gpu_family gpu, BlockGrid grid) {
  const Family& family = kFamilies[gpu];
  const BlockGrid padded = {family.pad_columns(grid.columns), family.pad_rows(grid.rows)};
  return family.pad_further == nullptr ? padded : family.pad_further(padded);
}

BlockGrid largest_unpadded_grid(sinter_gpu_family gpu, BlockGrid limit) {
  BlockGrid best{};
  for (uint32_t columns = limit.columns; columns > 0; --columns) {
    if (kFamilies[gpu].pad_columns(columns) != columns) continue;
    for (BlockGrid grid = {columns, limit.rows}; grid.blocks() > best.blocks(); --grid.rows) {
      if (padded_grid(gpu, grid) == grid) best = grid;
    }
  }
  return best;
}

}  // namespace sinter

const char* sinter_gpu_family_name(sinter_gpu_family gpu) {
  return gpu < SINTER_GPU_COUNT ? sinter::kFamilies[gpu].name : nullptr;
}
