// The structural similarity of Wang, Bovik, Sheikh and Simoncelli (2004), from a stream of rows.
#pragma once

#include <span>
#include <vector>

#include "decode/block.h"

namespace sinter {

// The window is an 11x11 Gaussian with a deviation of 1.5, at every place where it lies inside the
// image. It is cut to fit a shorter side. Only a window's height of rows is held.
class SsimMeter {
 public:
  SsimMeter(uint32_t width, uint32_t height);

  void add_row(std::span<const Texel> first, std::span<const Texel> second);

  // After the last row: the mean over all windows and the first `channels` channels.
  double mean(uint32_t channels) const;

 private:
  // Of the two images' samples. In these terms, floats lose nothing when the images are alike.
  struct Pair {
    Texel sum, difference;
  };
  // A weighted mean of pairs, and of their squares.
  struct Moments {
    Pair mean, mean_square;
    inline void add(float weight, const Moments& other);
  };

  void blur_columns();
  void score_windows();

  size_t width_;
  std::vector<float> across_, down_;  // The window's weights.
  std::vector<Pair> ring_;            // The last rows.
  std::vector<Moments> columns_;
  size_t rows_ = 0, windows_ = 0;
  std::array<double, 4> totals_{};
};

}  // namespace sinter
