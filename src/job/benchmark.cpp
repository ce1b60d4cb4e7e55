#include "job/benchmark.h"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "decode/metrics.h"
#include "io/image_file.h"
#include "job/encode_file.h"
#include "job/stopwatch.h"
#include "texture/formats.h"

namespace sinter {
namespace {

struct Totals {
  uint32_t images = 0;
  uint64_t texels = 0;
  double seconds = 0;
  double psnr = 0;
  std::optional<double> psnr_exact;
};

using FormatAndLevel = std::pair<sinter_format, uint32_t>;

std::vector<EncodeOptions> list_runs(const BenchmarkRequest& request, uint32_t source_channels) {
  std::vector<std::string> names;
  for (const sinter_format_info& info : encodable_formats()) names.emplace_back(info.name);
  if (request.format) names = {*request.format};

  std::vector<EncodeOptions> runs;
  for (const std::string& name : names) {
    FormatRequest named = request.variant;
    named.format = name;
    const FormatChoice choice = resolve_format(named, containers().front(), source_channels);
    const uint32_t last = request.quality.value_or(format_info(choice.options.format).levels - 1);
    for (uint32_t level = request.quality.value_or(0); level <= last; ++level) {
      runs.push_back(choice.options);
      runs.back().quality = level;
    }
  }
  return runs;
}

// The best run is the one least disturbed by cold caches and other programs.
double best_seconds(const Image& image, const EncodeOptions& options, std::span<uint8_t> blocks,
                    Backend& backend) {
  constexpr uint32_t kLeastRuns = 3;
  constexpr double kLeastSeconds = 0.05;
  constexpr double kSteadySeconds = 0.5;  // A run this long needs no repeat.
  double best = std::numeric_limits<double>::infinity();
  const Stopwatch stopwatch;
  for (uint32_t run = 0; run < kLeastRuns || stopwatch.seconds() < kLeastSeconds; ++run) {
    best = std::min(best, backend.time_encoding(image.view(), options, blocks));
    if (best > kSteadySeconds) break;
  }
  return best;
}

void add_run(const Image& image, uint32_t source_channels, const EncodeOptions& options,
             Backend& backend, Totals& totals) {
  Surface surface{options.format,
                  SINTER_COLOR_SPACE_LINEAR,
                  image.width(),
                  image.height(),
                  std::vector<uint8_t>(blocks_size(image.view(), options)),
                  Swizzle(get_swizzle(image.view(), options))};
  totals.seconds += best_seconds(image, options, surface.blocks, backend);
  const uint32_t channels =
      channels_to_compare(options.ignore_alpha ? 3 : source_channels, surface);
  const Scores scores = measure(image, surface, channels);
  totals.images += 1;
  totals.texels += image.texels();
  totals.psnr += scores.psnr;
  if (scores.psnr_exact) totals.psnr_exact = totals.psnr_exact.value_or(0) + *scores.psnr_exact;
}

BenchmarkRow make_row(FormatAndLevel key, const Totals& totals) {
  BenchmarkRow row{.format = key.first,
                   .quality = key.second,
                   .images = totals.images,
                   .mpix_per_second = static_cast<double>(totals.texels) / totals.seconds / 1e6,
                   .psnr = totals.psnr / totals.images,
                   .psnr_exact = totals.psnr_exact};
  if (row.psnr_exact) *row.psnr_exact /= totals.images;
  return row;
}

}  // namespace

BenchmarkResult run_benchmark(std::span<const std::filesystem::path> images,
                              const BenchmarkRequest& request, Backend& backend,
                              const Progress& progress) {
  BenchmarkResult result;
  // Finds a wrong call, or a missing file, before any time is spent.
  list_runs(request, 3);
  for (const std::filesystem::path& path : images) static_cast<void>(InputFile(path));

  std::map<FormatAndLevel, Totals> totals;
  for (size_t i = 0; i < images.size(); ++i) {
    progress("timing " + images[i].string(),
             static_cast<double>(i) / static_cast<double>(images.size()));
    on_behalf_of(images[i], "try --device cpu", [&] {
      const Image image = read_image(InputFile(images[i]));
      const uint32_t channels = image.count_used_channels();
      for (const EncodeOptions& options : list_runs(request, channels)) {
        add_run(image, channels, options, backend, totals[{options.format, options.quality}]);
      }
    });
  }
  for (const auto& [key, sums] : totals) result.rows.push_back(make_row(key, sums));
  result.device = backend.timed_device();
  return result;
}

}  // namespace sinter
