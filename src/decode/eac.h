// EAC: the alpha of ETC2, and the formats of one and two channels with 11 bits each.
#pragma once

#include "decode/block.h"

namespace sinter {

void decode_eac_alpha(const uint8_t* block, BlockTexels& texels);
void decode_eac_channel(const uint8_t* block, size_t channel, BlockTexels& texels);
void decode_signed_eac_channel(const uint8_t* block, size_t channel, BlockTexels& texels);

}  // namespace sinter
