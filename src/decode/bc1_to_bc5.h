// The S3TC and RGTC formats, with the specification's real-valued interpolation.
#pragma once

#include "decode/block.h"

namespace sinter {

BlockTexels decode_bc1(const uint8_t* block);
BlockTexels decode_bc1a(const uint8_t* block);
BlockTexels decode_bc2(const uint8_t* block);
BlockTexels decode_bc3(const uint8_t* block);

// BC4 is one such channel, and BC5 two.
void decode_rgtc_channel(const uint8_t* block, size_t channel, BlockTexels& texels);
void decode_signed_rgtc_channel(const uint8_t* block, size_t channel, BlockTexels& texels);

}  // namespace sinter
