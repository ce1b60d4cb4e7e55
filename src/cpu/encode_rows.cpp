#include "cpu/encode_rows.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace sinter {
namespace {

constexpr size_t kMaxPixelBytes = 8;
constexpr size_t kMaxBlockBytes = 16;

// Encodes one group of lanes through scratch memory, so that no byte past the edge is touched.
void encode_padded_group(const EncodePlan& plan, const KernelSet& set, uint32_t column,
                         uint32_t row) {
  constexpr size_t kPitch = kMaxPixelBytes * kMaxLanes * kBlockSide;
  std::array<uint8_t, kPitch * kBlockSide> pixels;
  std::array<uint8_t, kMaxLanes * kMaxBlockBytes> blocks;
  for (uint32_t y = 0; y < kBlockSide; ++y) {
    copy_padded_row(plan, column * kBlockSide, row * kBlockSide + y, set.lanes * kBlockSide,
                    &pixels[y * kPitch]);
  }
  set.kernels[plan.codec]({pixels.data(), kPitch, set.lanes, plan.variant, blocks.data()});
  const size_t block_bytes = kCodecs[plan.codec].block_bytes;
  std::memcpy(plan.blocks + row * plan.blocks_row_pitch + column * block_bytes, blocks.data(),
              std::min(set.lanes, plan.blocks_wide - column) * block_bytes);
}

}  // namespace

void encode_rows(const EncodePlan& plan, const KernelSet& set, uint32_t first, uint32_t last) {
  const sinter_image& source = plan.source;
  for (uint32_t row = first; row < last; ++row) {
    const bool full_height = row < source.height / kBlockSide;
    const uint32_t in_place = full_height ? source.width / kBlockSide / set.lanes * set.lanes : 0;
    set.kernels[plan.codec](
        {static_cast<const uint8_t*>(source.pixels) + source.row_pitch * row * kBlockSide,
         source.row_pitch, in_place, plan.variant, plan.blocks + row * plan.blocks_row_pitch});
    for (uint32_t column = in_place; column < plan.blocks_wide; column += set.lanes) {
      encode_padded_group(plan, set, column, row);
    }
  }
}

}  // namespace sinter
