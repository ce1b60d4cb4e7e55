#pragma once

#include "io/input_file.h"
#include "io/output_file.h"
#include "texture/image.h"

namespace sinter {

Image read_png(const InputFile& file);

// `image` is R8 or RGBA8. Alpha is left out if every pixel is opaque.
void write_png(const Image& image, OutputFile& file);

}  // namespace sinter
