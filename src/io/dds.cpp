// Microsoft's DDS: a header, perhaps its DX10 extension, then each face or layer with all its
// levels.
#include "io/dds.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "io/file_error.h"
#include "io/file_kind.h"
#include "io/little_endian.h"
#include "texture/formats.h"

namespace sinter {
namespace {

constexpr uint32_t kHeaderBytes = 124, kPixelFormatBytes = 32, kExtensionBytes = 20;
constexpr size_t kReservedBytes = 44, kChannelMaskBytes = 16;

// dwFlags: caps, height, width, pixel format, mip count and linear size.
constexpr uint32_t kWrittenFields = 0x1 | 0x2 | 0x4 | 0x1000 | 0x20000 | 0x80000;
constexpr uint32_t kPixelFormatHasFourCc = 0x4;
constexpr uint32_t kCapsTexture = 0x1000;
constexpr uint32_t kCaps2Cube = 0x200, kCaps2AllFaces = 0xFC00, kCaps2Volume = 0x200000;
constexpr uint32_t kDimension2d = 3, kDimension3d = 4, kMiscCube = 0x4;

constexpr uint32_t four_cc(std::string_view text) {
  return text[0] | text[1] << 8 | text[2] << 16 | text[3] << 24;
}
constexpr uint32_t kExtended = four_cc("DX10");

struct LegacyCode {
  uint32_t code;
  sinter_format format;
};

// The first code of a format is the one written.
constexpr LegacyCode kLegacyCodes[] = {
    {four_cc("DXT1"), SINTER_FORMAT_BC1},  {four_cc("DXT1"), SINTER_FORMAT_BC1A},
    {four_cc("DXT3"), SINTER_FORMAT_BC2},  {four_cc("DXT2"), SINTER_FORMAT_BC2},
    {four_cc("DXT5"), SINTER_FORMAT_BC3},  {four_cc("DXT4"), SINTER_FORMAT_BC3},
    {four_cc("ATI1"), SINTER_FORMAT_BC4},  {four_cc("BC4U"), SINTER_FORMAT_BC4},
    {four_cc("ATI2"), SINTER_FORMAT_BC5},  {four_cc("BC5U"), SINTER_FORMAT_BC5},
    {four_cc("BC4S"), SINTER_FORMAT_BC4S}, {four_cc("BC5S"), SINTER_FORMAT_BC5S},
};

void set_legacy_format(uint32_t code, TextureHeader& header) {
  const auto* found = std::ranges::find(kLegacyCodes, code, &LegacyCode::code);
  if (found != std::end(kLegacyCodes)) {
    header.set_format(format_info(found->format));
  } else {
    header.format_name = fmt::format("FourCC {:#010x}", code);
  }
}

void set_dxgi_format(uint32_t code, TextureHeader& header) {
  header.format_name = fmt::format("DXGI format {}", code);
  for (const sinter_format_info& info : all_formats()) {
    if (info.dxgi_format == 0) continue;
    // Each family of codes runs TYPELESS, UNORM, then UNORM_SRGB or SNORM. The table lists the
    // unsigned format first, so a signed one never claims its neighbour's code as typeless.
    const bool typeless = code == info.dxgi_format - 1;
    const bool srgb = info.dxgi_format_srgb != 0 && code == info.dxgi_format_srgb;
    if (code != info.dxgi_format && !typeless && !srgb) continue;
    header.set_format(info);
    if (!typeless) header.color_space = srgb ? SINTER_COLOR_SPACE_SRGB : SINTER_COLOR_SPACE_LINEAR;
    return;
  }
}

void read_extension(FieldReader fields, uint32_t depth, TextureHeader& header) {
  set_dxgi_format(fields.u32(), header);
  header.shape.depth = fields.u32() == kDimension3d ? depth : 1;
  header.shape.faces = (fields.u32() & kMiscCube) != 0 ? kCubeFaces : 1;
  header.shape.layers = std::max(fields.u32(), 1U);
}

// `texel_bits` sizes an uncompressed format, and is 0 for any other.
void place_levels(const InputFile& file, uint64_t start, uint32_t texel_bits,
                  TextureHeader& header) {
  const TextureShape& shape = header.shape;
  uint64_t chain_bytes = 0;
  for (uint32_t level = 0; level < shape.levels; ++level) {
    header.levels.push_back({.offset = start + chain_bytes});
    const uint64_t row_bytes = (uint64_t{side_at_level(shape.width, level)} * texel_bits + 7) / 8;
    chain_bytes += texel_bits == 0 ? header.image_bytes(level)
                                   : row_bytes * side_at_level(shape.height, level) *
                                         side_at_level(shape.depth, level);
  }
  for (LevelPlace& place : header.levels) place.image_stride = chain_bytes;
  file.require_bytes(start, chain_bytes * shape.layers * shape.faces);
}

// More programs read the old header, but it cannot say sRGB and has no code for BC6H or BC7.
uint32_t choose_four_cc(const Surface& surface) {
  const auto* found = std::ranges::find(kLegacyCodes, surface.format, &LegacyCode::format);
  const bool srgb = surface.color_space == SINTER_COLOR_SPACE_SRGB;
  return found == std::end(kLegacyCodes) || srgb ? kExtended : found->code;
}

}  // namespace

TextureHeader read_dds_header(const InputFile& file) {
  FieldReader fields(file.read(kDdsMagic.size(), kHeaderBytes));
  uint64_t data_start = kDdsMagic.size() + kHeaderBytes;
  if (fields.u32() != kHeaderBytes) file.refuse_damaged("its header has the wrong length");
  TextureHeader header;
  fields.skip(4);  // dwFlags and dwPitchOrLinearSize are often wrong.
  header.shape.height = fields.u32();
  header.shape.width = fields.u32();
  fields.skip(4);
  const uint32_t depth = std::max(fields.u32(), 1U);
  header.shape.levels = std::max(fields.u32(), 1U);
  fields.skip(kReservedBytes + 4);
  const bool has_four_cc = (fields.u32() & kPixelFormatHasFourCc) != 0;
  const uint32_t code = fields.u32();
  const uint32_t texel_bits = fields.u32();
  fields.skip(kChannelMaskBytes + 4);
  const uint32_t caps2 = fields.u32();

  if ((caps2 & kCaps2Volume) != 0) header.shape.depth = depth;
  if ((caps2 & kCaps2Cube) != 0) header.shape.faces = kCubeFaces;
  if (has_four_cc && code == kExtended) {
    read_extension(FieldReader(file.read(data_start, kExtensionBytes)), depth, header);
    data_start += kExtensionBytes;
  } else if ((caps2 & kCaps2Cube) != 0 && (caps2 & kCaps2AllFaces) != kCaps2AllFaces) {
    throw FileError(file.path(), "is a cube map with faces left out", "export all six");
  } else if (has_four_cc) {
    set_legacy_format(code, header);
  } else {
    header.format_name = fmt::format("uncompressed {}-bit", texel_bits);
  }
  // Direct3D's BC1 always samples its black as transparent, whatever the file was meant to hold.
  if (header.format == SINTER_FORMAT_BC1) header.format = SINTER_FORMAT_BC1A;

  file.require_within_limits(header.shape);
  place_levels(file, data_start, has_four_cc ? 0 : texel_bits, header);
  return header;
}

void write_dds(const Surface& surface, OutputFile& file) {
  const uint32_t code = choose_four_cc(surface);
  FieldWriter header;
  header.append(kDdsMagic);
  header.u32(kHeaderBytes);
  header.u32(kWrittenFields);
  header.u32(surface.height);
  header.u32(surface.width);
  header.u32(surface.blocks.size());
  header.u32(0);  // Depth.
  header.u32(1);  // Levels.
  header.zeros(kReservedBytes);
  header.u32(kPixelFormatBytes);
  header.u32(kPixelFormatHasFourCc);
  header.u32(code);
  header.zeros(4 + kChannelMaskBytes);
  header.u32(kCapsTexture);
  header.zeros(kDdsMagic.size() + kHeaderBytes - header.size());
  if (code == kExtended) {
    const sinter_format_info& info = format_info(surface.format);
    const bool srgb = surface.color_space == SINTER_COLOR_SPACE_SRGB;
    header.u32(srgb ? info.dxgi_format_srgb : info.dxgi_format);
    header.u32(kDimension2d);
    header.u32(0);  // Not a cube.
    header.u32(1);  // Layers.
    header.u32(0);  // The alpha mode: old loaders refuse any other value.
  }
  file.write(header.bytes());
  file.write(surface.blocks);
}

}  // namespace sinter
