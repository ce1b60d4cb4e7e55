#include "bench/corpus.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>
#include <string>

#include "decode/metrics.h"
#include "format/format_traits.h"
#include "io/file_kind.h"
#include "io/image_file.h"

namespace sinter::bench {
namespace {

namespace fs = std::filesystem;

bool is_image(const fs::directory_entry& entry) {
  if (!entry.is_regular_file() || entry.file_size() == 0) return false;
  const FileKind kind = identify(InputFile(entry.path())).kind;
  return kind == FileKind::kPng || kind == FileKind::kJpeg;
}

std::vector<fs::path> list_images(const fs::path& input) {
  if (!fs::is_directory(input)) return {input};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(input)) {
    if (is_image(entry)) files.push_back(entry.path());
  }
  if (files.empty()) throw std::runtime_error(input.string() + ": holds no PNG or JPEG file");
  std::ranges::sort(files);
  return files;
}

// read_image() gives gray or RGBA, at 8 or 16 bits.
std::array<uint8_t, 4> to_rgba8(const uint8_t* pixel, sinter_pixel_format format) {
  const bool wide = format == SINTER_PIXEL_R16 || format == SINTER_PIXEL_RGBA16;
  const auto channel = [&](size_t index) {
    if (!wide) return pixel[index];
    uint16_t value = 0;
    std::memcpy(&value, pixel + 2 * index, sizeof value);
    return static_cast<uint8_t>((value + 128) / 257);
  };
  if (format == SINTER_PIXEL_R8 || format == SINTER_PIXEL_R16) {
    return {channel(0), channel(0), channel(0), 255};
  }
  return {channel(0), channel(1), channel(2), channel(3)};
}

Image convert(const Image& image, sinter_pixel_format format) {
  Image result(image.width(), image.height(), format);
  const size_t from_bytes = sinter_pixel_size(image.pixel_format());
  const size_t to_bytes = sinter_pixel_size(format);
  for (uint32_t y = 0; y < image.height(); ++y) {
    const uint8_t* from = image.row(y).data();
    uint8_t* to = result.row(y).data();
    for (uint32_t x = 0; x < image.width(); ++x, from += from_bytes, to += to_bytes) {
      std::copy_n(to_rgba8(from, image.pixel_format()).begin(), to_bytes, to);
    }
  }
  return result;
}

}  // namespace

Corpus load_corpus(std::span<const fs::path> inputs) {
  Corpus corpus;
  for (const fs::path& input : inputs) {
    for (const fs::path& file : list_images(input)) {
      const Image image = read_image(InputFile(file));
      corpus.push_back({convert(image, SINTER_PIXEL_R8), convert(image, SINTER_PIXEL_RG8),
                        convert(image, SINTER_PIXEL_RGBA8)});
    }
  }
  return corpus;
}

double count_texels(const Corpus& corpus) {
  uint64_t texels = 0;
  for (const Source& source : corpus) texels += source.rgba8.texels();
  return static_cast<double>(texels);
}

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
  options.metric =
      task.metric == Metric::kUniform ? SINTER_METRIC_UNIFORM : SINTER_METRIC_PERCEPTUAL;
  options.bc1_black = true;
  return options;
}

EncodePlan plan_of(const Task& task) {
  std::array<uint8_t, 16> memory{};
  const sinter_encode_desc desc =
      make_encode_desc({memory.data(), SINTER_PIXEL_RGBA8, 1, 1, 0}, encode_options(task), memory);
  EncodePlan plan = plan_encode(&desc);
  plan.source.pixels = plan.blocks = nullptr;
  return plan;
}

double mean_psnr(const Corpus& corpus, std::vector<Blocks> blocks, sinter_format format,
                 uint32_t channels) {
  const bool swizzled = channels == 2 && is_astc(format);
  double sum = 0;
  for (size_t i = 0; i < corpus.size(); ++i) {
    const Image& image = corpus[i].rgba8;
    const Surface surface = {
        format,         SINTER_COLOR_SPACE_LINEAR, image.width(),
        image.height(), std::move(blocks[i]),      Swizzle(swizzled ? "ra01" : "rgba")};
    const Scores scores = measure(image, surface, channels);
    sum += scores.psnr_exact.value_or(scores.psnr);
  }
  return sum / static_cast<double>(corpus.size());
}

}  // namespace sinter::bench
