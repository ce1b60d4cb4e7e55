#include "tests/guarantees/round_trip.h"

#include <algorithm>
#include <cmath>

#include "decode/decode.h"

namespace sinter::test {

std::vector<Route> routes(const std::function<bool(const CodecLevel&)>& wanted) {
  std::vector<Route> all;
  for (const CodecLevel& each : every_codec_and_level()) {
    if (wanted(each)) all.insert(all.end(), {{each, false}, {each, true}});
  }
  return all;
}

std::string route_name(const testing::TestParamInfo<Route>& route) {
  return route.param.name() + (route.param.gpu ? "_gpu" : "_cpu");
}

Rgba random_color(std::mt19937& random) {
  Rgba color{};
  std::ranges::generate(color, [&] { return random() % 256; });
  return color;
}

void RoundTrip::TearDown() {
  gpu_.reset();
  Validated::TearDown();
}

std::vector<uint8_t> RoundTrip::encode(const Picture& picture, uint32_t level) {
  if (!GetParam().gpu) return Encoder().encode(picture.view(), options_for(codec(), level));
  if (!gpu_) gpu_.emplace(lavapipe());
  return gpu_->encode(picture.view(), options_for(codec(), level));
}

Picture RoundTrip::round_trip(const Picture& picture, sinter_color_space color_space,
                              bool truncate) {
  const Surface surface = {options_for(codec(), 0).format, color_space, picture.width,
                           picture.height, encode(picture)};
  Picture decoded = {picture.width, picture.height, std::vector<Rgba>(picture.pixels.size())};
  decode_rows(surface, [&](uint32_t y, std::span<const Texel> row) {
    for (uint32_t x = 0; x < picture.width; ++x) {
      std::ranges::transform(row[x], decoded.at(x, y).begin(), [&](float value) {
        return std::lround(truncate ? std::floor(value) : value);
      });
    }
  });
  return decoded;
}

int RoundTrip::worst_difference(const Picture& a, const Picture& b) {
  int worst = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    for (uint32_t c = 0; c < codec().channels; ++c) {
      worst = std::max(worst, std::abs(a.pixels[i][c] - b.pixels[i][c]));
    }
  }
  return worst;
}

}  // namespace sinter::test
