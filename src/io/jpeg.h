#pragma once

#include "io/input_file.h"
#include "texture/image.h"

namespace sinter {

Image read_jpeg(const InputFile& file);

}  // namespace sinter
