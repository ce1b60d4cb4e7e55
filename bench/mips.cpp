#include "bench/mips.h"

#include <fmt/core.h>

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize.h>

#include <cmath>
#include <numeric>
#include <sinter/prepare.hpp>

#include "bench/cpu.h"
#include "bench/score.h"
#include "job/stopwatch.h"

namespace sinter::bench {
namespace {

using Chain = std::vector<MipLevel>;

struct FilterRow {
  std::string name;
  std::function<Chain(const sinter_image&)> make;
  // The best for each image.
  std::vector<double> filter_seconds = {}, whole_seconds = {};
};

Chain make_with_stb(const sinter_image& source, bool srgb, bool has_alpha) {
  Chain levels;
  for (sinter_image last = source; last.width > 1 || last.height > 1; last = levels.back().view()) {
    const uint32_t width = std::max(last.width / 2, 1U), height = std::max(last.height / 2, 1U);
    MipLevel& level = levels.emplace_back(MipLevel{
        source.pixel_format, width, height, std::vector<uint8_t>(size_t{width} * height * 4)});
    stbir_resize_uint8_generic(
        static_cast<const uint8_t*>(last.pixels), last.width, last.height, 0, level.pixels.data(),
        width, height, 0, 4, has_alpha ? 3 : STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP,
        STBIR_FILTER_BOX, srgb ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, nullptr);
  }
  return levels;
}

// With the rules that `sinter encode` has for the codec's usual content.
std::vector<FilterRow> list_rows(const Encoder& encoder, const Task& task, bool peers) {
  const bool floats = task.codec().reads_floats, has_alpha = task.channels() == 4;
  const ResizeOptions box = {
      .content = task.channels() == 2 ? SINTER_CONTENT_NORMAL_XY : SINTER_CONTENT_COLOR,
      .srgb = !floats && task.channels() > 2,
      .alpha_is_data = !has_alpha};
  ResizeOptions sharp = box;
  sharp.filter = SINTER_FILTER_SHARP;
  const auto with = [&encoder](ResizeOptions options, std::optional<float> cutoff = {}) {
    return [=, &encoder](const sinter_image& image) {
      return make_mips(encoder, image, options, cutoff);
    };
  };
  std::vector<FilterRow> rows = {{"no mips", [](const sinter_image&) { return Chain(); }},
                                 {"box", with(box)}};
  if (floats) return rows;
  rows.push_back({"sharp", with(sharp)});
  if (has_alpha) rows.push_back({"box, cutout", with(box, 0.5F)});
  if (peers && encoder.threads() == 1) {
    rows.push_back({"stb_image_resize", [=](const sinter_image& image) {
                      return make_with_stb(image, box.srgb, has_alpha);
                    }});
  }
  return rows;
}

void run_once(const Encoder& encoder, const Task& task, const Corpus& corpus, FilterRow& row) {
  const EncodeOptions options = encode_options(task);
  row.filter_seconds.resize(corpus.size(), INFINITY);
  row.whole_seconds.resize(corpus.size(), INFINITY);
  for (size_t i = 0; i < corpus.size(); ++i) {
    const sinter_image source = corpus[i].as(task.pixel_format).view();
    const Stopwatch stopwatch;
    const Chain levels = row.make(source);
    row.filter_seconds[i] = std::min(row.filter_seconds[i], stopwatch.seconds());
    std::vector<Blocks> blocks;
    blocks.push_back(encoder.encode(source, options));
    for (const MipLevel& level : levels) blocks.push_back(encoder.encode(level.view(), options));
    row.whole_seconds[i] = std::min(row.whole_seconds[i], stopwatch.seconds());
  }
}

double sum(const std::vector<double>& values) { return std::reduce(values.begin(), values.end()); }

}  // namespace

void run_mips(const Options& options, const Corpus& corpus) {
  const Encoder encoder = make_encoder(options);
  fmt::print("\nCPU: {}; threads: {}; best of {}\n", sinter_isa_name(encoder.isa()),
             encoder.threads(), options.runs);
  fmt::print("{:<20} {:>5}  {:<17} {:>14} {:>13} {:>6}\n", "encoder", "level", "mips",
             "filter Mpix/s", "whole Mpix/s", "adds");
  const double mpix = count_texels(corpus) / 1e6;
  for (const Task& task : options.tasks) {
    std::vector<FilterRow> rows = list_rows(encoder, task, options.peers);
    for (uint32_t run = 0; run < options.runs; ++run) {
      for (FilterRow& row : rows) run_once(encoder, task, corpus, row);
    }
    const double alone = sum(rows.front().whole_seconds);
    for (const FilterRow& row : rows) {
      const bool filters = &row != &rows.front();
      fmt::print("{:<20} {:>5}  {:<17} {:>14} {:>13.1f} {:>5.0f}%\n", task.name(), task.level,
                 row.name, filters ? fmt::format("{:.1f}", mpix / sum(row.filter_seconds)) : "",
                 mpix / sum(row.whole_seconds), 100 * (sum(row.whole_seconds) / alone - 1));
    }
  }
}

}  // namespace sinter::bench
