#include "bench/task.h"

#include <fmt/core.h>

#include <array>

#include "format/format_traits.h"

namespace sinter::bench {

std::string Task::codec_name() const {
  std::string row(codec().name);
  if (!codec().streams()) return row;
  const sinter_format_info& info = format_info(format);
  return row.insert(row.find('_'), fmt::format("_{}x{}", info.block_width, info.block_height));
}

std::string Task::name() const {
  if (metric == Metric::kUniform) return codec_name();
  return fmt::format("{}/{}", codec_name(), kMetricNames[static_cast<size_t>(metric)]);
}

uint32_t Task::channels() const {
  if (codec().reads_floats) return 3;
  return metric == Metric::kTwoChannels ? 2 : codec().channels;
}

bool Task::is_rgbm() const { return codec().reads_floats && !format_info(format).is_hdr; }

EncodeOptions encode_options(const Task& task) {
  EncodeOptions options;
  options.format = task.format;
  options.quality = task.level;
  options.ignore_alpha = task.codec().channels < 4;
  options.usage = task.metric == Metric::kMaterial ? SINTER_USAGE_MATERIAL : SINTER_USAGE_COLOR;
  if (task.metric == Metric::kTwoChannels) {
    options.usage = SINTER_USAGE_NORMAL;
    options.allow_swizzle = true;
  }
  if (task.codec().reads_floats) options.usage = SINTER_USAGE_HDR;
  if (task.is_rgbm()) options.rgbm_range = kRgbmRange;
  options.metric =
      task.metric == Metric::kUniform ? SINTER_METRIC_UNIFORM : SINTER_METRIC_PERCEPTUAL;
  options.bc1_black = true;
  return options;
}

EncodePlan plan_of(const Task& task) {
  std::array<uint8_t, 16> memory{};
  const sinter_encode_desc desc =
      make_encode_desc({memory.data(), task.pixel_format, 1, 1, 0}, encode_options(task), memory);
  EncodePlan plan = plan_encode(&desc);
  plan.source.pixels = plan.blocks = nullptr;
  return plan;
}

}  // namespace sinter::bench
