#include "decode/ssim.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sinter {
namespace {

constexpr uint32_t kWindowSide = 11;
constexpr double kDeviation = 1.5;
// (0.01 * 255)^2 and (0.03 * 255)^2, which keep the two ratios steady near 0.
constexpr float kMeanFloor = 6.5025F, kVarianceFloor = 58.5225F;

std::vector<float> gaussian(uint32_t taps) {
  std::vector<double> curve(taps);
  for (uint32_t i = 0; i < taps; ++i) {
    const double distance = (i - (taps - 1) / 2.0) / kDeviation;
    curve[i] = std::exp(-distance * distance / 2);
  }
  const double total = std::reduce(curve.begin(), curve.end());
  std::vector<float> weights(taps);
  for (uint32_t i = 0; i < taps; ++i) weights[i] = static_cast<float>(curve[i] / total);
  return weights;
}

Texel plus_weighted(Texel total, float weight, Texel value) {
  for (size_t c = 0; c < total.size(); ++c) total[c] += weight * value[c];
  return total;
}

Texel squared(Texel value) {
  for (float& each : value) each *= each;
  return value;
}

// With s = x + y and d = x - y, (2xy + k) / (x^2 + y^2 + k) is this function of s^2 and d^2.
// The same holds of their variances.
float likeness(float of_sum, float of_difference, float floor) {
  return 1 - of_difference / ((of_sum + of_difference) / 2 + floor);
}

}  // namespace

SsimMeter::SsimMeter(uint32_t width, uint32_t height)
    : width_(width),
      across_(gaussian(std::min(width, kWindowSide))),
      down_(gaussian(std::min(height, kWindowSide))),
      ring_(down_.size() * width),
      columns_(width) {}

void SsimMeter::add_row(std::span<const Texel> first, std::span<const Texel> second) {
  Pair* row = &ring_[rows_++ % down_.size() * width_];
  for (size_t x = 0; x < width_; ++x) {
    row[x] = {plus_weighted(first[x], 1, second[x]), plus_weighted(first[x], -1, second[x])};
  }
  if (rows_ < down_.size()) return;
  blur_columns();
  score_windows();
}

void SsimMeter::blur_columns() {
  std::ranges::fill(columns_, Moments{});
  for (size_t y = 0; y < down_.size(); ++y) {
    const Pair* row = &ring_[(rows_ + y) % down_.size() * width_];
    for (size_t x = 0; x < width_; ++x) {
      columns_[x].add(down_[y], {row[x], {squared(row[x].sum), squared(row[x].difference)}});
    }
  }
}

void SsimMeter::score_windows() {
  for (size_t left = 0; left + across_.size() <= width_; ++left, ++windows_) {
    Moments window{};
    for (size_t x = 0; x < across_.size(); ++x) window.add(across_[x], columns_[left + x]);
    const Texel sum = squared(window.mean.sum), difference = squared(window.mean.difference);
    for (size_t c = 0; c < totals_.size(); ++c) {
      totals_[c] += likeness(sum[c], difference[c], kMeanFloor) *
                    likeness(window.mean_square.sum[c] - sum[c],
                             window.mean_square.difference[c] - difference[c], kVarianceFloor);
    }
  }
}

inline void SsimMeter::Moments::add(float weight, const Moments& other) {
  mean = {plus_weighted(mean.sum, weight, other.mean.sum),
          plus_weighted(mean.difference, weight, other.mean.difference)};
  mean_square = {plus_weighted(mean_square.sum, weight, other.mean_square.sum),
                 plus_weighted(mean_square.difference, weight, other.mean_square.difference)};
}

double SsimMeter::mean(uint32_t channels) const {
  return std::reduce(totals_.begin(), totals_.begin() + channels) /
         static_cast<double>(windows_ * channels);
}

}  // namespace sinter
