#include "bench/corpus.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <stdexcept>
#include <string>

#include "io/exr.h"
#include "io/file_kind.h"
#include "io/jpeg.h"
#include "io/png.h"
#include "texture/texel_rows.h"

namespace sinter::bench {
namespace {

namespace fs = std::filesystem;

bool is_image(const fs::directory_entry& entry) {
  if (!entry.is_regular_file() || entry.file_size() == 0) return false;
  const FileKind kind = identify(InputFile(entry.path())).kind;
  return kind == FileKind::kPng || kind == FileKind::kJpeg || kind == FileKind::kExr;
}

// Not read_image(), whose other readers would add libraries to carry to each machine measured.
Image read_file(const InputFile& file) {
  const FileKind kind = identify(file).kind;
  if (kind == FileKind::kPng) return read_png(file);
  if (kind == FileKind::kJpeg) return read_jpeg(file);
  if (kind == FileKind::kExr) return read_exr(file);
  throw std::runtime_error(file.path().string() + ": is not a PNG, JPEG or OpenEXR image");
}

std::vector<fs::path> list_images(const fs::path& input) {
  if (!fs::is_directory(input)) return {input};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(input)) {
    if (is_image(entry)) files.push_back(entry.path());
  }
  if (files.empty())
    throw std::runtime_error(input.string() + ": holds no PNG, JPEG or OpenEXR file");
  std::ranges::sort(files);
  return files;
}

// An LDR image is gray or RGBA, at 8 or 16 bits.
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

Source in_8_bit_layouts(const Image& image) {
  Source source;
  for (const sinter_pixel_format format : {SINTER_PIXEL_RGBA8, SINTER_PIXEL_RG8, SINTER_PIXEL_R8}) {
    source.layouts.push_back(convert(image, format));
  }
  return source;
}

// Each channel is a half without its sign and its last 4 or 5 bits, which are cut off.
void pack_r11g11b10f(std::span<const Texel> texels, std::span<uint8_t> row) {
  for (size_t x = 0; x < texels.size(); ++x) {
    std::array<uint8_t, 8> bytes;
    pack_row(texels.subspan(x, 1), SINTER_PIXEL_RGBA16F, bytes);
    auto halves = std::bit_cast<std::array<int16_t, 4>>(bytes);
    for (int16_t& half : halves) half = std::max<int16_t>(half, 0);
    const uint32_t word = halves[0] >> 4 | halves[1] >> 4 << 11 | uint32_t(halves[2] >> 5) << 22;
    std::memcpy(&row[x * sizeof word], &word, sizeof word);
  }
}

// Values past the range of halves are clamped, since peers need finite ones.
Image convert_floats(const Image& image, sinter_pixel_format format) {
  Image result(image.width(), image.height(), format);
  std::vector<Texel> texels(image.width());
  for (uint32_t y = 0; y < image.height(); ++y) {
    image.read_texels(y, texels);
    for (Texel& texel : texels) {
      for (float& value : texel) value = std::clamp(value, -kLargestHalf, kLargestHalf);
    }
    if (format == SINTER_PIXEL_R11G11B10F) {
      pack_r11g11b10f(texels, result.row(y));
    } else {
      pack_row(texels, format, result.row(y));
    }
  }
  return result;
}

Source in_float_layouts(const Image& image, sinter_pixel_format format) {
  Image passed = convert_floats(image, format);
  Source source;
  source.layouts.push_back(convert_floats(passed, SINTER_PIXEL_RGBA16F));
  if (format != SINTER_PIXEL_RGBA16F) source.layouts.push_back(std::move(passed));
  return source;
}

}  // namespace

const Image& Source::as(sinter_pixel_format pixel_format) const {
  const auto found = std::ranges::find(layouts, pixel_format, &Image::pixel_format);
  if (found == layouts.end()) throw std::logic_error("an image is not held in that pixel format");
  return *found;
}

Corpus load_corpus(std::span<const fs::path> inputs, sinter_pixel_format float_format) {
  Corpus corpus;
  for (const fs::path& input : inputs) {
    for (const fs::path& file : list_images(input)) {
      const Image image = read_file(InputFile(file));
      corpus.push_back(image.is_float() ? in_float_layouts(image, float_format)
                                        : in_8_bit_layouts(image));
    }
  }
  return corpus;
}

double count_texels(const Corpus& corpus) {
  uint64_t texels = 0;
  for (const Source& source : corpus) texels += source.original().texels();
  return static_cast<double>(texels);
}

}  // namespace sinter::bench
