// Prints quality and speed for the rows of the codec table. README.md describes the method.
#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "bench/cpu.h"
#include "bench/gpu.h"

namespace sinter::bench {
namespace {

void run(const Options& options) {
  const Corpus corpus = load_corpus(options.inputs);
  fmt::print("Images: {}; {:.2f} Mpix\n", corpus.size(), count_texels(corpus) / 1e6);
  if (options.cpu) run_on_cpu(options, corpus);
  try {
    if (options.gpu) run_on_gpu(options, corpus);
  } catch (const Error& failure) {
    if (!options.cpu || failure.status() != SINTER_ERROR_UNSUPPORTED) throw;
    fmt::print("\nGPU: not timed: {}\n", failure.what());
  }
}

}  // namespace
}  // namespace sinter::bench

int main(int argc, char** argv) {
  try {
    sinter::bench::run(sinter::bench::parse_options(argc, argv));
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "sinter-bench: %s\n", failure.what());
    return 1;
  }
}
