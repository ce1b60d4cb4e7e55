#pragma once

#include "io/input_file.h"
#include "texture/image.h"

namespace sinter {

// The stored values, upright and never colour-converted. Gray is R8 or R16, and all else is RGBA8
// or RGBA16. Throws a FileError.
Image read_image(const InputFile& file);

}  // namespace sinter
