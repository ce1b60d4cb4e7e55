// The CPU encoders that Sinter is timed beside, behind one interface.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "bench/task.h"
#include "cpu/thread_pool.h"
#include "texture/image.h"

namespace sinter::bench {

struct CpuEncoder {
  std::string name;
  std::string level;
  sinter_format format;
  uint32_t channels;
  sinter_pixel_format pixel_format;  // Of the image that it is given.
  std::function<void(const Image& image, std::span<uint8_t> blocks)> encode;
};

// The stb_dxt and astcenc encoders with the channels and bit rate of some task. They run on `pool`,
// which has `threads` threads counting the caller's.
std::vector<CpuEncoder> make_peers(std::span<const Task> tasks, ThreadPool& pool, uint32_t threads);

}  // namespace sinter::bench
