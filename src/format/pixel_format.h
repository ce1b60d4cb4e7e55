// What the layers above need to know of a pixel format, beside its size.
#pragma once

#include <sinter/sinter.h>

namespace sinter {

constexpr bool has_four_channels(sinter_pixel_format pixel_format) {
  return pixel_format == SINTER_PIXEL_RGBA8 || pixel_format == SINTER_PIXEL_BGRA8 ||
         pixel_format == SINTER_PIXEL_RGBA16;
}

}  // namespace sinter
