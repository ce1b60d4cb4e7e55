// Prints quality and speed for the rows of the codec table. README.md describes the method.
#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "bench/classes.h"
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

void run_by_class(const Options& options) {
  for (const ClassRun& each : split_by_class(options)) {
    fmt::print("\n==== {}\n", each.name);
    run(each.options);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace sinter::bench

int main(int argc, char** argv) {
  try {
    using namespace sinter::bench;
    const Options options = parse_options(argc, argv);
    options.by_class ? run_by_class(options) : run(options);
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "sinter-bench: %s\n", failure.what());
    return 1;
  }
}
