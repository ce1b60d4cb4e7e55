// The images under test.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "texture/image.h"

namespace sinter::bench {

// One image, with the same values in each layout that some encoder reads.
struct Source {
  std::vector<Image> layouts;

  // What results are scored against: RGBA8, or RGBA16F.
  const Image& original() const { return layouts.front(); }
  bool is_float() const { return original().pixel_format() == SINTER_PIXEL_RGBA16F; }
  const Image& as(sinter_pixel_format pixel_format) const;
};

using Corpus = std::vector<Source>;

// A folder stands for the images directly in it. Float ones are rounded to `float_format`.
Corpus load_corpus(std::span<const std::filesystem::path> inputs, sinter_pixel_format float_format);

double count_texels(const Corpus& corpus);

}  // namespace sinter::bench
