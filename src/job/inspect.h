// The jobs that look at a texture: describing, decoding and scoring it.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <variant>

#include "decode/metrics.h"
#include "io/texture_header.h"
#include "job/job.h"
#include "job/output_paths.h"

namespace sinter {

struct TextureDescription {
  std::string_view container;
  TextureHeader header;
};

struct ImageDescription {
  std::string_view kind;
  uint32_t width, height;
  uint32_t channels;  // In use.
  uint32_t bits;      // Of a channel, as the encoders get it.
};

struct FileDescription {
  uint64_t bytes;
  std::variant<TextureDescription, ImageDescription> content;
};

// A texture's header is enough; an image is read whole, to see whether it uses its alpha.
FileDescription describe_file(const std::filesystem::path& path, const Progress& progress);

// Writes one surface as a PNG of 8 or 16 bits a channel.
void decode_file(const FilePair& files, const SurfaceIndex& index, uint32_t bits,
                 const Progress& progress);

struct Comparison {
  TextureHeader header;
  uint32_t channels;
  Scores scores;
};

struct CompareRequest {
  std::optional<uint32_t> channels;  // By default, channels_to_compare().
  // Says whether R and G hold normals. By default they may, in a linear texture or one of two
  // channels.
  std::optional<sinter_usage> usage;
};

// Scores the texture's first surface.
Comparison compare_files(const std::filesystem::path& source, const std::filesystem::path& texture,
                         const CompareRequest& request, const Progress& progress);

}  // namespace sinter
