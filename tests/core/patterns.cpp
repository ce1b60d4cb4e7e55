#include "tests/core/patterns.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>
#include <string>

#include "texture/formats.h"

namespace sinter::test {
namespace {

// The standard fixes mt19937's output, but not that of its distributions.
class Dice {
 public:
  explicit Dice(uint32_t seed) : engine_(seed) {}
  int below(int limit) { return static_cast<int>(engine_() % static_cast<uint32_t>(limit)); }
  int within(int reach) { return below(2 * reach + 1) - reach; }

 private:
  std::mt19937 engine_;
};

using Color = std::array<int, 4>;
using Tile = std::vector<Color>;

// Texels on one line or two, with noise and a channel that may go its own way.
Tile random_tile(Dice& dice, BlockSize block) {
  const int width = int(block.width), height = int(block.height);
  const int reach = std::array{0, 1, 3, 10, 30, 100, 300}[dice.below(7)];
  const int noise = reach == 0 ? 0 : std::array{0, 0, 0, 1, 4, 200}[dice.below(6)];
  std::array<Color, 4> ends{};
  for (int c = 0; c < 4; ++c) {
    const int center = dice.below(296) - 20;
    for (Color& end : ends) end[c] = center + dice.within(reach);
  }
  const int kind = dice.below(6), odd_channel = dice.below(4), outlier = dice.below(width * height);
  const int slope_x = dice.within(3), slope_y = dice.within(3);
  Tile tile(block.texels());
  for (int i = 0; i < width * height; ++i) {
    const int slope = slope_x * (6 * (i % width) / (width - 1) - 3) +
                      slope_y * (6 * (i / width) / (height - 1) - 3);
    const int chance = dice.below(37), second_chance = dice.below(37);
    const int side = kind == 4 && slope > 0 ? 2 : 0;
    const int position = std::array{
        18 + slope, slope > 0 ? 36 : 0, i == outlier ? 36 : 0, chance, chance, chance}[kind];
    for (int c = 0; c < 4; ++c) {
      const int t = kind == 5 && c == odd_channel ? second_chance : position;
      tile[i][c] = (ends[side][c] * (36 - t) + ends[side + 1][c] * t) / 36 + dice.within(noise);
    }
  }
  return tile;
}

void restyle(Tile& tile, Dice& dice) {
  const int hue = dice.below(5), alpha = dice.below(5);
  for (Color& color : tile) {
    if (hue == 0) color[1] = color[2] = color[0];
    if (hue == 1) color = {color[0], color[0] * 3 / 4, color[0] / 3, color[3]};
    if (alpha <= 2) color[3] = alpha == 0 ? 0 : 255;
  }
}

}  // namespace

Picture paint(uint32_t width, uint32_t height,
              const std::function<Rgba(uint32_t x, uint32_t y)>& color) {
  Picture picture{width, height, {}};
  for (uint32_t i = 0; i < width * height; ++i)
    picture.pixels.push_back(color(i % width, i / width));
  return picture;
}

Picture assorted_blocks(uint32_t width, uint32_t height, uint32_t seed, BlockSize block) {
  Dice dice(seed);
  const uint32_t blocks_wide = (width - 1) / block.width + 1;
  std::vector<Tile> tiles(size_t{blocks_wide} * ((height - 1) / block.height + 1));
  for (Tile& tile : tiles) {
    tile = random_tile(dice, block);
    restyle(tile, dice);
  }
  return paint(width, height, [&](uint32_t x, uint32_t y) {
    Rgba pixel{};
    const Tile& tile = tiles[y / block.height * blocks_wide + x / block.width];
    std::ranges::transform(tile[y % block.height * block.width + x % block.width], pixel.begin(),
                           [](int value) { return std::clamp(value, 0, 255); });
    return pixel;
  });
}

std::vector<uint8_t> convert(const Picture& picture, sinter_pixel_format pixel_format, bool noise) {
  const PixelFormatInfo info = pixel_format_info(pixel_format);
  const int least = info.is_signed ? -32767 : 0, most = info.is_signed ? 32767 : 65535;
  Dice dice(1);
  std::vector<uint8_t> bytes;
  for (Rgba pixel : picture.pixels) {
    if (info.bgra) std::swap(pixel[0], pixel[2]);
    for (size_t c = 0; c < info.channels; ++c) {
      const int narrow = info.is_signed ? (pixel[c] * 254 + 127) / 255 - 127 : pixel[c];
      bytes.push_back(static_cast<uint8_t>(narrow));
      if (info.channel_bytes == 1) continue;
      const auto wide =
          static_cast<int>(std::lround(narrow * most / (info.is_signed ? 127.0 : 255.0)));
      const auto value =
          static_cast<uint16_t>(std::clamp(wide + dice.within(noise ? 128 : 0), least, most));
      bytes.push_back(0);
      std::memcpy(&bytes[bytes.size() - 2], &value, sizeof value);
    }
  }
  return bytes;
}

std::vector<sinter_format> formats_of(const Codec& codec) {
  std::vector<sinter_format> formats;
  for (const sinter_format_info& info : all_formats()) {
    if (codec.serves(info.name)) formats.push_back(info.format);
  }
  return formats;
}

std::string CodecLevel::name() const {
  constexpr std::array kMetrics = {"", "_perceptual", "_material", "_two_channels"};
  std::string text = std::string(codec.name) + "_" + std::to_string(level);
  if (codec.streams())
    text = text + "_" + std::to_string(block().width) + "x" + std::to_string(block().height);
  return text + kMetrics[static_cast<size_t>(metric)] + (black ? "_black" : "");
}

EncodeOptions CodecLevel::options() const {
  constexpr std::array kUsages = {SINTER_USAGE_COLOR, SINTER_USAGE_COLOR, SINTER_USAGE_MATERIAL,
                                  SINTER_USAGE_NORMAL};
  return {.format = format,
          .quality = level,
          .ignore_alpha = codec.channels < 4,
          .usage = kUsages[static_cast<size_t>(metric)],
          .metric = metric == Metric::kUniform ? SINTER_METRIC_UNIFORM : SINTER_METRIC_PERCEPTUAL,
          .bc1_black = black,
          .allow_swizzle = metric == Metric::kTwoChannels};
}

std::vector<CodecLevel> every_codec_at_level_0() {
  std::vector<CodecLevel> all = every_codec_and_level();
  std::erase_if(all, [](const CodecLevel& each) { return each.level > 0; });
  return all;
}

std::vector<CodecLevel> every_codec_and_level() {
  std::vector<CodecLevel> all;
  for (const Codec& codec : kCodecs) {
    for (const sinter_format format : formats_of(codec)) {
      for (uint32_t level = 0; level < codec.levels; ++level) {
        all.push_back({.codec = codec, .level = level, .format = format});
      }
    }
  }
  return all;
}

std::vector<CodecLevel> every_variant() {
  std::vector<CodecLevel> all;
  for (const auto& [codec, level, uniform, no_black, format] : every_codec_and_level()) {
    std::vector<Metric> metrics = {uniform};
    if (codec.channels >= 3 && level >= 2) metrics.push_back(Metric::kPerceptual);
    if (codec.format == "bc7") metrics.push_back(Metric::kMaterial);
    if (codec.name == "astc_rgba") metrics.push_back(Metric::kTwoChannels);
    for (const Metric metric : metrics) {
      all.push_back({codec, level, metric, no_black, format});
      if (codec.format == "bc1") all.push_back({codec, level, metric, true, format});
    }
  }
  return all;
}

EncodeOptions options_for(const Codec& codec, uint32_t level) {
  return CodecLevel{codec, level}.options();
}

std::vector<Encoder> every_isa() {
  std::vector<Encoder> encoders;
  for (uint32_t value = SINTER_ISA_SCALAR; value < SINTER_ISA_COUNT; ++value) {
    const auto isa = static_cast<sinter_isa>(value);
    if (sinter_isa_available(isa)) encoders.push_back(make_encoder(isa, 1));
  }
  return encoders;
}

Encoder make_encoder(sinter_isa isa, uint32_t threads) {
  sinter_encoder_desc desc = sinter_default_encoder_desc();
  desc.isa = isa;
  desc.threads = threads;
  return Encoder(desc);
}

}  // namespace sinter::test
