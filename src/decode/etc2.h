// The ETC2 colour formats.
#pragma once

#include "decode/block.h"

namespace sinter {

BlockTexels decode_etc2(const uint8_t* block);
BlockTexels decode_etc2_a1(const uint8_t* block);
BlockTexels decode_etc2_rgba(const uint8_t* block);

}  // namespace sinter
