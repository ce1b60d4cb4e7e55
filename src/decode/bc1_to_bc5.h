// The S3TC and RGTC formats, with the specification's real-valued interpolation.
#pragma once

#include "decode/block.h"

namespace sinter {

BlockTexels decode_bc1(const uint8_t* block);
BlockTexels decode_bc1a(const uint8_t* block);
BlockTexels decode_bc2(const uint8_t* block);
BlockTexels decode_bc3(const uint8_t* block);
BlockTexels decode_bc4(const uint8_t* block);  // As (r, 0, 0, 255).
BlockTexels decode_bc5(const uint8_t* block);  // As (r, g, 0, 255).

}  // namespace sinter
