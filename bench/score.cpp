#include "bench/score.h"

#include "bench/task.h"
#include "decode/hdr_metrics.h"
#include "decode/metrics.h"
#include "format/format_traits.h"

namespace sinter::bench {

double mean_psnr(const Corpus& corpus, std::vector<Blocks> blocks, sinter_format format,
                 uint32_t channels) {
  const bool swizzled = channels == 2 && is_astc(format);
  double sum = 0;
  for (size_t i = 0; i < corpus.size(); ++i) {
    const Image& image = corpus[i].original();
    Surface surface = {
        format,         SINTER_COLOR_SPACE_LINEAR, image.width(),
        image.height(), std::move(blocks[i]),      Swizzle(swizzled ? "ra01" : "rgba")};
    if (image.is_float()) {
      if (!format_info(format).is_hdr) surface.rgbm_range = kRgbmRange;
      sum += measure_hdr(image, surface).mpsnr;
    } else {
      const Scores scores = measure(image, surface, channels);
      sum += scores.psnr_exact.value_or(scores.psnr);
    }
  }
  return sum / static_cast<double>(corpus.size());
}

}  // namespace sinter::bench
