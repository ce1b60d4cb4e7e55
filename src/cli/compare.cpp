#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/encoder_options.h"
#include "cli/messages.h"
#include "cli/progress_line.h"
#include "job/inspect.h"

namespace sinter::cli {

int compare(Arguments& arguments) {
  std::filesystem::path source;
  std::filesystem::path texture;
  CompareRequest request;
  bool json = false;
  arguments.path("SOURCE", source, "A PNG or JPEG image");
  arguments.path("TEXTURE", texture, "A KTX2, DDS or .astc file of the same size");
  arguments.choice<uint32_t>("--channels", request.channels,
                             {{"r", 1}, {"rg", 2}, {"rgb", 3}, {"rgba", 4}},
                             "What to score (default: the format's, less any unused alpha)");
  arguments.choice("--usage", request.usage, usages(),
                   "normal and material add the angular error (default: if the texture is linear)");
  arguments.flag("--json", json, "Print a JSON object");
  arguments.parse();

  const auto [header, count, scores] =
      compare_files(source, texture, request, ProgressLine().reporter());
  const std::string channels("rgba", count);
  if (json) {
    Record record = {{"source", source.string()},     {"texture", texture.string()},
                     {"format", header.format_name},  {"width", header.shape.width},
                     {"height", header.shape.height}, {"channels", channels},
                     {"psnr", scores.psnr},           {"rmse", scores.rmse}};
    if (scores.psnr_exact) record.emplace_back("psnr_exact", *scores.psnr_exact);
    if (scores.ssim) record.emplace_back("ssim", *scores.ssim);
    if (scores.angular_error_degrees) {
      record.emplace_back("angular_error_degrees", *scores.angular_error_degrees);
    }
    print_json(record);
    return kSuccess;
  }
  print_line(fmt::format("{}: {}x{} {}, PSNR {:.2f} dB and RMSE {:.3f} over {}", texture.string(),
                         header.shape.width, header.shape.height, header.format_name, scores.psnr,
                         scores.rmse, channels));
  if (scores.ssim) print_line(fmt::format("SSIM {:.5f}", *scores.ssim));
  if (scores.angular_error_degrees) {
    print_line(fmt::format("Mean angular error {:.3f} degrees, with R and G read as a normal",
                           *scores.angular_error_degrees));
  }
  if (scores.psnr_exact) {
    print_line(fmt::format("Exact PSNR {:.2f} dB, with interpolated values not truncated to 8 bits",
                           *scores.psnr_exact));
  }
  return kSuccess;
}

}  // namespace sinter::cli
