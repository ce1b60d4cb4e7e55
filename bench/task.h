// One thing to measure.
#pragma once

#include <sinter/sinter.hpp>
#include <string>
#include <vector>

#include "format/codec_table.h"
#include "format/encode_plan.h"
#include "format/variant.h"

namespace sinter::bench {

// The metrics, by their numbers.
inline const std::vector<std::string> kMetricNames = {"uniform", "perceptual", "material",
                                                      "normal"};

// Of the RGBM codecs.
inline constexpr float kRgbmRange = 16;

// A row of the codec table for one format, at one level and under one metric.
struct Task {
  size_t codec_index;
  sinter_format format;
  uint32_t level;
  Metric metric = Metric::kUniform;
  // The source, unless a CPU can read it with fewer channels.
  sinter_pixel_format pixel_format = SINTER_PIXEL_RGBA8;

  // With the block size if the codec has several: "astc_6x6_rgb".
  std::string codec_name() const;
  // That, with the metric unless it is uniform.
  std::string name() const;
  // Those that it reads and is scored on.
  uint32_t channels() const;
  bool is_rgbm() const;
  const Codec& codec() const { return kCodecs[codec_index]; }
};

// Options with which the C API picks this task's row of the codec table.
EncodeOptions encode_options(const Task& task);

// What those options resolve to, for the task's pixels. It names no memory.
EncodePlan plan_of(const Task& task);

}  // namespace sinter::bench
