// The legal ways to share a block's bits between weights and endpoints.
#include <algorithm>
#include <bit>
#include <optional>

#include "format/astc/parts.h"

namespace sinter::astc {
namespace {

// A range has base << bits levels.
struct Radix {
  int base, bits;

  int levels() const { return base << bits; }
  int length(int count) const {
    return bits * count + (base == 3 ? (8 * count + 4) / 5 : base == 5 ? (7 * count + 2) / 3 : 0);
  }
  uint32_t word() const { return bits | base << 4; }
};

// C is the specification's. K is as codecs/astc/range.h explains.
struct EndRange {
  Radix radix;
  int c;
  double k;
};

// From 256 levels down to 6.
constexpr EndRange kEndRanges[] = {{{1, 8}, 0, 4},     {{3, 6}, 5, 16.0625}, {{5, 5}, 6, 32.125},
                                   {{1, 7}, 0, 8},     {{3, 5}, 11, 32.25},  {{5, 4}, 13, 64.5},
                                   {{1, 6}, 0, 16.25}, {{3, 4}, 22, 65},     {{5, 3}, 26, 130.5},
                                   {{1, 5}, 0, 33},    {{3, 3}, 44, 133},    {{5, 2}, 54, 268},
                                   {{1, 4}, 0, 68},    {{3, 2}, 93, 278},    {{5, 1}, 113, 0},
                                   {{1, 3}, 0, 146},   {{3, 1}, 204, 0}};

// Weight n from either end is floor(n * step) 64ths from it.
struct WeightRange {
  Radix radix;
  double step;
};

// From 2 levels to 32, in the order that block modes count them.
constexpr WeightRange kWeightRanges[] = {{{1, 1}, 64},     {{3, 0}, 32},       {{1, 2}, 21.25},
                                         {{5, 0}, 16},     {{3, 1}, 12.75},    {{1, 3}, 9.125},
                                         {{5, 1}, 7.0625}, {{3, 2}, 5.78125},  {{1, 4}, 4.25},
                                         {{5, 2}, 3.3125}, {{3, 3}, 2.765625}, {{1, 5}, 2}};

// "Block Mode" in the specification. Not every grid has one.
std::optional<uint32_t> block_mode(int width, int height, int range, bool is_dual) {
  const int rho = range % 6 + 2;
  const int flags = (rho & 1) << 4 | (range / 6) << 9 | int{is_dual} << 10;
  const int low = flags | rho >> 1, high = flags | rho >> 1 << 2;
  const auto within = [](int value, int least, int count) {
    return value >= least && value < least + count;
  };
  if (within(height, 2, 4)) {
    const int a = (height - 2) << 5;
    if (width == 12) return high | a;
    if (width >= 8) return low | a | (width - 8) << 7 | 4;
    if (width >= 4) return low | a | (width - 4) << 7;
    return low | a | (width - 2) << 7 | 0x10c;
  }
  if (within(width, 2, 4)) {
    const int a = (width - 2) << 5;
    if (height == 12) return high | a | 0x80;
    if (height >= 8) return low | a | (height - 8) << 7 | 8;
    return low | a | (height - 6) << 7 | 12;
  }
  if (width == 6 && height == 10) return high | 0x180;
  if (width == 10 && height == 6) return high | 0x1a0;
  if (within(width, 6, 4) && within(height, 6, 4) && range < 6 && !is_dual) {
    return high | 0x100 | (width - 6) << 5 | (height - 6) << 9;
  }
  return std::nullopt;
}

// Nothing if the mode is illegal, or if a row of its weights' bits or digits overflows a word.
std::optional<Mode> make_mode(const ModeList& list, size_t x_choice, size_t y_choice, int range) {
  const GridAxis &x = list.across[x_choice], &y = list.down[y_choice];
  const auto [radix, step] = kWeightRanges[range];
  const int planes = list.family == kAstcDual ? 2 : 1;
  const int count = x.size * y.size * planes, bits = radix.length(count);
  const auto number = block_mode(x.size, y.size, range, planes == 2);
  if (!number || count > 64 || bits < 24 || bits > 96) return std::nullopt;
  if (x.size * planes * std::max(radix.bits, (radix.base + 1) / 2) > 31) return std::nullopt;

  // Two partitions with an endpoint mode each take two more bits than with a shared one.
  int header = 15 + 2 * planes;
  if (list.family == kAstcSplit) header = list.pairs == 2 || list.pairs == 4 ? 29 : 31;
  const auto* ends = std::ranges::find_if(kEndRanges, [&](const EndRange& each) {
    return header + bits + each.radix.length(2 * list.pairs) <= 128;
  });
  if (ends == std::end(kEndRanges)) return std::nullopt;

  const int width = list.across[0].size, height = list.down[0].size;
  const double gain = x.noise_gain * y.noise_gain;
  // Fitted to the corpus: the share of a line's scatter that weights of n levels leave.
  const double n = radix.levels(), fitted = 0.6 / ((n - 0.5) * (n - 0.5));
  const double unfitted = 0.5 / ((n - 1) * (n - 1)), end_step = 255.0 / (ends->radix.levels() - 1);
  Mode mode{};
  mode.x_choice = x_choice;
  mode.y_choice = y_choice;
  mode.weight_error = static_cast<float>(fitted * gain);
  mode.end_error = static_cast<float>(end_step * end_step);
  mode.is_basic = width * height == 16 ? mode.has_full_grid() : radix.base == 1;
  mode.words = {static_cast<uint32_t>(*number | bits << 11 | x.size << 18 | x_choice << 22 |
                                      y_choice << 25 | uint32_t(list.pairs) << 28),
                ends->radix.word() | ends->c << 7 | static_cast<uint32_t>(16 * ends->k) << 15,
                radix.word() | static_cast<uint32_t>(256 * step) << 7,
                std::bit_cast<uint32_t>(mode.weight_error),
                std::bit_cast<uint32_t>(mode.end_error),
                std::bit_cast<uint32_t>(static_cast<float>(unfitted * gain))};
  return mode;
}

}  // namespace

std::vector<Mode> legal_modes(const ModeList& list) {
  std::vector<Mode> modes;
  for (size_t x = 0; x < list.across.size(); ++x) {
    for (size_t y = 0; y < list.down.size(); ++y) {
      for (int range = 0; range < std::ssize(kWeightRanges); ++range) {
        if (const auto mode = make_mode(list, x, y, range)) modes.push_back(*mode);
      }
    }
  }
  return modes;
}

}  // namespace sinter::astc
