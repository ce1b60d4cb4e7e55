#include "job/inspect.h"

#include <fmt/core.h>

#include "decode/decode.h"
#include "io/container.h"
#include "io/image_file.h"
#include "io/png.h"

namespace sinter {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMendUndecodable = "use the tool that wrote it";

ImageDescription describe_image(const InputFile& file, FileKind kind) {
  const Image image = read_image(file);
  const bool deep =
      image.pixel_format() == SINTER_PIXEL_R16 || image.pixel_format() == SINTER_PIXEL_RGBA16;
  return {kind == FileKind::kPng ? "png" : "jpeg", image.width(), image.height(),
          image.count_used_channels(), deep ? 16U : 8U};
}

bool may_hold_normals(const Surface& surface, std::optional<sinter_usage> usage) {
  const uint32_t channels = sampled_channels(surface);
  if (channels < 2) return false;
  if (usage) return *usage == SINTER_USAGE_NORMAL || *usage == SINTER_USAGE_MATERIAL;
  return channels == 2 || surface.color_space == SINTER_COLOR_SPACE_LINEAR;
}

}  // namespace

FileDescription describe_file(const fs::path& path, const Progress& progress) {
  return on_behalf_of(path, kMendUndecodable, [&]() -> FileDescription {
    InputFile file(path);
    const uint64_t bytes = file.size();
    const Identity identity = identify(file);
    if (identity.kind == FileKind::kOther) {
      throw FileError(path, fmt::format("is {}", identity.description),
                      "give a PNG, JPEG, KTX2, DDS or .astc file");
    }
    if (find_container(identity.kind) == nullptr) {
      progress("reading " + path.string(), std::nullopt);
      return {bytes, describe_image(file, identity.kind)};
    }
    const TextureFile texture(std::move(file));
    return {bytes, TextureDescription{texture.container().name, texture.header()}};
  });
}

void decode_file(const FilePair& files, const SurfaceIndex& index, uint32_t bits,
                 const Progress& progress) {
  if (extension_of(files.output) != "png") {
    throw UsageError(files.output.string() + ": decode writes PNG", "end the name in .png");
  }
  require_inputs_spared({&files, 1});
  on_behalf_of(files.input, kMendUndecodable, [&] {
    const TextureFile texture{InputFile(files.input)};
    require_writable(files.output);
    progress("decoding " + files.input.string(), std::nullopt);
    const Image image = decode_image(texture.read_surface(index), bits);
    progress("writing " + files.output.string(), std::nullopt);
    OutputFile output(files.output);
    write_png(image, output);
    output.commit();
  });
}

Comparison compare_files(const fs::path& source, const fs::path& texture,
                         const CompareRequest& request, const Progress& progress) {
  progress("reading " + source.string(), std::nullopt);
  const Image image =
      on_behalf_of(source, "convert it to PNG", [&] { return read_image(InputFile(source)); });
  return on_behalf_of(texture, kMendUndecodable, [&] {
    progress("decoding " + texture.string(), std::nullopt);
    const TextureFile file{InputFile(texture)};
    const Surface surface = file.read_surface({});
    if (surface.width != image.width() || surface.height != image.height()) {
      throw FileError(texture,
                      fmt::format("is {}x{}, but {} is {}x{}", surface.width, surface.height,
                                  source.string(), image.width(), image.height()),
                      "compare it with the image it was made from");
    }
    const uint32_t count = request.channels
                               ? *request.channels
                               : channels_to_compare(image.count_used_channels(), surface);
    return Comparison{
        file.header(), count,
        measure(image, surface, count,
                {.ssim = true, .angular_error = may_hold_normals(surface, request.usage)})};
  });
}

}  // namespace sinter
