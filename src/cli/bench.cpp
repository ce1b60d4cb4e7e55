#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/encoder_options.h"
#include "cli/progress_line.h"
#include "job/benchmark.h"
#include "job/format_choice.h"

namespace sinter::cli {
namespace {

void print_json_rows(const BenchmarkResult& result) {
  for (const BenchmarkRow& row : result.rows) {
    Record record = {{"format", format_info(row.format).name}, {"quality", row.quality}};
    append_device(result.device, record);
    record.emplace_back("images", row.images);
    record.emplace_back("mpix_per_s", row.mpix_per_second);
    record.emplace_back("psnr", row.psnr);
    if (row.psnr_exact) record.emplace_back("psnr_exact", *row.psnr_exact);
    print_json(record);
  }
}

void print_table(const BenchmarkResult& result) {
  print_line("Encoding only, on " + describe(result.device));
  print_line("format      quality      Mpix/s   PSNR dB  exact dB");
  for (const BenchmarkRow& row : result.rows) {
    print_line(fmt::format("{:12}{:7}{:12.1f}{:10.2f}{}", format_info(row.format).name, row.quality,
                           row.mpix_per_second, row.psnr,
                           row.psnr_exact ? fmt::format("{:10.2f}", *row.psnr_exact) : ""));
  }
}

}  // namespace

int bench(Arguments& arguments) {
  std::vector<std::filesystem::path> images;
  BenchmarkRequest request;
  BackendOptions backend_options;
  bool json = false;
  arguments.paths("IMAGE", images, "PNG or JPEG images");
  arguments.text("-f,--format", request.format, list_encodable_formats() + " (default: each)");
  arguments.number("-q,--quality", request.quality, SINTER_MAX_QUALITY,
                   "The level (default: each)");
  declare_variant(arguments, request.variant);
  declare_backend(arguments, backend_options);
  arguments.flag("--json", json, "Print a JSON object for each format and level");
  arguments.parse();

  Backend backend(backend_options);
  const BenchmarkResult result = run_benchmark(images, request, backend, ProgressLine().reporter());
  if (json) {
    print_json_rows(result);
  } else {
    print_table(result);
  }
  return kSuccess;
}

}  // namespace sinter::cli
