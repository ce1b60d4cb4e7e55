#include "job/backend.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "texture/formats.h"
#include "texture/image.h"

namespace sinter {
namespace {

bool switches_after_one_strip(uint64_t side, double cpu_texels_per_second, bool gpu_is_open) {
  constexpr uint64_t kStrip = 1 << 20;
  return gpu_would_finish_first(side * side, kStrip, kStrip / cpu_texels_per_second, gpu_is_open);
}

TEST(AutoDevice, StartsAGpuOnlyForAJobThatRepaysIt) {
  EXPECT_FALSE(switches_after_one_strip(4096, 0.1e9, false));  // 0.16 s on the CPU.
  EXPECT_TRUE(switches_after_one_strip(16384, 0.1e9, false));  // 2.7 s.
  EXPECT_FALSE(switches_after_one_strip(32768, 6e9, false));   // Faster than the transfers.
}

TEST(AutoDevice, CountsNoStartUpForAnOpenGpu) {
  EXPECT_TRUE(switches_after_one_strip(4096, 0.1e9, true));
  EXPECT_FALSE(switches_after_one_strip(4096, 6e9, true));
}

TEST(AutoDevice, StaysOnTheCpuWithNoEstimateOrLittleLeft) {
  EXPECT_FALSE(gpu_would_finish_first(1 << 30, 0, 1e-6, true));
  EXPECT_FALSE(gpu_would_finish_first(1 << 30, (1 << 30) - (1 << 20), 10, false));
}

TEST(Backend, StripsGiveTheBytesOfOneCall) {
  Image image(1021, 1099, SINTER_PIXEL_R8);
  std::ranges::generate(image.bytes(), std::minstd_rand());
  BackendOptions one_thread;
  one_thread.device = Device::kCpu;
  one_thread.threads = 1;
  Backend backend(one_thread);
  for (const sinter_format_info& info : encodable_formats()) {
    const EncodeOptions options{.format = info.format, .quality = 0};
    std::vector<uint8_t> blocks(blocks_size(image.view(), options));
    int strips = 0;
    backend.encode(image.view(), options, blocks, [&](double /*done*/) { ++strips; });
    EXPECT_GT(strips, 1);
    EXPECT_TRUE(blocks == Encoder().encode(image.view(), options)) << info.name;
  }
}

}  // namespace
}  // namespace sinter
