// The images under test, and the score of an encoder's blocks for them.
#pragma once

#include <filesystem>
#include <sinter/sinter.hpp>
#include <span>
#include <vector>

#include "bench/options.h"
#include "format/encode_plan.h"
#include "texture/image.h"

namespace sinter::bench {

// One image in each 8-bit layout.
struct Source {
  Image r8, rg8, rgba8;

  const Image& narrowest_for(uint32_t channels) const {
    return channels == 1 ? r8 : channels == 2 ? rg8 : rgba8;
  }
};

using Corpus = std::vector<Source>;
using Blocks = std::vector<uint8_t>;

// A folder stands for the PNG and JPEG files directly in it.
Corpus load_corpus(std::span<const std::filesystem::path> inputs);

double count_texels(const Corpus& corpus);

// Options with which the C API picks this task's row of the codec table.
EncodeOptions encode_options(const Task& task);

// What those options resolve to, for RGBA8 pixels. It names no memory.
EncodePlan plan_of(const Task& task);

// The mean of the images' PSNRs over `channels`, with BC4 and BC5 interpolated exactly. `blocks`
// has an entry for each image. Two channels in ASTC are taken to be swizzled.
double mean_psnr(const Corpus& corpus, std::vector<Blocks> blocks, sinter_format format,
                 uint32_t channels);

}  // namespace sinter::bench
