// A small texture for every format, colour space and container, with an encoder or without.
#pragma once

#include <filesystem>
#include <numeric>
#include <string>
#include <vector>

#include "io/container.h"
#include "texture/formats.h"

namespace sinter::test {

struct WrittenTexture {
  std::filesystem::path path;
  const Container* container;
  Surface surface;
};

// Names them like "bc7-srgb.dds". Each is 13x7, and its bytes count up from 0.
inline std::vector<WrittenTexture> write_every_texture(const std::filesystem::path& folder) {
  std::vector<WrittenTexture> written;
  for (const sinter_format_info& info : all_formats()) {
    for (const bool srgb : {false, true}) {
      if (srgb && info.vk_format_srgb == 0) continue;
      Surface surface{info.format, srgb ? SINTER_COLOR_SPACE_SRGB : SINTER_COLOR_SPACE_LINEAR, 13,
                      7, std::vector<uint8_t>(sinter_encoded_size(info.format, 13, 7))};
      std::iota(surface.blocks.begin(), surface.blocks.end(), uint8_t{0});
      for (const Container& container : containers()) {
        if ((container.features & info.feature) == 0) continue;
        OutputFile file(folder / (std::string(info.name) + (srgb ? "-srgb." : ".") +
                                  std::string(container.name)));
        container.write(surface, file);
        file.commit();
        written.push_back({file.path(), &container, surface});
      }
    }
  }
  return written;
}

}  // namespace sinter::test
