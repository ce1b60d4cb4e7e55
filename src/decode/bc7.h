#pragma once

#include "decode/block.h"

namespace sinter {

// A block of the reserved mode gives transparent black.
BlockTexels decode_bc7(const uint8_t* block);

}  // namespace sinter
