// The quality of an encoder's blocks.
#pragma once

#include "bench/corpus.h"

namespace sinter::bench {

using Blocks = std::vector<uint8_t>;

// The mean of the images' PSNRs over `channels`, with BC4 and BC5 interpolated exactly, or for
// float images of their multi-exposure PSNRs. `blocks` has an entry for each image. Two channels in
// ASTC are taken to be swizzled, and floats in an LDR format to be RGBM.
double mean_psnr(const Corpus& corpus, std::vector<Blocks> blocks, sinter_format format,
                 uint32_t channels);

}  // namespace sinter::bench
