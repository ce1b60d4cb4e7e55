#include "bench/cpu.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "bench/peers.h"
#include "bench/score.h"
#include "job/stopwatch.h"

namespace sinter::bench {
namespace {

struct Row {
  CpuEncoder encoder;
  // For each image.
  std::vector<Blocks> blocks = {};
  std::vector<double> best_seconds = {};
};

sinter_pixel_format narrowest_source(const Task& task) {
  if (task.channels() > 2) return task.pixel_format;
  return task.channels() == 1 ? SINTER_PIXEL_R8 : SINTER_PIXEL_RG8;
}

CpuEncoder sinter_row(const Encoder& encoder, const Task& task) {
  const EncodeOptions options = encode_options(task);
  return {task.name(),
          std::to_string(task.level),
          options.format,
          task.channels(),
          narrowest_source(task),
          [&encoder, options](const Image& image, std::span<uint8_t> blocks) {
            encoder.encode(image.view(), options, blocks);
          }};
}

void prepare(Row& row, const Corpus& corpus) {
  for (const Source& source : corpus) {
    row.blocks.emplace_back(sinter_encoded_size(row.encoder.format, source.original().width(),
                                                source.original().height()));
    row.best_seconds.push_back(std::numeric_limits<double>::infinity());
  }
}

void run_once(Row& row, const Corpus& corpus) {
  for (size_t i = 0; i < corpus.size(); ++i) {
    const Stopwatch watch;
    row.encoder.encode(corpus[i].as(row.encoder.pixel_format), row.blocks[i]);
    row.best_seconds[i] = std::min(row.best_seconds[i], watch.seconds());
  }
}

}  // namespace

Encoder make_encoder(const Options& options) {
  sinter_encoder_desc desc = sinter_default_encoder_desc();
  desc.threads = options.threads;
  desc.isa = options.isa;
  return Encoder(desc);
}

void run_on_cpu(const Options& options, const Corpus& corpus) {
  const Encoder encoder = make_encoder(options);
  ThreadPool peer_pool(encoder.threads() - 1);

  std::vector<Row> rows;
  rows.reserve(options.tasks.size());
  for (const Task& task : options.tasks) rows.push_back({sinter_row(encoder, task)});
  if (options.peers) {
    for (const CpuEncoder& peer : make_peers(options.tasks, peer_pool, encoder.threads())) {
      rows.push_back({peer});
    }
  }
  for (Row& row : rows) prepare(row, corpus);
  // Rows take turns, so that a busy spell on the machine falls on all of them.
  for (uint32_t run = 0; run < options.runs; ++run) {
    for (Row& row : rows) run_once(row, corpus);
  }

  fmt::print("\nCPU: {}; threads: {}; best of {}{}\n", sinter_isa_name(encoder.isa()),
             encoder.threads(), options.runs,
             corpus.front().is_float() ? "; " + pixel_format_name(options.float_format) : "");
  fmt::print("{:<24} {:>8} {:>8} {:>10}\n", "encoder", "level", "dB", "Mpix/s");
  for (Row& row : rows) {
    const CpuEncoder& each = row.encoder;
    const double seconds = std::reduce(row.best_seconds.begin(), row.best_seconds.end());
    fmt::print("{:<24} {:>8} {:>8.3f} {:>10.2f}\n", each.name, each.level,
               mean_psnr(corpus, std::move(row.blocks), each.format, each.channels),
               count_texels(corpus) / seconds / 1e6);
  }
}

}  // namespace sinter::bench
