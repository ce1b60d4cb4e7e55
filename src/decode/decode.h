// Decodes a surface. A format without a decoder throws an Error that says so.
#pragma once

#include <functional>
#include <span>

#include "decode/block.h"
#include "texture/image.h"
#include "texture/texture.h"

namespace sinter {

// Hands over each row of texels from the top, holding one row of blocks at a time.
void decode_rows(const Surface& surface,
                 const std::function<void(uint32_t y, std::span<const Texel> row)>& receive);

// R8 for a one-channel format, else RGBA8. Fractions are truncated, as Mesa and Pillow do.
Image decode_image(const Surface& surface);

}  // namespace sinter
