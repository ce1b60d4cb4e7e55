// Encodes a picture with one codec, level and back end, and decodes it again. ASTC is decoded by
// libastcenc; the BC decoders share nothing with the codecs, and tests/decode holds them to
// Pillow's.
#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <sinter/vulkan.hpp>

#include "tests/core/patterns.h"
#include "tests/vulkan/support.h"

namespace sinter::test {

struct Route : CodecLevel {
  bool gpu;
};

// Both back ends, for the codecs and levels that `wanted` accepts.
std::vector<Route> routes(const std::function<bool(const CodecLevel&)>& wanted);
std::string route_name(const testing::TestParamInfo<Route>& route);

Rgba random_color(std::mt19937& random);

class RoundTrip : public Validated, public testing::WithParamInterface<Route> {
 protected:
  void TearDown() override;

  static const Codec& codec() { return GetParam().codec; }

  std::vector<uint8_t> encode(const Picture& picture, uint32_t level = GetParam().level);

  // The fractions of BC1, BC4 and BC5 are rounded, or else truncated as Mesa's and Pillow's are.
  Picture round_trip(const Picture& picture,
                     sinter_color_space color_space = SINTER_COLOR_SPACE_LINEAR,
                     bool truncate = false);

  // The largest difference in any of the codec's channels.
  static int worst_difference(const Picture& a, const Picture& b);

 private:
  std::optional<VulkanEncoder> gpu_;
};

}  // namespace sinter::test
