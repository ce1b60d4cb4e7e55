// Prints a hash of what each codec and filter writes, so that builds for different CPUs can be
// compared.
#include <cinttypes>
#include <cstdio>
#include <string_view>

#include "tests/core/surfaces.h"

namespace sinter::test {
namespace {

uint64_t fnv1a(const std::vector<uint8_t>& bytes) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const uint8_t byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

void print_digest(const Encoder& encoder, const CodecLevel& each, const auto& picture,
                  sinter_pixel_format pixel_format) {
  const std::vector<uint8_t> pixels = convert(picture, pixel_format);
  const sinter_image source = {pixels.data(), pixel_format, picture.width, picture.height, 0};
  std::printf("%s, %ux%u, pixel format %u: %016" PRIx64 "\n", each.name().c_str(), picture.width,
              picture.height, pixel_format, fnv1a(encoder.encode(source, each.options())));
}

void print_digests(const Encoder& encoder) {
  const Picture large = assorted_blocks(301, 203, 1), small = assorted_blocks(149, 50, 2);
  for (const CodecLevel& each : every_variant()) {
    const Picture picture =
        each.is_4x4() ? (each.level < 2 ? large : small)
                      : assorted_blocks(149, 2 * each.block().height + 1, 2, each.block());
    print_digest(encoder, each, picture, SINTER_PIXEL_RGBA8);
    // These codecs keep a source's fractions.
    if (each.codec.channels < 3) print_digest(encoder, each, small, SINTER_PIXEL_RG16);
  }
  for (const CodecLevel& each : every_codec_at_level_0()) {
    for (const sinter_pixel_format pixel_format : kPixelFormats)
      print_digest(encoder, each, small, pixel_format);
  }
}

void print_float_digests(const Encoder& encoder) {
  for (const CodecLevel& each : every_float_variant()) {
    const uint32_t height = each.is_4x4() ? 50 : 2 * each.block().height + 1;
    print_digest(encoder, each, assorted_halves(149, height, 3, each.block(), each.codec.is_signed),
                 SINTER_PIXEL_RGBA16F);
  }
  for (const CodecLevel& each : every_float_codec_at_level_0()) {
    for (const sinter_pixel_format pixel_format : kFloatPixelFormats) {
      print_digest(encoder, each, unruly_halves(149, 25, 4, each.block()), pixel_format);
    }
  }
}

void print_step_digests(const Encoder& encoder) {
  run_every_step(encoder, [](const std::string& name, const Surface& surface) {
    std::printf("%s: %016" PRIx64 "\n", name.c_str(), fnv1a(surface.pixels));
  });
}

}  // namespace
}  // namespace sinter::test

int main(int argc, char** argv) try {
  for (uint32_t value = 0; value < SINTER_ISA_COUNT && argc == 2; ++value) {
    const auto isa = static_cast<sinter_isa>(value);
    if (std::string_view(argv[1]) != sinter_isa_name(isa)) continue;
    const sinter::Encoder encoder = sinter::test::make_encoder(isa, 0);
    sinter::test::print_digests(encoder);
    sinter::test::print_float_digests(encoder);
    sinter::test::print_step_digests(encoder);
    return 0;
  }
  std::fputs("usage: sinter_digest best|scalar|sse4|avx2|avx512|neon\n", stderr);
  return 2;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "sinter_digest: %s\n", failure.what());
  return 1;
}
