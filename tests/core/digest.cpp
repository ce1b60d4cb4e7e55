// Prints a hash of each codec's output, so that builds for different CPUs can be compared.
#include <cinttypes>
#include <cstdio>
#include <string_view>

#include "tests/core/patterns.h"

namespace sinter::test {
namespace {

uint64_t fnv1a(const std::vector<uint8_t>& bytes) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

void print_digests(const Encoder& encoder) {
  const Picture picture = assorted_blocks(301, 203, 1);
  for (const sinter_pixel_format pixel_format : kPixelFormats) {
    const std::vector<uint8_t> pixels = convert(picture, pixel_format);
    const sinter_image source = {pixels.data(), pixel_format, picture.width, picture.height, 0};
    for (const CodecLevel& each : every_codec_and_level()) {
      std::printf("%s, pixel format %u: %016" PRIx64 "\n", each.name().c_str(), pixel_format,
                  fnv1a(encoder.encode(source, options_for(each.codec, each.level))));
    }
  }
}

}  // namespace
}  // namespace sinter::test

int main(int argc, char** argv) try {
  for (uint32_t value = 0; value < SINTER_ISA_COUNT && argc == 2; ++value) {
    const auto isa = static_cast<sinter_isa>(value);
    if (std::string_view(argv[1]) != sinter_isa_name(isa)) continue;
    sinter::test::print_digests(sinter::test::make_encoder(isa, 0));
    return 0;
  }
  std::fputs("usage: sinter_digest best|scalar|sse4|avx2|avx512|neon\n", stderr);
  return 2;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "sinter_digest: %s\n", failure.what());
  return 1;
}
